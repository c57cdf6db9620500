import { indexOf } from "@grid/grid-io/internal/geometry";
import { writeStones } from "./cell-bits";
import { checkMaze, GOAL, type Maze } from "./maze";
import { assertReachable, searchRuns } from "./run-search";

/**
 * Marks a maze so that {@link createWalker} reaches the goal from every empty cell. Stones that
 * are already there are replaced. Which cells get a stone may differ between releases, but a
 * marked maze works with the walker of every later release.
 *
 * Takes O(cells) time and memory.
 *
 * @throws {@link GridError} `unreachable-cell` if an empty cell has no path to the goal.
 * @example
 * ```ts
 * formatMaze(placeStones(parseMaze("G#\n.."))); // => "G#\nS.\n"
 * ```
 */
export function placeStones(maze: Maze): Maze {
  maze = checkMaze(maze);
  const { rows, cols, goal } = maze;
  const search = searchRuns(maze);
  assertReachable(maze, search);
  const cells = writeStones(maze, search.stones);
  cells[indexOf(goal, cols)] = GOAL;
  return { rows, cols, cells, goal: { row: goal.row, col: goal.col } };
}
