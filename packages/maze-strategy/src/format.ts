import { formatGrid, GridError, type ParseOptions } from "@grid/grid-io";
import { assertObject, assertPosition, rejectPosition } from "@grid/grid-io/internal/arguments";
import { indexOf, positionOf } from "@grid/grid-io/internal/geometry";
import {
  assertContestSize,
  assertExactText,
  createReader,
  readCleanRows,
} from "@grid/grid-io/internal/reader";
import { bytesToString, quote } from "@grid/grid-io/internal/text";
import { lettersOf, type MazeLegend, suggestGoal } from "./legend";
import { ALPHABET, checkMaze, GOAL, type Maze, WALL } from "./maze";
import { placeInText, readMazeRows } from "./read-maze";
import { assertReachable, wallOffUnreachable } from "./run-search";

const CLEAN_HEADER = /^(?:1\r?\n)?(\d+)(?: (\d+))?\r?\n/;

/**
 * Reads run 1's input: `1`, the size, then the rows. The run number may be left out, or both it
 * and the size. A rectangle has no header, or `rows cols` for its size. Stones are kept. With
 * `strict`, the maze must be a square of side 2 to 100 with no stones, in the exact format.
 *
 * A {@link MazeLegend} reads other characters too. A line of them is always a row, and regions that
 * are cut off from the goal then become walls.
 *
 * Takes O(text) time and memory, for up to 25 million cells and 256 MiB of text.
 *
 * @param input The text, or a file's bytes: UTF-8, or UTF-16 with a byte-order mark.
 * @param options `strict`, and a legend: `wall`, `floor` and `goal`. By default, text is read as
 * people save it, and the cells are `.`, `#`, `S` and `G`.
 * @returns The maze. `walledOff` is present only with a legend, and counts the empty cells that
 * became walls because they had no path to the goal.
 * @throws {@link GridError} `no-goal`, `multiple-goals`, `unreachable-cell`, or a reading error
 * such as `short-row` or `bad-encoding`, with a line and column. An input past the limits gives
 * `too-large`. With `strict`, also `contest-bounds` and `not-strict`. A bad `goal` position gives
 * `off-grid` or `on-wall`, and any other bad argument `invalid-argument`.
 * @example
 * ```js
 * parseMaze("1\n2\n.G\n.#\n").goal; // => { row: 0, col: 1 }
 * parseMaze("G#."); // throws unreachable-cell
 * const legend = { wall: "+-|", floor: " ", goal: "E" };
 * const drawn = parseMaze("+-+-+\n|E  |\n+ +-+", legend);
 * formatMaze(drawn); // => "#####\n#G..#\n#.###\n"
 * ```
 */
export function parseMaze(
  input: string | Uint8Array,
  options: ParseOptions & MazeLegend = {},
): Maze & {
  /** With a legend, how many empty cells became walls because they had no path to the goal. */
  readonly walledOff?: number;
} {
  assertObject("options", options);
  const { goal: named, strict } = options;
  const letters = lettersOf(options);
  const grid =
    (letters.size === 0 && readCleanRows(input, ALPHABET, CLEAN_HEADER)) ||
    readMazeRows(createReader(input, ALPHABET, letters));
  const { rows, cols, cells } = grid;

  let goal = cells.indexOf(GOAL);
  if (named !== undefined && typeof named !== "string") {
    assertPosition("goal", named, grid);
    goal = indexOf(named, cols);
    if (cells[goal] === WALL) rejectPosition("on-wall", "goal", named, "on a wall");
    cells[goal] = GOAL;
  }
  const maze = { ...grid, goal: positionOf(goal, cols) };
  try {
    if (goal < 0)
      throw new GridError(
        "no-goal",
        `found no ${quote(named ?? "G")} in the maze, expected exactly one`,
      );
    checkMaze(maze);
    if (letters.size > 0 || named) Object.assign(maze, { walledOff: wallOffUnreachable(maze) });
    else assertReachable(maze);
  } catch (error) {
    const fault = error as GridError;
    const reader = createReader(input, ALPHABET, letters);
    placeInText(fault, reader, (rowsText) => suggestGoal(fault.code, rowsText, options));
  }

  if (strict) {
    assertContestSize(maze, 2, 100, true);
    const lines = bytesToString(cells).replace(new RegExp(`.{${cols}}`, "g"), "$&\n");
    assertExactText(input, `1\n${rows}\n${lines.replaceAll("S", ".")}`);
  }
  return maze;
}

/**
 * Writes a maze's rows, each ended by a newline, which is run 1's output.
 *
 * Takes O(cells) time and memory.
 *
 * @param maze The maze to write, with any stones. Its paths are not checked.
 * @throws {@link GridError} `unknown-letter`, `no-goal`, `multiple-goals`, `off-grid` or
 * `too-large` for a malformed maze. Any other bad argument gives `invalid-argument`.
 * @example
 * ```js
 * const maze = parseMaze("G#\n..");
 * formatMaze(maze); // => "G#\n..\n"
 * formatMaze(maze, { header: true }); // => "1\n2\nG#\n..\n"
 * ```
 */
export function formatMaze(
  maze: Maze,
  options: {
    /**
     * Puts `1` and the size first, which makes it run 1's input. A rectangle's is `rows cols`. The
     * default is `false`.
     */
    readonly header?: boolean;
  } = {},
): string {
  checkMaze(maze);
  assertObject("options", options);
  const { rows, cols } = maze;
  const header = rows === cols ? `1\n${rows}\n` : `1\n${rows} ${cols}\n`;
  return (options.header ? header : "") + formatGrid(maze);
}
