import type { Grid, Position } from "@grid/grid-io";
import {
  assertGrid,
  assertPosition,
  rejectCell,
  rejectLetter,
  rejectPosition,
} from "@grid/grid-io/internal/arguments";
import { indexOf, positionOf } from "@grid/grid-io/internal/geometry";
import { viewOf } from "./cell-bits";

/**
 * A grid of `.` (empty), `#` (wall), `S` (empty, with a stone) and exactly one `G` (the goal).
 * It may be a rectangle.
 *
 * @example
 * ```js
 * const maze = parseMaze("..#.\nS#G.\n....");
 * maze.goal; // => { row: 1, col: 2 }
 * console.log(drawMaze(maze).toText());
 * ```
 */
export interface Maze extends Grid {
  /** Where the `G` is. If the `G` has been moved, as by `withCell`, every function follows it. */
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

/** Passes over `.`, `#` and `S` four at a time, with no branch on which of them a cell holds. */
function skipOrdinary(cells: Uint8Array, start: number): number {
  const words = viewOf(cells);
  let index = start;
  for (const last = cells.length - 4; index <= last; index += 4) {
    const word = words.getInt32(index, true);
    // Of the three, only a wall has both bit 0 and bit 5, and only a stone has bit 6.
    const walls = Math.imul(word & (word >> 5) & 0x01010101, WALL ^ EMPTY);
    const stones = Math.imul((word >> 6) & 0x01010101, STONE ^ EMPTY);
    if ((word ^ walls ^ stones) !== 0x2e2e2e2e) break;
  }
  return index;
}

/**
 * Checks a maze that may be hand-built, in O(cells), and gives it with `goal` where its `G` now is.
 * It does not look for paths.
 */
export function checkMaze(maze: Maze): Maze {
  assertGrid("maze", maze);
  assertPosition("goal", maze.goal, maze);
  const { cols, cells, goal } = maze;
  if (cells[indexOf(goal, cols)] !== GOAL) {
    const moved = cells.indexOf(GOAL);
    if (moved < 0) rejectPosition("no-goal", "goal", goal, "and the maze has no G");
    return checkMaze({ rows: maze.rows, cols, cells, goal: positionOf(moved, cols) });
  }
  assertLetters(maze, indexOf(goal, cols));
  return maze;
}

function assertLetters(maze: Maze, goalIndex: number): void {
  const { cols, cells } = maze;
  for (let index = 0; index < cells.length; index++) {
    index = skipOrdinary(cells, index);
    if (index === cells.length) return;
    if (isStart(cells[index]) || cells[index] === WALL || index === goalIndex) continue;
    if (cells[index] !== GOAL) rejectLetter(maze, index, "one of . # G S");
    rejectCell("multiple-goals", positionOf(index, cols), "a second G at", "exactly one");
  }
}
