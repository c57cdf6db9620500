// The one order of inputs. Cases run in it, and every step of shrinking goes down it.
import { everyFill, namesWhere, standsOnce } from "./fill";
import type { Block, Detail, Fill } from "./shape";
import type { Cells } from "./table";
import type { Values } from "./term";
import { distance, max, minus, plus, type Whole } from "./whole";

/** How large an input is. A draft has this already. */
export interface Bulk {
  /** How many cells and numbers it has. */
  readonly weight: number;
  /** Its largest named number, without the sign. */
  readonly magnitude: Whole;
}

/** With no contents, it gives the least weight that the values allow. */
export function weigh(block: Block, values: Values, contents: readonly unknown[] = []): number {
  return block.parts.reduce((sum, part, at) => sum + part.weigh(values, contents[at]), 0);
}

export const weighFill = ({ block, values, contents }: Fill): number =>
  weigh(block, values, contents);

/** The named numbers of a fill itself, without their signs. */
function magnitudesOf({ block, values }: Fill): Whole[] {
  return namesWhere(block, standsOnce).map((name) => distance(values[name], 0));
}

export function measureBulk(fill: Fill): Bulk {
  const magnitude = [...new Set(everyFill(fill))].flatMap(magnitudesOf).reduce(max, 0);
  return { weight: weighFill(fill), magnitude };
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

export function addDetails(details: readonly Detail[]): Detail {
  return details.reduce((a, b) => ({
    count: a.count + b.count,
    distance: plus(a.distance, b.distance),
  }));
}

export function measureDetail(root: Fill): Detail {
  const details = everyFill(root).flatMap((fill) => [
    { count: 0, distance: magnitudesOf(fill).reduce(plus, 0) },
    ...fill.block.parts.flatMap((part, at) => part.detailOf?.(fill.contents[at]) ?? []),
  ]);
  return addDetails(details);
}

interface Measured {
  readonly bulk: Bulk;
  /** A draft has none. */
  readonly detail?: Detail;
}

/** Negative if `a` is smaller: it has fewer cells and numbers, or else a smaller largest number, or else plainer values. */
export function compare(a: Measured, b: Measured): number {
  const byBulk = a.bulk.weight - b.bulk.weight || Number(minus(a.bulk.magnitude, b.bulk.magnitude));
  if (byBulk !== 0 || !a.detail || !b.detail) return byBulk;
  return a.detail.count - b.detail.count || Number(minus(a.detail.distance, b.detail.distance));
}
