import { generateColoring } from "@grid/four-coloring";
import type { Grid } from "@grid/grid-io";
import type { TestCase } from "../../judging";
import { buildSuite, combine, inForms, type Blueprint } from "../../suites/suite";

function everyday(colors: number): Blueprint[] {
  const families = ["one-letter", "random", ...(colors < 4 ? ["solvable"] : [])];
  const common = [
    ...combine([1, [1, 2], [2, 1]], ["one-letter", "random"], 3),
    ...combine([2, [1, 5], [5, 1], [2, 3], [3, 2], 3, [3, 4], [4, 3], 4, 5], families),
    ...combine([[2, 3], [3, 2], 3, 4, 5, 6], ["random"], 3),
    ...combine([[7, 10], [10, 7], 16, 33, [1, 500], [500, 1], [37, 500], [500, 37], 500], families),
    ...combine(
      [
        [2, 500],
        [500, 2],
        [499, 500],
        [500, 499],
      ],
      ["solvable"],
    ),
    ...combine([500], ["thin"], 2),
  ];
  if (colors >= 4) return [...common, ...combine([500], ["solvable"])];
  // A wrong search for an answer shows only on grids that barely have one.
  const searching = [
    ...combine([4, 5, 6, 8, 12, 20], ["solvable"], 4),
    ...combine([[2, 3], [3, 2], 5, 20, [2, 500], [500, 2], 500], ["impossible"]),
  ];
  return [...common, ...searching];
}

/**
 * A search is caught only if it begins at the right corner with the right letter. These forms
 * mirror a design four ways, each with two letters swapped or not, and have all six orders of the
 * letters among them, upright and transposed.
 */
const EVERY_SIDE = [0, 21, 34, 7, 12, 25, 46, 11];

function chains(): Blueprint[] {
  return [
    ...inForms(12, "late-clash", EVERY_SIDE),
    ...inForms(12, "double-clash", [0, 13]),
    ...inForms([2, 500], "late-clash", [0, 8]),
    ...inForms([500, 2], "late-clash", [19, 27]),
    ...inForms([2, 500], "double-clash", [34]),
    ...inForms(500, "late-clash", EVERY_SIDE),
    ...inForms(500, "double-clash", [0, 29]),
    ...inForms(500, "doomed-chains", EVERY_SIDE),
  ];
}

export function coloringSuite(seed: number, colors: number): TestCase<Grid>[] {
  const blueprints = [...everyday(colors), ...(colors === 3 ? chains() : [])];
  return buildSuite(blueprints, seed, (blueprint) => generateColoring({ ...blueprint, colors }));
}
