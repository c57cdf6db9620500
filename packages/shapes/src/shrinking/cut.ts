// Changes a fill's numbers, and keeps the rest of it as near to what it was as the rules allow.
// Every result must still be checked.
import type { Size } from "@grid/grid-io/internal/geometry";
import type { Bounds } from "../bounds";
import { findBreach } from "../check";
import { isLoneNumber, isSize, namesWhere, rulesOutsideLists, valuesOf } from "../fill";
import { choose } from "../making/choose-numbers";
import { weighFill } from "../order";
import type { Change, Cutting, Fill, Part } from "../shape";
import { createTable, type Table } from "../table";
import { namesIn, type Values } from "../term";
import type { ValueSet } from "../value-set";
import { clamp, minus, type Whole } from "../whole";
import { range, selectCells, type Selection, without } from "./select-cells";
import type { Cut } from "./shrinker";

/** The lines that stay when `before` of them become `after`. Those that go, or stand twice, begin at `start`, or as near as they can. */
export function keptLines(before: number, after: number, start: number): number[] | undefined {
  const from = Math.min(start, after, before - Math.max(0, after - before));
  if (after <= before) return without(before, from, from + before - after);
  return from < 0 ? undefined : range(0, from + after - before).concat(range(from, before));
}

export function keptCells(before: Size, after: Size, start: Size): Selection | undefined {
  const rows = keptLines(before.rows, after.rows, start.rows);
  const cols = keptLines(before.cols, after.cols, start.cols);
  return rows && cols && { rows, cols };
}

export function cutTable(
  old: Table,
  size: Size,
  start: Size,
  values?: ValueSet,
): Table | undefined {
  const kept = keptCells(old, size, start);
  if (!kept) return undefined;
  const table = createTable(size, values);
  selectCells(old.cells, old.cols, kept, table.cells);
  return table;
}

/** Fixes some names in turn, at their wished values or as near as they can be. */
function settle(
  { block: { shape } }: Fill,
  names: readonly string[],
  wishes: Values,
  bounds = shape.bounds,
): Bounds | undefined {
  return choose(rulesOutsideLists(shape), bounds, names, (name) => wishes[name]);
}

/** The numbers of the blocks around a fill. */
function outerNames({ block, values }: Fill): string[] {
  return Object.keys(values).filter((known) => !block.names.some(({ name }) => name === known));
}

function mend(fill: Fill, change: Change): Fill {
  for (const mender of fill.block.menders) mender.keep?.(fill, change);
  return fill;
}

/** Makes the contents fit new numbers. */
function refit(change: Change): Fill | undefined {
  const { before, values } = change;
  const { block } = before;
  const contents = block.parts.map((part, at) => part.cut(before.contents[at], change));
  return contents.includes(undefined) ? undefined : mend({ block, values, contents }, change);
}

export function cutFill(before: Fill, cutting: Cutting): Fill | undefined {
  const { block } = before;
  const { size, amount, start } = cutting;
  const wishes = {
    ...before.values,
    ...cutting.others,
    [size]: minus(before.values[size], amount),
  };
  if (wishes[size] < block.shape.bounds.least[size]) return undefined;
  const sized = settle(before, [...outerNames(before), size, ...namesWhere(block, isSize)], wishes);
  const fall = sized ? minus(before.values[size], sized.least[size]) : 0;
  if (!sized || (amount < 0 ? fall >= 0 : fall <= 0)) return undefined;

  const moves = new Map([
    ...block.parts.flatMap((part) => [...(part.follow?.(before, sized, cutting) ?? [])]),
    ...(cutting.moves ?? []),
  ]);
  const numbers = namesWhere(block, isLoneNumber);
  for (const name of numbers) wishes[name] = moves.get(name)?.(wishes[name]) ?? wishes[name];
  const bounds = settle(before, numbers, wishes, sized);
  if (!bounds) return undefined;
  return refit({ before, start, values: valuesOf(block, wishes, bounds.least), bounds, moves });
}

/** Puts back, in place, what the rules cannot do without in a fill whose contents were simplified. */
export function keepRules(before: Fill, fill: Fill): Fill | undefined {
  const { values } = before;
  const bounds = settle(before, Object.keys(values), values);
  return (
    bounds && mend(fill, { before, values, bounds, start: { rows: 0, cols: 0 }, moves: new Map() })
  );
}

/** Sets one number that is no size, and moves the others and the contents as little as the rules allow. A word that must be shorter is cut from `cols` on. */
export function withNumber(fill: Fill, name: string, value: Whole, cols: number): Fill | undefined {
  const { block, values } = fill;
  const names = [
    ...outerNames(fill),
    ...namesWhere(block, isSize),
    name,
    ...namesWhere(block, isLoneNumber),
  ];
  const bounds = settle(fill, names, { ...values, [name]: value });
  if (bounds?.least[name] !== value) return undefined;
  const changed = { ...fill, values: valuesOf(block, values, bounds.least) };
  if (!findBreach(changed)) return changed;
  return refit({
    before: fill,
    values: changed.values,
    bounds,
    start: { rows: 0, cols },
    moves: new Map(),
  });
}

/** The names in a part's sizes that its own block may lower. */
export function ownSizes({ block }: Fill, { sizes = [] }: Part): string[] {
  return namesWhere(block, ({ name }) => namesIn(...sizes).includes(name));
}

/** How many lines a size can stand for. In `r-l+1 lines a`, r may be far more than there are. */
export function countLines(fill: Fill, size: string): number {
  return Number(clamp(fill.values[size], 0, weighFill(fill)));
}

interface RangeOptions extends Pick<Cutting, "movesNumbers"> {
  /** Which columns go, where a size is both sides. */
  readonly cols?: "same" | "mirrored" | "left" | "right";
}

/** A size as a list of lines, any range of which may go. */
export function cutRanges(
  fill: Fill,
  size: string,
  { cols = "same", movesNumbers }: RangeOptions = {},
): Cut<Fill> {
  const length = countLines(fill, size);
  return {
    items: Int32Array.from(range(0, length)),
    without(from, to) {
      const start = {
        rows: from,
        cols: { same: from, mirrored: length - to, left: 0, right: length }[cols],
      };
      return cutFill(fill, { size, amount: to - from, start, movesNumbers });
    },
  };
}
