// The one order of inputs. Cases run in it, and every step of shrinking goes down it.
import { everyFill, namesWhere, standsOnce } from "./fill";
import type { Block, Detail, Fill } from "./shape";
import type { Cells } from "./table";
import type { Values } from "./term";
import { distance, minus, plus, type Whole } from "./whole";

/** How large an input is. A draft has this already. */
export interface Bulk {
  /** How many cells and numbers it has. */
  readonly weight: number;
  /** The sum of its named numbers, without their signs. */
  readonly magnitude: Whole;
}

/** With no contents, it gives the least weight that the values allow. */
export function weigh(block: Block, values: Values, contents: readonly unknown[] = []): number {
  return block.parts.reduce((sum, part, at) => sum + part.weigh(values, contents[at]), 0);
}

export function measureBulk(fill: Fill): Bulk {
  let magnitude: Whole = 0;
  for (const { block, values } of everyFill(fill))
    for (const name of namesWhere(block, standsOnce))
      magnitude = plus(magnitude, distance(values[name], 0));
  return { weight: weigh(fill.block, fill.values, fill.contents), magnitude };
}

export function detailOfCells(cells: Cells, plain: Whole): Detail {
  const detail = { count: 0, distance: 0 as Whole };
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] === plain) continue;
    detail.count++;
    detail.distance = plus(detail.distance, distance(cells[at], plain));
  }
  return detail;
}

export function measureDetail(fill: Fill): Detail {
  return everyFill(fill)
    .flatMap(({ block, contents }) =>
      block.parts.flatMap((part, at) => part.detailOf?.(contents[at]) ?? []),
    )
    .reduce((a, b) => ({ count: a.count + b.count, distance: plus(a.distance, b.distance) }), {
      count: 0,
      distance: 0,
    });
}

interface Measured {
  readonly bulk: Bulk;
  /** A draft has none. */
  readonly detail?: Detail;
}

/** Negative if `a` is smaller: it has fewer cells and numbers, or else smaller numbers, or else plainer cells. */
export function compare(a: Measured, b: Measured): number {
  const byBulk = a.bulk.weight - b.bulk.weight || Number(minus(a.bulk.magnitude, b.bulk.magnitude));
  if (byBulk !== 0 || !a.detail || !b.detail) return byBulk;
  return a.detail.count - b.detail.count || Number(minus(a.detail.distance, b.detail.distance));
}
