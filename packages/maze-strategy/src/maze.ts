import { type Grid, GridError, type Position } from "@grid/grid-io";
import {
  assertGrid,
  assertPosition,
  rejectLetter,
  rejectPosition,
} from "@grid/grid-io/internal/arguments";
import { describePosition, indexOf, positionOf } from "@grid/grid-io/internal/geometry";

/**
 * A grid of `.` (empty), `#` (wall), `S` (empty, with a stone) and exactly one `G` (the goal).
 * It may be a rectangle.
 *
 * @example
 * ```ts
 * const maze: Maze = parseMaze(".#\n.G");
 * maze.goal; // => { row: 1, col: 1 }
 * ```
 */
export interface Maze extends Grid {
  /** Where the `G` is. */
  readonly goal: Position;
}

export const EMPTY = 46;
export const WALL = 35;
export const GOAL = 71;
export const STONE = 83;
export const ALPHABET = ".#GS";

/** Whether a walker can start on a cell, which is also whether a stone may lie there. */
export function isStart(cell: number): boolean {
  return cell === EMPTY || cell === STONE;
}

export function withoutStones(maze: Maze): Maze {
  return { ...maze, cells: maze.cells.map((cell) => (cell === STONE ? EMPTY : cell)) };
}

export function describeSecondGoal(index: number, cols: number): string {
  return `found a second G at ${describePosition(positionOf(index, cols))}, expected exactly one`;
}

export function describeUnreachable(index: number, cols: number): string {
  const place = describePosition(positionOf(index, cols));
  return `found no path to the goal from ${place}, expected one from every empty cell`;
}

export function rejectUnreachable(index: number, cols: number): never {
  const position = positionOf(index, cols);
  throw new GridError("unreachable-cell", describeUnreachable(index, cols), { position });
}

/** Checks a maze that may be hand-built, in O(cells). It does not look for paths. */
export function assertMaze(maze: Maze): void {
  assertGrid("maze", maze);
  assertPosition("goal", maze.goal, maze);
  const { cols, cells, goal } = maze;
  const goalIndex = indexOf(goal, cols);
  if (cells[goalIndex] !== GOAL) {
    rejectPosition("no-goal", "goal", goal, "where there is no G");
  }
  // A table, because a branch on wall or floor is mispredicted all over a random maze.
  const isOrdinary = new Uint8Array(256);
  isOrdinary[EMPTY] = isOrdinary[WALL] = isOrdinary[STONE] = 1;
  for (let index = 0; index < cells.length; index++) {
    if (isOrdinary[cells[index]] === 1 || index === goalIndex) continue;
    if (cells[index] !== GOAL) rejectLetter(maze, index, "one of . # G S");
    const position = positionOf(index, cols);
    throw new GridError("multiple-goals", describeSecondGoal(index, cols), { position });
  }
}
