import { assertObject, rejectArgument } from "./arguments";
import { formatGrid } from "./grid";
import { readCleanRows } from "./reader/clean";
import type { Input } from "./reader/decode";
import { atNumber, readNumberLine, toSize } from "./reader/header";
import { createReader } from "./reader/lines";
import { readRows } from "./reader/rows";
import { assertExactText } from "./reader/strict";
import { skipTitle } from "./reader/title";
import type { Grid } from "./types";

/**
 * Reads letter rows below an optional `rows cols` header.
 *
 * @param blankHint Is for a format in which people leave cells blank, and says what to write there.
 */
export function readGrid(input: Input, alphabet: string, blankHint?: string): Grid {
  // Where digits are cells, a header could not be told from a row.
  const mayHaveHeader = !/\d/.test(alphabet);
  const clean = readCleanRows(input, alphabet, mayHaveHeader ? /^(\d+) (\d+)\r?\n/ : undefined);
  if (clean) return clean;
  const reader = createReader(input, alphabet);
  reader.blankHint = blankHint;
  skipTitle(reader);
  const header =
    mayHaveHeader &&
    atNumber(reader) &&
    readNumberLine(reader, "two numbers, the rows and the columns", 2);
  return readRows(reader, header ? toSize(reader, header) : undefined, blankHint !== undefined);
}

/**
 * Reads a grid of single-letter cells as people save it: any line ends, UTF-8 or UTF-16, lowercase,
 * separators between cells, and more. With `strict`, the text must be what {@link formatGrid} writes.
 *
 * A `rows cols` header is optional. But if the alphabet has digits, every line is a row, so remove any
 * header first. A cell is one character, never a number such as 10. For rows in which a blank is a
 * cell, use {@link createGrid}.
 *
 * Takes O(text) time and memory, for up to 25 million cells and 256 MiB of text.
 *
 * @param input The text, or a file's bytes: UTF-8, or UTF-16 with a byte-order mark.
 * @throws {@link GridError} `unknown-letter` for a cell outside the alphabet, `not-strict` with
 * `strict`, or a reading error such as `short-row` or `bad-encoding`, with a line and column. Also
 * `too-large` past 25 million cells or 256 MiB, and `invalid-argument` for a bad alphabet or any
 * other bad argument.
 * @example
 * ```js
 * toRows(parseGrid("2 3\r\nx,o,x\r\no,o,x", { alphabet: "XO" })); // => ["XOX", "OOX"]
 * parseGrid("XO\nX?", { alphabet: "XO" }); // throws unknown-letter
 * ```
 */
export function parseGrid(
  input: string | Uint8Array,
  options: {
    /**
     * Accepts only the exact format, though the last newline may be missing. By default, text is
     * read as people save it.
     */
    readonly strict?: boolean;
    /**
     * Every letter that a cell may hold, written out, with no ranges: printable ASCII other than blank,
     * comma and semicolon. A lowercase letter that is not listed is read as its capital.
     */
    readonly alphabet: string;
  },
): Grid {
  assertObject("options", options);
  const { alphabet, strict } = options;
  if (typeof alphabet !== "string" || !/^[!-~]+$/.test(alphabet) || /[,;]/.test(alphabet)) {
    rejectArgument("alphabet", alphabet, "printable ASCII without blanks, commas or semicolons");
  }
  const grid = readGrid(input, alphabet);
  if (strict) assertExactText(input, formatGrid(grid));
  return grid;
}
