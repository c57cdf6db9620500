import type { Grid } from "@grid/grid-io";
import {
  assertGrid,
  assertInteger,
  assertObject,
  rejectLetter,
} from "@grid/grid-io/internal/arguments";

/**
 * The size of the palette, for the functions that work with any.
 *
 * @example
 * ```js
 * toRows(parseColoring("ABE", { colors: 5 })); // => ["ABE"]
 * parseColoring("ABE"); // throws unknown-letter
 * ```
 */
export interface PaletteOptions {
  /** How many letters there are, from `A` on: 2 to 26. The default is 4. */
  readonly colors?: number;
}

/** The code of the first letter. A cell minus this is its color, counted from 0. */
export const A = 65;
export const MOST_COLORS = 26;
/** The codes of A, B and C add up to this, so any two of them give the third. */
export const THREE_LETTER_SUM = 3 * A + 3;

export function colorsOf(options: PaletteOptions, fallback = 4): number {
  assertObject("options", options);
  const { colors = fallback } = options;
  assertInteger("colors", colors, 2, MOST_COLORS);
  return colors;
}

export function alphabetOf(colors: number): string {
  return "ABCDEFGHIJKLMNOPQRSTUVWXYZ".slice(0, colors);
}

export function isInPalette(cell: number, colors: number): boolean {
  return (cell - A) >>> 0 < colors;
}

/** Names the first letter outside the palette, in a grid that is known to have one. */
export function rejectOutsidePalette(grid: Grid, colors: number): never {
  const index = grid.cells.findIndex((cell) => !isInPalette(cell, colors));
  rejectLetter(grid, index, `a letter from A to ${alphabetOf(colors).at(-1)}`);
}

/** Checks a grid that may be hand-built, in O(cells). */
export function assertColoring(name: string, grid: Grid, colors: number): void {
  assertGrid(name, grid);
  const { cells } = grid;
  for (let index = 0; index < cells.length; index++) {
    if (!isInPalette(cells[index], colors)) rejectOutsidePalette(grid, colors);
  }
}
