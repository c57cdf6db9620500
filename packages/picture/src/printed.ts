import type { Grid } from "@grid/grid-io";
import type { Size } from "@grid/grid-io/internal/geometry";

/** The code of a cell that an output lacks. */
export const MISSING = 32;
const UNPRINTABLE = 63;

/** Any lines as a grid, cut or padded to a size, so that a wrong output can be shown. */
export function fitToGrid(lines: readonly string[], { rows, cols }: Size): Grid {
  const cells = new Uint8Array(rows * cols).fill(MISSING);
  lines.slice(0, rows).forEach((line, row) => {
    for (let col = 0; col < Math.min(cols, line.length); col++) {
      const code = line.charCodeAt(col);
      cells[row * cols + col] = code >= MISSING && code < 127 ? code : UNPRINTABLE;
    }
  });
  return { rows, cols, cells };
}
