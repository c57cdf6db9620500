// An input in words and figures. All but `showCase` take a draft too.
import { casesOf, everyFill, namesWhere, standsOnce } from "./fill";
import type { Figure, Fill } from "./shape";
import { sizeBy, type Values } from "./term";
import { max, type Whole } from "./whole";

/** Such as `n = 3, m = 4`. */
export function listNumbers(names: readonly string[], values: Values): string {
  return names.map((name) => `${name} = ${values[name]}`).join(", ");
}

export function describeNumbers({ block, values }: Fill): string {
  return listNumbers(namesWhere(block, standsOnce), values);
}

/** Such as `3 x 4 and 5 lines`. Where no part has a size, it gives the numbers. */
export function describeSize(fill: Fill): string {
  const { block, values, contents } = fill;
  const sizes = block.parts.flatMap((part, at) => part.describe?.(values, contents[at]) ?? []);
  return [...new Set(sizes)].join(" and ") || describeNumbers(fill);
}

/** Whether its cases have more to them than numbers. */
export function hasSizes({ block: { shape } }: Fill): boolean {
  return shape.parts.some((part) => part.describe && !part.body);
}

/** Raises each name in `reached` to the most that it is in an input. */
export function noteReach(fill: Fill, reached: Map<string, Whole>): void {
  for (const { block, values } of everyFill(fill))
    for (const name of namesWhere(block, standsOnce))
      reached.set(name, max(values[name], reached.get(name) ?? -Infinity));
}

/** The longest side of any grid. Where there is no grid, the length of a list stands in. */
export function sideOf(fill: Fill): number {
  const sides = casesOf(fill).flatMap(({ block: { parts }, values }) => {
    const grids = parts.filter(({ alphabet }) => alphabet);
    const terms = (grids.length > 0 ? grids : parts).flatMap(({ sizes = [] }) => sizes);
    return terms.map((term) => sizeBy(term, values));
  });
  return sides.reduce((a, b) => Math.max(a, b), 0);
}

/** How many lines each of a case's lists has. */
export function measureLists({ block, values }: Fill): number[] {
  const lists = new Set(block.names.flatMap(({ list }) => list ?? []));
  return [...lists].map(({ length }) => sizeBy(length, values));
}

export function showCase(fill: Fill): Figure[] {
  return fill.block.parts.flatMap((part, at) => part.show?.(fill.contents[at], fill) ?? []);
}
