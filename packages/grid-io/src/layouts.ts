// Designed grids, as opposed to random ones. The seed itself says how a design is turned, so that
// a run of seeds is sure to come at a solution from every side.
import type { Position, Size } from "./types";

/** The ways to turn and mirror a grid. `seed % ORIENTATIONS` picks one. */
export const ORIENTATIONS = 8;

export interface Orientation {
  /** The size to draw the design at, before it is turned. */
  readonly design: Size;
  readonly isTransposed: boolean;
  readonly flipsRows: boolean;
  readonly flipsCols: boolean;
  /** Where a cell of the design ends up. */
  place(row: number, col: number): Position;
}

export function orient({ rows, cols }: Size, seed: number): Orientation {
  const [flipsRows, flipsCols, isTransposed] = [1, 2, 4].map((bit) => (seed & bit) !== 0);
  return {
    design: isTransposed ? { rows: cols, cols: rows } : { rows, cols },
    isTransposed,
    flipsRows,
    flipsCols,
    place(designRow, designCol) {
      const row = isTransposed ? designCol : designRow;
      const col = isTransposed ? designRow : designCol;
      return { row: flipsRows ? rows - 1 - row : row, col: flipsCols ? cols - 1 - col : col };
    },
  };
}

/** Gives the row-major cells of a design, turned. */
export function layOut(
  { design, isTransposed, place }: Orientation,
  cellAt: (row: number, col: number) => number,
): Uint8Array {
  const width = isTransposed ? design.rows : design.cols;
  const cells = new Uint8Array(design.rows * design.cols);
  for (let row = 0; row < design.rows; row++) {
    for (let col = 0; col < design.cols; col++) {
      const target = place(row, col);
      cells[target.row * width + target.col] = cellAt(row, col);
    }
  }
  return cells;
}

/**
 * Every third diagonal is a wall, with a gap at alternate ends. That leaves one path from the first
 * cell to the last, which turns at nearly every step and covers two thirds of the grid. No path
 * that keeps clear of itself is denser. No two of the walls share a side.
 */
export function isStaircaseWall(row: number, col: number, { rows, cols }: Size): boolean {
  const diagonal = row + col;
  if (diagonal % 6 === 2) return row > 0 && col < cols - 1;
  return diagonal % 6 === 5 && col > 0 && row < rows - 1;
}
