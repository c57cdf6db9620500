import type { Grid } from "@grid/grid-io";
import { assertGrid, assertObject, assertOneOf } from "@grid/grid-io/internal/arguments";
import { checkerboard } from "./checkerboard";
import { rejectOutsidePalette } from "./palette";
import { smallestByWord } from "./smallest";

/**
 * Changes every cell of a grid of `A` to `D` so that no two neighbors match. With four colors that
 * is always possible. For other palettes, use {@link solveColoring}.
 *
 * Takes O(cells) time and memory.
 *
 * @param grid The old letters, each from `A` to `D`. It is not changed.
 * @returns A grid of the same size, with the new letters.
 * @throws {@link GridError} `unknown-letter` for a cell that is not from `A` to `D`, and
 * `too-large` for a hand-built grid of more than 25 million cells. Any other bad argument, such as
 * an unknown `method`, gives `invalid-argument`.
 * @example
 * ```js
 * const before = parseColoring("ABBD\nCADD\nAACB");
 * const after = recolor(before);
 * toRows(after); // => ["BACA", "ABAB", "BCBA"]
 * toRows(recolor(before, { method: "checkerboard" })); // => ["BCAC", "DBCA", "BCAC"]
 * console.log(drawColoring(before, { after }).toText());
 * ```
 */
export function recolor(
  grid: Grid,
  options: {
    /**
     * `smallest`, the default, gives the answer that comes first in dictionary order.
     * `checkerboard` is faster: `A` or `B` where row + column is even, and `C` or `D` elsewhere.
     */
    readonly method?: "smallest" | "checkerboard";
  } = {},
): Grid {
  assertGrid("grid", grid);
  assertObject("options", options);
  const { method = "smallest" } = options;
  assertOneOf("method", method, ["smallest", "checkerboard"]);
  // Both methods check the letters as they go, because a pass of its own would double the time.
  const cells = method === "smallest" ? smallestByWord(grid) : checkerboard(grid);
  return { rows: grid.rows, cols: grid.cols, cells: cells ?? rejectOutsidePalette(grid, 4) };
}
