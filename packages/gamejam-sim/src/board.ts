import { type Direction, GridError, type Position } from "@grid/grid-io";
import {
  assertObject,
  assertPosition,
  assertRowLength,
  assertSize,
  assertTypedArray,
  rejectArgument,
  rejectCell,
  rejectLetter,
} from "@grid/grid-io/internal/arguments";
import { DIRECTIONS, positionOf } from "@grid/grid-io/internal/geometry";
import { quote } from "@grid/grid-io/internal/text";

/**
 * A square board that wraps at every edge. A cell is at `row * size + col` in both arrays.
 *
 * @example
 * ```js
 * const { board } = parseMatch("2\n1 1\n2 1\n1R 1L\n2U 1D\n");
 * const at = 1 * board.size + 0;
 * [board.counts[at], String.fromCharCode(board.directions[at])]; // => [2, "U"]
 * ```
 */
export interface Board {
  /** The number of rows and of columns, from 1 to 5,000. */
  readonly size: number;
  /** How many cells each instruction moves, from 1 to `size`. */
  readonly counts: Uint16Array;
  /** Which way each instruction moves, as the ASCII code of `U`, `D`, `L` or `R`. */
  readonly directions: Uint8Array;
}

/**
 * A board and the two players' starts.
 *
 * @example
 * ```js
 * const match = parseMatch("2\n1 1\n2 1\n1R 1L\n2U 1D\n");
 * match.player; // => { row: 1, col: 0 }
 * ```
 */
export interface Match {
  /** The board that both play on, each in a separate game. */
  readonly board: Board;
  /** Where goorm, the first of the two players, starts, counted from 0. */
  readonly goorm: Position;
  /** Where the second player starts, counted from 0. */
  readonly player: Position;
}

export const UP = 85;
export const DOWN = 68;
export const LEFT = 76;
export const RIGHT = 82;

export function createBlankBoard(size: number): Board {
  assertSize({ rows: size, cols: size });
  return { size, counts: new Uint16Array(size * size), directions: new Uint8Array(size * size) };
}

function rejectCount(count: unknown, position: Position, size: number): never {
  rejectCell("bad-count", position, `the count ${quote(count)} at`, `1 to ${size}`);
}

/** Checks a board that may be hand-built, in O(cells). */
export function assertBoard(board: Board): void {
  assertObject("board", board);
  const { size, counts, directions } = board;
  assertSize({ rows: size, cols: size });
  assertTypedArray("board.counts", counts, "Uint16Array", size * size);
  assertTypedArray("board.directions", directions, "Uint8Array", size * size);
  // A table, because branches on the direction are mispredicted all over a random board.
  const isDirection = new Uint8Array(256);
  isDirection[UP] = isDirection[DOWN] = isDirection[LEFT] = isDirection[RIGHT] = 1;
  for (let index = 0; index < counts.length; index++) {
    const count = counts[index];
    if (count < 1 || count > size) rejectCount(count, positionOf(index, size), size);
    if (isDirection[directions[index]] === 0) {
      rejectLetter({ rows: size, cols: size, cells: directions }, index, "one of U D L R");
    }
  }
}

export function assertStart(name: string, start: Position, { size }: Board): void {
  assertPosition(name, start, { rows: size, cols: size });
}

export function assertMatch(match: Match): void {
  assertObject("match", match);
  assertBoard(match.board);
  assertStart("goorm", match.goorm, match.board);
  assertStart("player", match.player, match.board);
}

function assertInstruction(value: unknown, position: Position, size: number): void {
  const reject = (field: string, found: unknown, expected: string): never => {
    const name = `rows[${position.row}][${position.col}]${field}`;
    const message = `${name} is ${quote(found)}, expected ${expected}`;
    throw new GridError("invalid-argument", message, { position });
  };
  if (typeof value !== "object" || !value) reject("", value, "an object");
  const { count, direction } = value as { count: number; direction: Direction };
  if (!Number.isInteger(count) || count < 1 || count > size) rejectCount(count, position, size);
  if (!DIRECTIONS.includes(direction))
    reject(".direction", direction, `one of ${DIRECTIONS.join(", ")}`);
}

/**
 * Builds a board from N rows of N instructions.
 *
 * Takes O(cells) time and memory.
 *
 * @param rows N rows, from the top, of N instructions `{ count, direction }`. `count` is how many
 * cells to move, from 1 to N, and `direction` is `U`, `D`, `L` or `R`.
 * @throws {@link GridError} `bad-count` for a count outside 1 to N, `short-row` or `long-row` if
 * the board is not square, and `too-large` if N is more than 5,000. Any other bad argument gives
 * `invalid-argument`.
 * @example
 * ```js
 * const right = { count: 1, direction: "R" };
 * const board = createBoard([
 *   [right, right],
 *   [right, right],
 * ]);
 * play(board, { row: 0, col: 0 }).score; // => 2
 * ```
 */
export function createBoard(
  rows: readonly (readonly {
    /** How many cells to move, from 1 to N. */
    readonly count: number;
    /** Which way to move. */
    readonly direction: Direction;
  }[])[],
): Board {
  if (!Array.isArray(rows)) rejectArgument("rows", rows, "an array of rows");
  const board = createBlankBoard(rows.length);
  const { size, counts, directions } = board;
  for (let row = 0; row < size; row++) {
    const instructions = rows[row];
    if (!Array.isArray(instructions)) rejectArgument(`rows[${row}]`, instructions, "an array");
    assertRowLength(row, instructions.length, size);
    for (let col = 0; col < size; col++) {
      const instruction = instructions[col];
      assertInstruction(instruction, { row, col }, size);
      const { count, direction } = instruction;
      counts[row * size + col] = count;
      directions[row * size + col] = direction.charCodeAt(0);
    }
  }
  return board;
}
