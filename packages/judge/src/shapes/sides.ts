import { createRandom } from "@grid/grid-io/internal/generators";
import { draftInstance } from "./cases/generate";
import type { Space } from "./cases/space";
import { extremeStyles } from "./cases/styles";
import { type Shape, tablesOf, type Test } from "./shape";
import { evaluate } from "./term";

/** The longest side of any grid. Where there is no grid, the length of a list stands in. */
export function sideOf(shape: Shape, tests: readonly Pick<Test, "values">[]): number {
  const terms = tablesOf(shape).flatMap(([, { kind, rows, cols }]) =>
    kind === "grid" ? [rows, cols] : shape.firstGrid < 0 ? [rows] : [],
  );
  return tests.reduce(
    (longest, { values }) => Math.max(longest, ...terms.map((term) => evaluate(term, values))),
    0,
  );
}

/** The bounds alone can promise more than the other rules, or the size of an input, allow. */
export function findLongestSide(space: Space): number {
  const tests = extremeStyles(space, 0).flatMap(
    (style) => draftInstance(space, style, createRandom(1))?.tests ?? [],
  );
  return sideOf(space.shape, tests.length > 0 ? tests : [{ values: space.bounds.most }]);
}
