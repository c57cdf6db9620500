import type { ParseOptions, Position } from "@grid/grid-io";
import { assertObject } from "@grid/grid-io/internal/arguments";
import { describePosition, isInside } from "@grid/grid-io/internal/geometry";
import {
  assertContestSize,
  assertExactText,
  expectEnd,
  failOnLongRow,
  failOnMissingRow,
  failOnShortRow,
  Reader,
  readNumberLine,
  skipTitle,
  toSize,
} from "@grid/grid-io/internal/reader";
import { bytesToString, LINE_FEED, SPACE, ZERO } from "@grid/grid-io/internal/text";
import {
  assertMatch,
  type Board,
  createBlankBoard,
  DOWN,
  LEFT,
  type Match,
  RIGHT,
  UP,
} from "./board";

const ALPHABET = "0123456789UDLR";

/** For each byte, the direction that it stands for in either case, or 0. */
function createDirectionTable(): Uint8Array {
  const table = new Uint8Array(256);
  for (const direction of [UP, DOWN, LEFT, RIGHT])
    table[direction] = table[direction + 32] = direction;
  return table;
}

function readStart(reader: Reader, name: string, size: number): Position {
  const { values, offset } = readNumberLine(reader, `${name}'s start, a row and a column`, 2);
  const start = { row: values[0] - 1, col: values[1] - 1 };
  if (!isInside(start, { rows: size, cols: size })) {
    const message = `found ${name}'s start at ${describePosition(start)}, expected both from 1 to ${size}`;
    reader.fail("off-grid", message, offset);
  }
  return start;
}

/**
 * The fast path: takes valid instructions that one space follows, up to the cell `end`, and
 * returns the cell that it stopped at. Whatever else stands there is for `readInstruction`.
 */
function copyInstructions(
  reader: Reader,
  table: Uint8Array,
  { size, counts, directions }: Board,
  index: number,
  end: number,
): number {
  const { bytes } = reader;
  let taken = reader.at;
  let count = 0;
  for (let at = taken; index < end && at + 2 < bytes.length; at++) {
    const byte = bytes[at];
    if (byte >= ZERO && byte <= ZERO + 9) {
      count = count * 10 + byte - ZERO;
      if (count > size) break;
    } else {
      const next = bytes[at + 2];
      if (
        count === 0 ||
        table[byte] === 0 ||
        bytes[++at] !== SPACE ||
        next < ZERO ||
        next > ZERO + 9
      )
        break;
      counts[index] = count;
      directions[index++] = table[byte];
      count = 0;
      taken = at + 1;
    }
  }
  reader.at = taken;
  return index;
}

function readInstruction(reader: Reader, table: Uint8Array, board: Board, index: number): void {
  const start = reader.at;
  if (!reader.atDigit()) {
    const message = `found ${reader.describe()}, expected a count from 1 to ${board.size}, then U, D, L or R`;
    reader.fail("bad-count", message);
  }
  const count = reader.readDigits();
  const direction = table[reader.peek()];
  if (direction === 0) reader.failOnLetter("U, D, L or R after the count");
  if (count < 1 || count > board.size) {
    const message = `found ${reader.describe(start)}, expected a count from 1 to ${board.size}`;
    reader.fail("bad-count", message, start);
  }
  reader.at++;
  if (!reader.skipGap() && !reader.atLineEnd())
    reader.failOnLetter("a blank after the instruction");
  board.counts[index] = count;
  board.directions[index] = direction;
}

function readBoard(reader: Reader, size: number): Board {
  const board = createBlankBoard(size);
  const table = createDirectionTable();
  for (let row = 0, index = 0; row < size; row++) {
    if (reader.atEnd()) failOnMissingRow(reader, row, size);
    for (const last = index + size - 1; index <= last; index++) {
      if (reader.atLineEnd()) failOnShortRow(reader, index - row * size, size);
      index = copyInstructions(reader, table, board, index, last);
      readInstruction(reader, table, board, index);
    }
    if (!reader.atLineEnd()) failOnLongRow(reader, size);
    reader.skipBlankLines();
  }
  expectEnd(reader, size, ALPHABET);
  return board;
}

/**
 * Reads a match: N, goorm's start, the player's start, then N rows of instructions such as `12L`.
 * Starts count from 1 in the text and from 0 in the result. With `strict`, N must be from 3 to 200
 * and the text in the exact format.
 *
 * Takes O(text) time and memory, for N up to 5,000 and 256 MiB of text.
 *
 * @throws {@link GridError} with a line and column: `bad-count`, `off-grid` for a start, or a
 * reading error such as `short-row`.
 * @example
 * ```ts
 * parseMatch("2\n1 2\n2 1\n1R 1L\n2U 1D\n").goorm; // => { row: 0, col: 1 }
 * parseMatch("2\n1 2\n2 1\n1R 1L\n3U 1D\n"); // throws bad-count
 * ```
 */
export function parseMatch(input: string | Uint8Array, options: ParseOptions = {}): Match {
  assertObject("options", options);
  const reader = new Reader(input);
  skipTitle(reader, ALPHABET);
  const size = toSize(reader, readNumberLine(reader, "one number, the size", 1));
  const goorm = readStart(reader, "goorm", size.rows);
  const player = readStart(reader, "the player", size.rows);
  const match = { board: readBoard(reader, size.rows), goorm, player };
  if (options.strict) {
    assertContestSize(reader, size, 3, 200);
    assertExactText(input, formatMatch(match));
  }
  return match;
}

/**
 * Writes a match as the contest's input.
 *
 * Takes O(cells) time and memory.
 *
 * @throws {@link GridError} `bad-count`, `unknown-letter` or `off-grid` for a bad hand-built match.
 * @example
 * ```ts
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
