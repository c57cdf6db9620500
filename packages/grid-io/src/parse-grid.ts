import { assertObject, rejectArgument } from "./arguments";
import { formatGrid } from "./grid";
import { atNumber, readNumberLine, skipTitle, toSize } from "./reader/header";
import { readLetterRows } from "./reader/letter-rows";
import { Reader } from "./reader/reader";
import { assertExactText } from "./reader/strict";
import type { Grid } from "./types";

/** Reads letter rows below an optional `rows cols` header. */
export function readGrid(reader: Reader, alphabet: string): Grid {
  // Where digits are cells, a header could not be told from a row.
  if (/\d/.test(alphabet)) return readLetterRows(reader, alphabet);
  skipTitle(reader, alphabet);
  const hasHeader = alphabet.includes("-") ? reader.atDigit() : atNumber(reader);
  const header = hasHeader && readNumberLine(reader, "two numbers, the rows and the columns", 2);
  return readLetterRows(reader, alphabet, header ? toSize(reader, header) : undefined);
}

/**
 * Reads a grid of single-letter cells as people save it: any line ends, UTF-8 or UTF-16, lowercase,
 * separators between cells, and more. A `rows cols` header is optional, and is not looked for if
 * the alphabet has digits. With `strict`, the text must be what {@link formatGrid} writes.
 *
 * Takes O(text) time and memory, for up to 25 million cells and 256 MiB of text.
 *
 * @throws {@link GridError} with a line and column for bad text, such as `unknown-letter` or
 * `short-row`, and `invalid-argument` for a bad alphabet.
 * @example
 * ```ts
 * toRows(parseGrid("2 3\r\nx,o,x\r\no,o,x", { alphabet: "XO" })); // => ["XOX", "OOX"]
 * parseGrid("XO\nX?", { alphabet: "XO" }); // throws unknown-letter
 * ```
 */
export function parseGrid(
  input: string | Uint8Array,
  options: {
    /** Accepts only the exact format. */
    readonly strict?: boolean;
    /** The letters that a cell may hold: printable ASCII other than blank, comma and semicolon. */
    readonly alphabet: string;
  },
): Grid {
  assertObject("options", options);
  const { alphabet, strict } = options;
  if (typeof alphabet !== "string" || !/^[!-~]+$/.test(alphabet) || /[,;]/.test(alphabet)) {
    rejectArgument("alphabet", alphabet, "printable ASCII without blanks, commas or semicolons");
  }
  const grid = readGrid(new Reader(input), alphabet);
  if (strict) assertExactText(input, formatGrid(grid));
  return grid;
}
