import type { Position } from "@grid/grid-io";
import { positionOf } from "@grid/grid-io/internal/geometry";
import { isStart, type Maze } from "./maze";
import { verifyAllStarts } from "./verify-all-starts";

/**
 * The first start from which our walker fails, or else the first with the longest walk. Nothing
 * if the goal is the only open cell.
 */
export function findWorstStart(
  maze: Maze,
  moves = verifyAllStarts(maze).moves,
): Position | undefined {
  let worst = -1;
  for (let index = 0; index < moves.length; index++) {
    if (!isStart(maze.cells[index])) continue;
    if (moves[index] < 0) return positionOf(index, maze.cols);
    if (worst < 0 || moves[index] > moves[worst]) worst = index;
  }
  return worst < 0 ? undefined : positionOf(worst, maze.cols);
}
