import { formatGrid, type Grid, type Position } from "@grid/grid-io";
import { assertObject, assertPosition, rejectPosition } from "@grid/grid-io/internal/arguments";
import { indexOf } from "@grid/grid-io/internal/geometry";
import {
  assertExactText,
  createReader,
  decodeText,
  failOnLine,
  foldToAscii,
  type Input,
  INVISIBLE,
  nextLine,
  offsetOf,
  type Reader,
  readRows,
  toSize,
} from "@grid/grid-io/internal/reader";
import { SPACE } from "@grid/grid-io/internal/text";
import { EMPTY, GOAL, type Maze, WALL } from "./maze";
import { wallOffUnreachable } from "./run-search";

/** Ground and swamp. Here `G` and `S` do not mean goal and stone. */
const PASSABLE = ".GS";
/** Out of bounds, trees, and water, which cannot be entered from ground. */
const BLOCKED = "@OTW";
/** How much of an input is enough to tell a map. */
const HEAD = 512;

/** Reads one header line, and returns the number in it if the pattern captures one. */
function readHeaderLine(reader: Reader, pattern: RegExp, expected: string): number {
  const match = pattern.exec(reader.line.trim());
  if (!match) failOnLine(reader, "bad-header", `"${expected}"`);
  nextLine(reader);
  return Number(match[1]);
}

function readTerrain(input: Input): Grid {
  const reader = createReader(input, PASSABLE + BLOCKED);
  readHeaderLine(reader, /^type\s+octile$/i, "type octile");
  const offset = offsetOf(reader);
  const rows = readHeaderLine(reader, /^height\s+(\d+)$/i, "height H");
  const cols = readHeaderLine(reader, /^width\s+(\d+)$/i, "width W");
  const size = toSize(reader, [offset, rows, cols]);
  readHeaderLine(reader, /^map$/i, "map");
  return readRows(reader, size);
}

/** The first few lines that are not blank. */
function headOf(input: Input): string {
  if (typeof input === "string") return input.trimStart().slice(0, HEAD);
  const start = input.findIndex((byte) => byte > SPACE);
  return decodeText(input.subarray(start, start + HEAD));
}

/** Tells whether a text is meant as a map, even if one of its first two lines is wrong. */
export function isMovingAiMap(input: Input): boolean {
  const head = foldToAscii(headOf(input).replace(INVISIBLE, ""));
  return /^\s*(type\s+octile|type\s.*\s+height\s|height\s+\d+\s+width\s+\d+\s+map)/im.test(head);
}

/**
 * Reads a Moving AI Lab `.map` file as a maze. Ground and swamp become empty cells, and all else
 * becomes walls. So do the regions that are cut off from the goal. With `strict`, the text must be
 * in the exact format, at any size.
 *
 * Takes O(text) time and memory, for up to 25 million cells.
 *
 * @param input The text, or a file's bytes: UTF-8, or UTF-16 with a byte-order mark.
 * @returns The maze. `walledOff` counts the passable cells that became walls because they had no
 * path to the goal.
 * @throws {@link GridError} `bad-header`, `not-strict` with `strict`, or a reading error such as
 * `short-row` or `bad-encoding`, with a line and column. An input past the limits gives
 * `too-large`. Also `off-grid` or `on-wall` for a bad goal. Any other bad argument gives
 * `invalid-argument`.
 * @example
 * ```js
 * const text = "type octile\nheight 1\nwidth 5\nmap\n..T..\n";
 * const maze = parseMovingAiMap(text, { goal: { row: 0, col: 0 } });
 * formatMaze(maze); // => "G.###\n"
 * maze.walledOff; // => 2
 * ```
 */
export function parseMovingAiMap(
  input: string | Uint8Array,
  options: {
    /**
     * Accepts only the exact format, though the last newline may be missing. By default, text is
     * read as people save it.
     */
    readonly strict?: boolean;
    /** The goal, counted from 0, which must be ground or swamp. Maps have no goal of their own. */
    readonly goal: Position;
  },
): Maze & {
  /** How many passable cells became walls because they had no path to the goal. */
  readonly walledOff: number;
} {
  assertObject("options", options);
  const terrain = readTerrain(input);
  const { rows, cols } = terrain;
  if (options.strict) {
    assertExactText(
      input,
      `type octile\nheight ${rows}\nwidth ${cols}\nmap\n${formatGrid(terrain)}`,
    );
  }

  const { goal } = options;
  assertPosition("goal", goal, terrain);
  const translation = new Uint8Array(256).fill(WALL);
  for (const letter of PASSABLE) translation[letter.charCodeAt(0)] = EMPTY;
  const cells = terrain.cells.map((cell) => translation[cell]);
  if (cells[indexOf(goal, cols)] === WALL) {
    rejectPosition("on-wall", "goal", goal, "on a blocked cell, expected a passable one");
  }
  cells[indexOf(goal, cols)] = GOAL;
  const maze = { rows, cols, cells, goal: { row: goal.row, col: goal.col } };
  return { ...maze, walledOff: wallOffUnreachable(maze) };
}
