import { formatGrid, type Grid, type ParseOptions } from "@grid/grid-io";
import { assertObject } from "@grid/grid-io/internal/arguments";
import { assertContestSize, assertExactText, readGrid } from "@grid/grid-io/internal/reader";
import { alphabetOf, colorsOf, MOST_COLORS, type PaletteOptions } from "./palette";
import { assertPlan, HOLE, TO_FILL } from "./plan";

export const CONTEST_SIDE = 500;

/** The contest's output for a grid with no answer. */
export const IMPOSSIBLE = "IMPOSSIBLE";

const BLANK_HINT = 'a blank is not a cell, so write "." for each one to fill';

/**
 * Reads `n m`, which may be left out, then n rows of m letters. With `strict`, both sides must be
 * from 1 to 500 and the text in the exact format.
 *
 * Takes O(text) time and memory, for up to 25 million cells and 256 MiB of text.
 *
 * @param input The text, or a file's bytes: UTF-8, or UTF-16 with a byte-order mark.
 * @param options `strict`, and `colors`, the number of letters. By default, text is read as people
 * save it, and the letters are `A` to `D`.
 * @throws {@link GridError} `unknown-letter` for a letter outside the palette, or a reading error
 * such as `short-row` or `bad-encoding`, with a line and column. An input past the limits gives
 * `too-large`. With `strict`, also `contest-bounds` and `not-strict`. A bad argument, such as
 * `colors` outside 2 to 26, gives `invalid-argument`.
 * @example
 * ```js
 * toRows(parseColoring("2 3\nABC\nDDD\n")); // => ["ABC", "DDD"]
 * parseColoring("2 3\nABC\nDD\n"); // throws short-row
 * ```
 */
export function parseColoring(
  input: string | Uint8Array,
  options: ParseOptions & PaletteOptions = {},
): Grid {
  return parseLetters(input, alphabetOf(colorsOf(options)), options);
}

/**
 * Reads a plan for {@link fillColoring}: rows in which `.` is to be filled, `#` is a hole, and a
 * letter stays. The header, `strict` and `colors` are as for {@link parseColoring}.
 *
 * Takes O(text) time and memory, for up to 25 million cells and 256 MiB of text.
 *
 * @param input The text, or a file's bytes: UTF-8, or UTF-16 with a byte-order mark.
 * @param options `strict`, and `colors`, the number of letters. By default, text is read as people
 * save it, and the letters are `A` to `D`.
 * @throws {@link GridError} `unknown-letter` for a cell that is not `.`, `#` or in the palette, or
 * a reading error such as `short-row` or `bad-encoding`, with a line and column. An input past the
 * limits gives `too-large`. With `strict`, also `contest-bounds` and `not-strict`. A bad argument,
 * such as `colors` outside 2 to 26, gives `invalid-argument`.
 * @example
 * ```js
 * formatColoring(parsePlan("a . .\n. # .")); // => "A..\n.#.\n"
 * parsePlan("E.."); // throws unknown-letter
 * ```
 */
export function parsePlan(
  input: string | Uint8Array,
  options: ParseOptions & PaletteOptions = {},
): Grid {
  const marks = String.fromCharCode(TO_FILL, HOLE);
  return parseLetters(input, alphabetOf(colorsOf(options)) + marks, options, BLANK_HINT);
}

function parseLetters(
  input: string | Uint8Array,
  alphabet: string,
  options: ParseOptions,
  blankHint?: string,
): Grid {
  const grid = readGrid(input, alphabet, blankHint);
  if (options.strict) {
    assertContestSize(grid, 1, CONTEST_SIDE);
    assertExactText(input, formatColoring(grid, { header: true }));
  }
  return grid;
}

/**
 * Writes a grid's rows, each ended by a newline, which is the contest's output. It writes plans too.
 *
 * Takes O(cells) time and memory.
 *
 * @param grid A coloring or a plan: capital letters, `.` and `#`.
 * @throws {@link GridError} `unknown-letter` for a cell that is not a capital letter, `.` or `#`,
 * and `too-large` for a hand-built grid of more than 25 million cells. Any other bad argument gives
 * `invalid-argument`.
 * @example
 * ```js
 * const grid = parseColoring("ab\ncd");
 * formatColoring(grid); // => "AB\nCD\n"
 * formatColoring(grid, { header: true }); // => "2 2\nAB\nCD\n"
 * ```
 */
export function formatColoring(
  grid: Grid,
  options: {
    /**
     * Puts the numbers of rows and columns first, which makes it the contest's input. The default
     * is `false`.
     */
    readonly header?: boolean;
  } = {},
): string {
  assertPlan("grid", grid, MOST_COLORS);
  assertObject("options", options);
  return (options.header ? `${grid.rows} ${grid.cols}\n` : "") + formatGrid(grid);
}
