import type { Position } from "@grid/grid-io";
import { describePosition, isInside } from "@grid/grid-io/internal/geometry";
import {
  createLetterTable,
  createReader,
  describe,
  EMPTY_FIELD,
  expectEnd,
  fail,
  failOnLetter,
  failOnLongRow,
  failOnShortRow,
  findEmptyField,
  type Input,
  matchHeader,
  MAX_CELLS,
  nextLine,
  offsetOf,
  type Reader,
  readNumberLine,
  skipTitle,
  toBytes,
  toSize,
  toUnmarkedBytes,
} from "@grid/grid-io/internal/reader";
import { CARRIAGE_RETURN, LINE_FEED, SPACE, TAB } from "@grid/grid-io/internal/text";
import { type Board, createBlankBoard, type Match } from "./board";

const COMMA = 44;
const ZERO = 48;
const SEMICOLON = 59;
const LETTERS = "UDLR";
const CLEAN_HEADER = /^(\d+)\r?\n(\d+) (\d+)\r?\n(\d+) (\d+)\r?\n/;

/**
 * Copies a row's instructions, and the spaces around them, from `start` up to the first fault.
 * Returns where it stopped. The row is whole if its last count is no longer 0.
 */
function copyRow(
  bytes: Uint8Array,
  start: number,
  table: Uint8Array,
  board: Board,
  row: number,
): number {
  const { size, counts, directions } = board;
  const { length } = bytes;
  let taken = start;
  let count = 0;
  for (let at = start, index = row * size, end = index + size; at < length; at++) {
    const byte = bytes[at];
    if (byte >= ZERO && byte <= ZERO + 9) {
      count = count * 10 + byte - ZERO;
      if (count > size) break;
    } else if (byte === SPACE && at === taken) {
      taken++;
    } else {
      const direction = table[byte];
      const next = at + 1 < length ? bytes[at + 1] : LINE_FEED;
      if (count === 0 || direction === 0 || index === end) break;
      if (next === SPACE) at++;
      else if (next !== LINE_FEED && next !== CARRIAGE_RETURN) break;
      counts[index] = count;
      directions[index++] = direction;
      count = 0;
      taken = at + 1;
    }
  }
  return taken;
}

/** The fast path: gives nothing unless the text is plainly right, with only spaces and LF or CRLF. */
export function readCleanMatch(input: Input): Match | undefined {
  const bytes = toUnmarkedBytes(input);
  const [header, ...words] = matchHeader(bytes, CLEAN_HEADER);
  const [size, ...starts] = words.map(Number);
  const fits = size * size <= Math.min(MAX_CELLS, bytes.length);
  if (!fits || starts.some((place) => place < 1 || place > size)) return undefined;
  const board = createBlankBoard(size);
  const table = createLetterTable(LETTERS);
  let at = header.length;
  for (let row = 0; row < size; row++) {
    const end = (at = copyRow(bytes, at, table, board, row));
    while (at < bytes.length && (bytes[at] === LINE_FEED || bytes[at] === CARRIAGE_RETURN)) at++;
    if (board.counts[(row + 1) * size - 1] === 0 || (at === end && at < bytes.length))
      return undefined;
  }
  const [goorm, player] = [0, 2].map((at) => ({ row: starts[at] - 1, col: starts[at + 1] - 1 }));
  return at < bytes.length ? undefined : { board, goorm, player };
}

function readStart(reader: Reader, name: string, size: number): Position {
  const [offset, row, col] = readNumberLine(reader, `${name}'s start, a row and a column`, 2);
  const start = { row: row - 1, col: col - 1 };
  if (!isInside(start, { rows: size, cols: size })) {
    const message = `found ${name}'s start at ${describePosition(start)}, expected both from 1 to ${size}`;
    fail(reader, "off-grid", message, offset, start);
  }
  return start;
}

/** Says why `copyRow` stopped at an index of the line, before the cell at `position`. */
function failOnInstruction(reader: Reader, index: number, position: Position, size: number): never {
  const offset = offsetOf(reader, index);
  if (index === reader.line.length) failOnShortRow(reader, position, size);
  if (position.col === size) failOnLongRow(reader, offset, position);
  const [, digits, letter] = /^(\d*)([udlr]?)/i.exec(reader.line.slice(index)) as string[];
  if (!digits || (letter && (+digits < 1 || +digits > size))) {
    const expected = `a count from 1 to ${size}${digits ? "" : ", then U, D, L or R"}`;
    fail(
      reader,
      "bad-count",
      `found ${describe(reader, offset)}, expected ${expected}`,
      offset,
      position,
    );
  }
  const expected = letter ? "a blank after the instruction" : "U, D, L or R after the count";
  failOnLetter(reader, index + digits.length + letter.length, expected, position);
}

/** The bytes of a line, with a space for each separator. */
function withSpaces(line: string): Uint8Array {
  const bytes = toBytes(line);
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] === TAB || bytes[at] === COMMA || bytes[at] === SEMICOLON) bytes[at] = SPACE;
  }
  return bytes;
}

function readBoard(reader: Reader, size: number): Board {
  const board = createBlankBoard(size);
  const table = createLetterTable(LETTERS);
  let row = 0;
  for (; row < size && reader.line; row++, nextLine(reader)) {
    const { line } = reader;
    const positionAt = (index: number): Position => ({
      row,
      col: line.slice(0, index).match(/[^ \t,;]+/g)?.length ?? 0,
    });
    const empty = findEmptyField(line);
    if (empty >= 0)
      fail(reader, "empty-field", EMPTY_FIELD, offsetOf(reader, empty), positionAt(empty));
    const end = copyRow(withSpaces(line), 0, table, board, row);
    if (end < line.length || board.counts[(row + 1) * size - 1] === 0) {
      failOnInstruction(reader, end, positionAt(end), size);
    }
  }
  expectEnd(reader, row, size, `0123456789${LETTERS}`);
  return board;
}

/** Reads a match as people save it, or says what is wrong with it. */
export function readMatch(input: Input): Match {
  const reader = createReader(input, LETTERS);
  skipTitle(reader);
  const size = toSize(reader, readNumberLine(reader, "one number, the size", 1)).rows;
  const goorm = readStart(reader, "goorm", size);
  const player = readStart(reader, "the player", size);
  return { board: readBoard(reader, size), goorm, player };
}
