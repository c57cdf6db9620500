/**
 * A rectangle of letters, with at least one cell and at most 25 million.
 *
 * @example
 * ```ts
 * const grid: Grid = { rows: 1, cols: 2, cells: Uint8Array.of(65, 66) };
 * toRows(grid); // => ["AB"]
 * ```
 */
export interface Grid {
  /** The height. */
  readonly rows: number;
  /** The width. */
  readonly cols: number;
  /** ASCII codes, row by row: a cell is at `row * cols + col`. May be a view at any offset. */
  readonly cells: Uint8Array;
}

/**
 * A cell, counted from 0 at the top left. Text formats, flags and messages count from 1.
 *
 * @example
 * ```ts
 * const bottomLeft: Position = { row: 1, col: 0 };
 * cellAt(createGrid(["AB", "CD"]), bottomLeft); // => "C"
 * ```
 */
export interface Position {
  /** The row; 0 is the top. */
  readonly row: number;
  /** The column; 0 is the leftmost. */
  readonly col: number;
}

/**
 * Up, down, left or right. Up lowers the row number.
 *
 * @example
 * ```ts
 * const clockwise: Direction[] = ["U", "R", "D", "L"];
 * clockwise.join(""); // => "URDL"
 * ```
 */
export type Direction = "U" | "D" | "L" | "R";

/**
 * The options that every `parse…` function takes.
 *
 * @example
 * ```ts
 * const exact: ParseOptions = { strict: true };
 * parseGrid("ab\r\n", { alphabet: "AB", ...exact }); // throws not-strict
 * ```
 */
export interface ParseOptions {
  /**
   * Accepts only the contest's exact format and bounds, though the last newline may be missing.
   * By default, text is read as people save it: any line ends, blank lines, lowercase and more.
   */
  readonly strict?: boolean;
}

export type Size = Pick<Grid, "rows" | "cols">;
