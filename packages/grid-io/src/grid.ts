import {
  assertGrid,
  assertRowLength,
  assertSize,
  rejectArgument,
  rejectCharacter,
} from "./arguments";
import { bytesToString, LINE_FEED } from "./ascii";
import type { Grid } from "./types";

/**
 * Builds a grid from rows of printable ASCII, taken exactly as they are. To read a file, use
 * {@link parseGrid}.
 *
 * Takes O(cells) time and memory.
 *
 * @param rows One string for each row, from the top, all of the same length. Each character is a
 * cell.
 * @throws {@link GridError} `short-row` or `long-row` if the rows differ in length,
 * `unknown-letter` for a character that is not printable ASCII, `too-large` past 25 million cells,
 * and `invalid-argument` if there are no cells or `rows` is not an array of strings.
 * @example
 * ```js
 * createGrid(["AB", "CD"]); // => { rows: 2, cols: 2, cells: Uint8Array.of(65, 66, 67, 68) }
 * ```
 */
export function createGrid(rows: readonly string[]): Grid {
  if (!Array.isArray(rows)) rejectArgument("rows", rows, "an array of strings");
  if (typeof rows[0] !== "string") rejectArgument("rows[0]", rows[0], "a string");
  const cols = rows[0].length;
  assertSize({ rows: rows.length, cols });
  const cells = new Uint8Array(rows.length * cols);
  for (let row = 0; row < rows.length; row++) {
    const text: unknown = rows[row];
    if (typeof text !== "string") rejectArgument(`rows[${row}]`, text, "a string");
    assertRowLength(row, text.length, cols);
    const col = text.search(/[^ -~]/);
    if (col >= 0) rejectCharacter(text[col], { row, col }, "printable ASCII");
    for (let at = 0; at < cols; at++) cells[row * cols + at] = text.charCodeAt(at);
  }
  return { rows: rows.length, cols, cells };
}

/**
 * Gives a grid's rows as strings, from the top.
 *
 * Takes O(cells) time and memory.
 *
 * @param grid Any grid, such as a maze or a coloring.
 * @throws {@link GridError} `invalid-argument` for a malformed grid, such as one whose size and
 * cells disagree, and `too-large` for a hand-built grid of more than 25 million cells.
 * @example
 * ```js
 * toRows(createGrid(["AB", "CD"])); // => ["AB", "CD"]
 * ```
 */
export function toRows(grid: Grid): string[] {
  assertGrid("grid", grid);
  const { rows, cols, cells } = grid;
  const text = bytesToString(cells);
  return Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols));
}

/** Below this width, making a view of each row costs more than copying it cell by cell. */
const WIDE_ROW = 32;

/** The rows, each ended by a newline, of a grid that is known to be valid. */
export function gridToBytes({ rows, cols, cells }: Grid): Uint8Array {
  const bytes = new Uint8Array(rows * (cols + 1)).fill(LINE_FEED);
  for (let row = 0, start = 0; row < rows; row++, start += cols) {
    if (cols >= WIDE_ROW) bytes.set(cells.subarray(start, start + cols), start + row);
    else for (let at = start; at < start + cols; at++) bytes[at + row] = cells[at];
  }
  return bytes;
}

/**
 * Writes a grid's rows, each ended by a newline, with no header.
 *
 * Takes O(cells) time and memory.
 *
 * @param grid Any grid, such as a maze or a coloring.
 * @throws {@link GridError} `invalid-argument` for a malformed grid, such as one whose size and
 * cells disagree, and `too-large` for a hand-built grid of more than 25 million cells.
 * @example
 * ```js
 * formatGrid(createGrid(["AB", "CD"])); // => "AB\nCD\n"
 * ```
 */
export function formatGrid(grid: Grid): string {
  assertGrid("grid", grid);
  return bytesToString(gridToBytes(grid));
}
