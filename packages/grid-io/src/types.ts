/**
 * A rectangle of letters, with at least one cell and at most 25 million.
 *
 * @example
 * ```js
 * const { rows, cols, cells } = createGrid(["ABC", "DEF"]);
 * [rows, cols]; // => [2, 3]
 * String.fromCharCode(cells[1 * cols + 2]); // => "F"
 * ```
 */
export interface Grid {
  /** The number of rows, at least 1. */
  readonly rows: number;
  /** The number of columns, at least 1. */
  readonly cols: number;
  /** ASCII codes, row by row: a cell is at `row * cols + col`. May be a view at any offset. */
  readonly cells: Uint8Array;
}

/**
 * A cell, counted from 0 at the top left. Text formats, flags and messages count from 1.
 *
 * @example
 * ```js
 * const bottomLeft = { row: 1, col: 0 };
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
 * ```js
 * const steps = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
 * const [down, across] = steps.U;
 * const above = { row: 1 + down, col: 1 + across };
 * cellAt(createGrid(["AB", "CD"]), above); // => "B"
 * ```
 */
export type Direction = "U" | "D" | "L" | "R";

/**
 * The options that every `parse…` function takes.
 *
 * @example
 * ```js
 * const alphabet = "AB";
 * toRows(parseGrid("ab\r\nba", { alphabet })); // => ["AB", "BA"]
 * parseGrid("ab\r\nba", { alphabet, strict: true }); // throws not-strict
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
