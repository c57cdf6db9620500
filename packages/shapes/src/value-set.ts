// The values that a cell may hold. A symbol's value is its code point.
import type { Random } from "@grid/grid-io/internal/generators";
import { clamp, distance, max, min, minus, pickBelow, plus, type Whole } from "./whole";

/** It includes both ends. */
export type Range = readonly [least: Whole, most: Whole];

/** Ranges in order, with a gap between each two. */
export type ValueSet = readonly Range[];

const lengthOf = ([least, most]: Range): Whole => plus(minus(most, least), 1);

export function toValueSet(ranges: readonly Range[]): ValueSet {
  const merged: [Whole, Whole][] = [];
  for (const [least, most] of [...ranges].sort((a, b) => Number(minus(a[0], b[0])))) {
    const last = merged.at(-1);
    if (last && least <= plus(last[1], 1)) last[1] = max(last[1], most);
    else merged.push([least, most]);
  }
  return merged;
}

export function holds(set: ValueSet, value: Whole): boolean {
  for (const range of set) if (value <= range[1]) return value >= range[0];
  return false;
}

export function intersect(a: ValueSet, b: ValueSet): ValueSet {
  return a
    .flatMap(([least, most]) => b.map(([from, to]): Range => [max(least, from), min(most, to)]))
    .filter(([least, most]) => least <= most);
}

export const overlap = (a: ValueSet, b: ValueSet): boolean => intersect(a, b).length > 0;

export const sizeOf = (set: ValueSet): Whole => set.map(lengthOf).reduce(plus, 0);

/** The value that has `rank` smaller ones in the set. */
export function valueAt(set: ValueSet, rank: Whole): Whole {
  for (const range of set) {
    if (rank < lengthOf(range)) return plus(range[0], rank);
    rank = minus(rank, lengthOf(range));
  }
  return set[set.length - 1][1];
}

/** How many smaller values the set has than one of its own. */
export function rankOf(set: ValueSet, value: Whole): Whole {
  let rank: Whole = 0;
  for (const range of set) {
    if (value <= range[1]) return plus(rank, minus(value, range[0]));
    rank = plus(rank, lengthOf(range));
  }
  return rank;
}

export function pickValue(set: ValueSet, random: Random): Whole {
  const rank = pickBelow(sizeOf(set), () => random(2 ** 32));
  return valueAt(set, rank);
}

/** Of two that are equally near, the larger. */
export function nearest(set: ValueSet, value: Whole): Whole {
  let best = clamp(value, set[0][0], set[0][1]);
  for (let at = 1; at < set.length; at++) {
    const next = clamp(value, set[at][0], set[at][1]);
    if (distance(next, value) <= distance(best, value)) best = next;
  }
  return best;
}
