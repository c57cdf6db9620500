import { formatGrid, type ParseOptions } from "@grid/grid-io";
import { assertObject } from "@grid/grid-io/internal/arguments";
import { positionOf, type Size } from "@grid/grid-io/internal/geometry";
import {
  assertContestSize,
  assertExactText,
  atNumber,
  offsetOfCell,
  Reader,
  readLetterRows,
  readNumberLine,
  skipTitle,
  toSize,
} from "@grid/grid-io/internal/reader";
import {
  ALPHABET,
  assertMaze,
  describeSecondGoal,
  describeUnreachable,
  GOAL,
  type Maze,
} from "./maze";
import { findUnreachable } from "./run-search";

/** Reads the run number and the size, the size alone, or neither. */
function readHeader(reader: Reader): Size | undefined {
  skipTitle(reader, ALPHABET);
  if (!atNumber(reader)) return undefined;
  const first = readNumberLine(reader, "the run number 1, or the size", 1, 2);
  if (!atNumber(reader)) return toSize(reader, first);
  if (first.values.join() !== "1") {
    const message = `found ${first.values.join(" ")}, expected the run number 1 above a maze`;
    reader.fail("bad-header", message, first.offset);
  }
  return toSize(reader, readNumberLine(reader, "the size", 1, 2));
}

/**
 * Reads run 1's input: `1`, the size, then the rows. The run number may be left out, or both it
 * and the size. A rectangle has no header, or `rows cols` for its size. Stones are kept. With
 * `strict`, the maze must be a square of side 2 to 100 with no stones, in the exact format.
 *
 * Takes O(text) time and memory, for up to 25 million cells and 256 MiB of text.
 *
 * @throws {@link GridError} with a line and column: `no-goal`, `multiple-goals`,
 * `unreachable-cell`, or a reading error such as `short-row`.
 * @example
 * ```ts
 * parseMaze("1\n2\n.G\n.#\n").goal; // => { row: 0, col: 1 }
 * parseMaze("G#."); // throws unreachable-cell
 * ```
 */
export function parseMaze(input: string | Uint8Array, options: ParseOptions = {}): Maze {
  assertObject("options", options);
  const reader = new Reader(input);
  const size = readHeader(reader);
  const start = reader.at;
  const grid = readLetterRows(reader, ALPHABET, size);
  const { rows, cols, cells } = grid;
  const failAt = (index: number, code: string, message: string): never =>
    reader.fail(code, message, offsetOfCell(reader, start, index));

  const goal = cells.indexOf(GOAL);
  if (goal < 0) failAt(0, "no-goal", "found no G in the maze, expected exactly one");
  const second = cells.indexOf(GOAL, goal + 1);
  if (second >= 0) failAt(second, "multiple-goals", describeSecondGoal(second, cols));
  const maze = { ...grid, goal: positionOf(goal, cols) };
  const cutOff = findUnreachable(maze);
  if (cutOff >= 0) failAt(cutOff, "unreachable-cell", describeUnreachable(cutOff, cols));

  if (options.strict) {
    assertContestSize(reader, maze, 2, 100);
    if (rows !== cols) {
      reader.fail("contest-bounds", `found the size ${rows} x ${cols}, expected a square`, 0);
    }
    assertExactText(input, formatMaze(maze, { header: true }).replaceAll("S", "."));
  }
  return maze;
}

/**
 * Writes a maze's rows, each ended by a newline, which is run 1's output.
 *
 * Takes O(cells) time and memory.
 *
 * @throws {@link GridError} `unknown-letter`, `no-goal` or `multiple-goals` for a bad hand-built maze.
 * @example
 * ```ts
 * const maze = parseMaze("G#\n..");
 * formatMaze(maze); // => "G#\n..\n"
 * formatMaze(maze, { header: true }); // => "1\n2\nG#\n..\n"
 * ```
 */
export function formatMaze(
  maze: Maze,
  options: {
    /** Writes run 1's input instead. A rectangle's size is written as `rows cols`. */
    readonly header?: boolean;
  } = {},
): string {
  assertMaze(maze);
  assertObject("options", options);
  const { rows, cols } = maze;
  const header = rows === cols ? `1\n${rows}\n` : `1\n${rows} ${cols}\n`;
  return (options.header ? header : "") + formatGrid(maze);
}
