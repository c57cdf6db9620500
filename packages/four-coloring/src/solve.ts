import type { Grid } from "@grid/grid-io";
import { explainClash } from "./explain-clash";
import { assertColoring, colorsOf, type PaletteOptions } from "./palette";
import { type Proof, type ProofOutline, writeOut } from "./proof";
import { recolor } from "./recolor";
import { smallestByCell } from "./smallest";
import { searchThreeColors } from "./three-colors";
import { solveTwoColors } from "./two-colors";

/**
 * An answer, or the reason why there is none.
 *
 * @example
 * ```js
 * const result = solveColoring(parseColoring("AB\nBA"), { colors: 2 });
 * result.status; // => "solved"
 * toRows(result.grid); // => ["BA", "AB"]
 * ```
 */
export type ColoringResult =
  | {
      /** There is an answer. */
      readonly status: "solved";
      /** The new letters. */
      readonly grid: Grid;
    }
  | {
      /** There is no answer, which happens only with two or three colors. */
      readonly status: "impossible";
      /** Why there is no answer. */
      readonly proof: Proof;
    };

function solveThreeColors(grid: Grid): Uint8Array | ProofOutline {
  const answer = searchThreeColors(grid);
  return typeof answer === "number" ? explainClash(grid, answer) : answer;
}

/**
 * Changes every cell so that no two neighbors match, with any palette, or proves that it cannot be
 * done. With four colors or more it gives the smallest answer. With three it gives some valid
 * answer, which may differ between releases.
 *
 * Takes O(cells) time and memory in the worst case, and does not recurse. A proof holds an object for
 * each of its steps, and can run the whole length of the grid.
 *
 * @param grid The old letters, all in the palette: the first `colors` letters from `A` on. It is
 * not changed.
 * @param options `colors`, the number of letters. The default is 4.
 * @throws {@link GridError} `unknown-letter` for a cell outside the palette, and `too-large` for a
 * hand-built grid of more than 25 million cells. Any other bad argument, such as `colors` outside 2
 * to 26, gives `invalid-argument`.
 * @example
 * ```js
 * const grid = parseColoring("ABC\nCBA");
 * toRows(solveColoring(grid).grid); // => ["BAB", "ACD"]
 * solveColoring(grid, { colors: 3 }).status; // => "impossible"
 * console.log(drawColoring(grid, { colors: 3 }).toText());
 * ```
 */
export function solveColoring(grid: Grid, options: PaletteOptions = {}): ColoringResult {
  const colors = colorsOf(options);
  const answer = solveOrOutline(grid, colors);
  if ("cells" in answer) return { status: "solved", grid: answer };
  return { status: "impossible", proof: writeOut(answer) };
}

/** {@link solveColoring}, with no object for each step of a proof. */
export function solveOrOutline(grid: Grid, colors: number): Grid | ProofOutline {
  if (colors === 4) return recolor(grid);
  assertColoring("grid", grid, colors);
  const solve = colors === 2 ? solveTwoColors : colors === 3 ? solveThreeColors : smallestByCell;
  const answer = solve(grid);
  return answer instanceof Uint8Array
    ? { rows: grid.rows, cols: grid.cols, cells: answer }
    : answer;
}

/** Whether {@link solveColoring} would find an answer. It builds no proof, which can be huge. */
export function hasAnswer(grid: Grid, colors: number): boolean {
  assertColoring("grid", grid, colors);
  if (colors > 3) return true;
  return (colors === 2 ? solveTwoColors : searchThreeColors)(grid) instanceof Uint8Array;
}
