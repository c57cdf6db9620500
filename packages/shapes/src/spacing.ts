// Moves values as little as keeps their order, so that they fit a set or all differ.
import type { Cells } from "./table";
import { holds, nearest, rankOf, sizeOf, valueAt, type ValueSet } from "./value-set";
import { max, min, minus, plus, type Whole } from "./whole";

export const byValue = (a: Whole | string, b: Whole | string): number =>
  a < b ? -1 : a > b ? 1 : 0;

/** Takes values in order, and gives as many different ones of the set. If it has too few, the first ones are equal. */
export function spaceOut(sorted: readonly Whole[], set: ValueSet): Whole[] {
  const ranks = sorted.map((value) => rankOf(set, nearest(set, value)));
  for (let at = 1; at < ranks.length; at++) ranks[at] = max(ranks[at], plus(ranks[at - 1], 1));
  for (let at = ranks.length - 1, above = sizeOf(set); at >= 0; at--)
    above = ranks[at] = max(0, min(ranks[at], minus(above, 1)));
  return ranks.map((rank) => valueAt(set, rank));
}

/** Brings cells into a set, in place. So when a permutation loses an element, the rest are renumbered. */
export function squeeze(cells: Cells, set: ValueSet): void {
  const held = [...new Set(cells)];
  if (held.every((value) => holds(set, value))) return;
  held.sort(byValue);
  const spaced =
    held.length <= sizeOf(set) ? spaceOut(held, set) : held.map((value) => nearest(set, value));
  const moves = new Map(held.map((value, at) => [value, spaced[at]]));
  for (let at = 0; at < cells.length; at++) cells[at] = moves.get(cells[at]) as Whole;
}
