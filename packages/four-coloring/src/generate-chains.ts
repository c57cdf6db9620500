// Three-color grids in which a wrong choice shows only a long way off. Designs are drawn in the
// colors 0, 1 and 2, and the seed says which letters those are.
import type { Grid } from "@grid/grid-io";
import { rejectArgument } from "@grid/grid-io/internal/arguments";
import { isStaircaseWall, layOut, orient, ORIENTATIONS } from "@grid/grid-io/internal/generators";
import type { Size } from "@grid/grid-io/internal/geometry";

/** Each pair has one letter for color 2, and runs through the alphabet in opposite ways. */
const LETTER_ORDERS = ["ABC", "BAC", "BCA", "CBA", "CAB", "ACB"];

type Design = (row: number, col: number, size: Size) => number;

function draw({ rows, cols }: Size, seed: number, design: Design): Grid {
  const letters = LETTER_ORDERS[Math.floor(seed / ORIENTATIONS) % LETTER_ORDERS.length];
  const turned = orient({ rows, cols }, seed);
  const cells = layOut(turned, (row, col) => letters.charCodeAt(design(row, col, turned.design)));
  return { rows, cols, cells };
}

/** Whether a cell is the first of the grid, or the one beside it along the shorter side. */
function isInFirstPair(row: number, col: number, { rows, cols }: Size): boolean {
  return rows < cols ? col === 0 && row < 2 : row === 0 && col < 2;
}

/**
 * A path of color 2 must become a checkerboard of 0 and 1, in one of two ways. The walls along it
 * can always take color 2, so they pass nothing on, and any search must follow the whole path. But
 * two such cells side by side cannot both take it, which rules out one of the checkerboards.
 */
const clashingAtEnd: Design = (row, col, size) => {
  const [rowsLeft, colsLeft] = [size.rows - 1 - row, size.cols - 1 - col];
  const isClearOfPairs = Math.min(row + col, rowsLeft + colsLeft) > 3;
  const isWall = isClearOfPairs && isStaircaseWall(row, col, size);
  return isWall || isInFirstPair(rowsLeft, colsLeft, size) ? (row + col) % 2 : 2;
};

export function lateClash(size: Size, seed: number): Grid {
  return draw(size, seed, clashingAtEnd);
}

/** A second pair, at the path's start, rules out the other checkerboard. */
export function doubleClash(size: Size, seed: number): Grid {
  const { rows, cols } = size;
  if (Math.min(rows, cols) < 2 || Math.max(rows, cols) < 3) {
    rejectArgument(
      "the size",
      `${rows} x ${cols}`,
      "at least 2 x 3: no smaller grid is impossible",
    );
  }
  return draw(size, seed, (row, col, design) =>
    isInFirstPair(row, col, design) ? (row + col + 1) % 2 : clashingAtEnd(row, col, design),
  );
}

/**
 * In diagonal stripes, a cell that steps its color back makes all cells below and to the right of
 * it do so too, and stepping forward binds only those above and to the left. The stripes lead into
 * the last corner's path, so that a depth-first search has as far to go as any other. A scan by
 * rows or by columns gets through a third of the grid before it meets the path and settles it.
 */
export function doomedChains(size: Size, seed: number): Grid {
  const { rows, cols } = size;
  const latest = rows + cols - Math.max(4, (2 * Math.min(rows, cols)) / 3);
  // The path begins just past a wall's diagonal, and on an odd one, so that it is forced to clash.
  const firstOfPath = 6 * Math.floor((latest - 3) / 6) + 3;
  return draw(size, seed, (row, col, design) =>
    row + col < firstOfPath ? (row + col + 2) % 3 : clashingAtEnd(row, col, design),
  );
}
