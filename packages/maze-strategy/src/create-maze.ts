import type { Position } from "@grid/grid-io";
import {
  assertFunction,
  assertObject,
  assertOneOf,
  assertPosition,
  assertSize,
} from "@grid/grid-io/internal/arguments";
import { EMPTY, GOAL, type Maze, WALL } from "./maze";
import { assertReachable, wallOffUnreachable } from "./run-search";

/**
 * Builds a maze without stones from a function that tells where the walls are.
 *
 * Takes O(cells) time and memory, for up to 25 million cells.
 *
 * @throws {@link GridError} `unreachable-cell` if an empty cell has no path to the goal, unless
 * `unreachable` is `"wall"`. Also `off-grid` if the goal is outside the maze, and `too-large` past
 * 25 million cells. Any other bad argument gives `invalid-argument`.
 * @example
 * ```js
 * const size = { rows: 5, cols: 7, goal: { row: 0, col: 0 } };
 * createMaze({ ...size, isWall: (row) => row === 2 }); // throws unreachable-cell
 * const isWall = (row, col) => row % 2 === 1 && col % 2 === 1;
 * const maze = createMaze({ ...size, isWall });
 * toRows(maze)[1]; // => ".#.#.#."
 * console.log(drawMaze(maze).toText());
 * ```
 */
export function createMaze(options: {
  /** The number of rows, at least 1. */
  readonly rows: number;
  /** The number of columns, at least 1. */
  readonly cols: number;
  /** The goal, counted from 0. It is open whatever `isWall` would say. */
  readonly goal: Position;
  /**
   * Tells whether the cell at `row` and `col`, counted from 0, is a wall. It is called once for
   * each cell but the goal, row by row.
   */
  readonly isWall: (row: number, col: number) => boolean;
  /** What cells with no path to the goal become: an error, by default, or walls. */
  readonly unreachable?: "error" | "wall";
}): Maze {
  assertObject("options", options);
  const { rows, cols, goal, isWall, unreachable = "error" } = options;
  assertSize(options);
  assertPosition("goal", goal, options);
  assertFunction("isWall", isWall);
  assertOneOf("unreachable", unreachable, ["error", "wall"]);

  const cells = new Uint8Array(rows * cols);
  for (let row = 0, index = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, index++) {
      if (row === goal.row && col === goal.col) cells[index] = GOAL;
      else cells[index] = isWall(row, col) ? WALL : EMPTY;
    }
  }
  const maze = { rows, cols, cells, goal: { row: goal.row, col: goal.col } };
  if (unreachable === "wall") wallOffUnreachable(maze);
  else assertReachable(maze);
  return maze;
}
