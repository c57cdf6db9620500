// What a click or a drag does to a maze.
import { isGridError, type Position } from "@grid/grid-io";
import { describePosition, indexOf, samePosition } from "@grid/grid-io/internal/geometry";
import { createMaze, type Maze } from "@grid/maze-strategy";
import { EMPTY, GOAL, isStart, STONE, WALL } from "@grid/maze-strategy/internal";
import { attempt } from "./definition";
import { type MazeShown, type MazeState, toInput, validStart } from "./maze-state";

export interface Drag {
  /** What was shown when the drag began. */
  readonly outset: MazeShown;
  /** What its first cell held. A drag goes on as it began: adding, or removing. */
  readonly first: number;
}

/** The changes to make, and what to say of them, such as why a cell was left alone. */
export type Outcome = Partial<MazeState> & { notice?: string };
type Tool = (cells: readonly Position[], shown: MazeShown, drag: Drag) => Outcome;

function isConnected(maze: Maze): boolean {
  const isWall = (row: number, col: number): boolean => maze.cells[row * maze.cols + col] === WALL;
  return !isGridError(attempt(() => createMaze({ ...maze, isWall })));
}

const wall: Tool = (crossed, { own }, { first }) => {
  const maze = { ...own, cells: own.cells.slice() };
  let notice: string | undefined;
  for (const cell of crossed) {
    const index = indexOf(cell, maze.cols);
    const old = maze.cells[index];
    if (old === GOAL && first !== WALL) notice = "The goal cannot be a wall.";
    if (first === WALL ? old !== WALL : !isStart(old)) continue;
    maze.cells[index] = first === WALL ? EMPTY : WALL;
    if (isConnected(maze)) continue;
    maze.cells[index] = old;
    notice = `Not changed at ${describePosition(cell)}, because that would split the maze.`;
  }
  const isChanged = maze.cells.some((cell, index) => cell !== own.cells[index]);
  return { ...(isChanged && { input: toInput(maze) }), notice };
};

function describeTakeover(own: Maze): string {
  return own.cells.includes(STONE)
    ? "Your own stones were replaced by ours, with this change. Undo brings them back."
    : "Our stones are now yours, with this change.";
}

/** It edits the stones that are shown, so a change to ours makes them the reader's own. */
const stone: Tool = (crossed, { maze }, { first, outset }) => {
  const cells = maze.cells.slice();
  const floor = crossed.map((cell) => indexOf(cell, maze.cols)).filter((at) => isStart(cells[at]));
  if (floor.length === 0) return { notice: "A stone can lie only on an empty cell." };
  for (const index of floor) cells[index] = first === STONE ? EMPTY : STONE;
  const notice = outset.maze === outset.own ? undefined : describeTakeover(outset.own);
  return { input: toInput({ ...maze, cells }), stones: "mine", notice };
};

const start: Tool = (crossed, { maze }) => {
  const cell = crossed[crossed.length - 1];
  return isStart(maze.cells[indexOf(cell, maze.cols)])
    ? { start: cell }
    : { notice: "The walker can start only on an empty cell." };
};

/** It starts over from the maze before the drag, so whatever the goal crosses is left as it was. */
const goal: Tool = (crossed, shown, { outset: { own } }) => {
  const cell = crossed[crossed.length - 1];
  const cells = own.cells.slice();
  if (cells[indexOf(cell, own.cols)] === WALL) return { notice: "The goal cannot be on a wall." };
  if (samePosition(cell, shown.own.goal)) return {};
  cells[indexOf(own.goal, own.cols)] = EMPTY;
  cells[indexOf(cell, own.cols)] = GOAL;
  return { input: toInput({ ...own, cells, goal: cell }) };
};

/** What to say if an edit has left the reader's start on a wall, on the goal or off the maze. */
export function describeLostStart({ start }: MazeShown, { own }: MazeShown): string | undefined {
  if (!start || validStart(own, start)) return undefined;
  return `The start was removed, since ${describePosition(start)} is no longer an empty cell.`;
}

export const TOOLS: Record<MazeState["tool"], Tool> = { wall, stone, start, goal };
