import type { ParseOptions } from "@grid/grid-io";
import { assertObject } from "@grid/grid-io/internal/arguments";
import { assertContestSize, assertExactText } from "@grid/grid-io/internal/reader";
import { bytesToString, LINE_FEED, SPACE } from "@grid/grid-io/internal/text";
import { assertMatch, type Match } from "./board";
import { readCleanMatch, readMatch } from "./read-match";

export const CONTEST_SIDE = 200;

/**
 * Reads a match: N, goorm's start, the player's start, then N rows of instructions such as `12L`.
 * Starts count from 1 in the text and from 0 in the result. With `strict`, N must be from 3 to 200
 * and the text in the exact format.
 *
 * Takes O(text) time and memory, for N up to 5,000 and 256 MiB of text.
 *
 * @param input The text, or a file's bytes: UTF-8, or UTF-16 with a byte-order mark.
 * @param options Whether reading is `strict`. By default, text is read as people save it.
 * @throws {@link GridError} `bad-count`, `off-grid` for a start, or a reading error such as
 * `short-row` or `bad-encoding`, with a line and column. An input past the limits gives
 * `too-large`. With `strict`, also `contest-bounds` and `not-strict`. A bad argument gives
 * `invalid-argument`.
 * @example
 * ```js
 * parseMatch("2\n1 2\n2 1\n1R 1L\n2U 1D\n").goorm; // => { row: 0, col: 1 }
 * parseMatch("2\n1 2\n2 1\n1R 1L\n3U 1D\n"); // throws bad-count
 * ```
 */
export function parseMatch(input: string | Uint8Array, options: ParseOptions = {}): Match {
  assertObject("options", options);
  const match = readCleanMatch(input) ?? readMatch(input);
  if (options.strict) {
    assertContestSize({ rows: match.board.size, cols: match.board.size }, 3, CONTEST_SIDE);
    assertExactText(input, formatMatch(match));
  }
  return match;
}

/**
 * Writes a match as the contest's input.
 *
 * Takes O(cells) time and memory.
 *
 * @param match A board and both starts. The starts count from 0 here, and from 1 in the text.
 * @throws {@link GridError} `off-grid` if a start is not on the board. A malformed board gives
 * `bad-count`, `unknown-letter` or `too-large`, and any other bad argument `invalid-argument`.
 * @example
 * ```js
 * formatMatch(parseMatch("2\n1,2\n2,1\n1r,1l\n2u,1d")); // => "2\n1 2\n2 1\n1R 1L\n2U 1D\n"
 * ```
 */
export function formatMatch(match: Match): string {
  assertMatch(match);
  const { size, counts, directions } = match.board;
  const bytes = new Uint8Array(counts.length * (`${size}`.length + 2));
  let at = 0;
  for (let index = 0; index < counts.length; index++) {
    const digits = `${counts[index]}`;
    for (let digit = 0; digit < digits.length; digit++) bytes[at++] = digits.charCodeAt(digit);
    bytes[at++] = directions[index];
    bytes[at++] = (index + 1) % size === 0 ? LINE_FEED : SPACE;
  }
  const starts = [match.goorm, match.player].map(({ row, col }) => `${row + 1} ${col + 1}\n`);
  return `${size}\n${starts.join("")}${bytesToString(bytes.subarray(0, at))}`;
}
