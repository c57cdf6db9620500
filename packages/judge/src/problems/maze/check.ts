import { describePosition, positionOf } from "@grid/grid-io/internal/geometry";
import { quote } from "@grid/grid-io/internal/text";
import type { Maze } from "@grid/maze-strategy";
import { isStart, WALL } from "@grid/maze-strategy/internal";
import { type Fault, readAnswerGrid } from "../../answer";

/** Gives the marked maze, if run 1's output did nothing but put stones on empty cells. */
export function checkStones(maze: Maze, output: string): Maze | Fault {
  const marked = readAnswerGrid(output, maze);
  if ("rule" in marked) return marked;
  const index = maze.cells.findIndex((cell, at) =>
    isStart(cell) ? !isStart(marked.cells[at]) : cell !== marked.cells[at],
  );
  if (index < 0) return { ...marked, goal: maze.goal };
  const position = positionOf(index, maze.cols);
  const cell = maze.cells[index];
  const was = isStart(cell) ? "an empty cell" : cell === WALL ? "a wall" : "the goal";
  const now = quote(String.fromCharCode(marked.cells[index]));
  const message = `${describePosition(position)} was ${was} and is now ${now}; the only change allowed is from . to S`;
  return { rule: "changed-cell", message, position };
}
