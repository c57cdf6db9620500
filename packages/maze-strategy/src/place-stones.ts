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
 * @param maze A maze in which every empty cell has a path to the goal. It is not changed.
 * @returns A copy of the maze, with `S` in each cell that has a stone.
 * @throws {@link GridError} `unreachable-cell` if an empty cell has no path to the goal. A
 * malformed maze gives `unknown-letter`, `no-goal`, `multiple-goals`, `off-grid` or `too-large`,
 * and any other bad argument `invalid-argument`.
 * @example
 * ```js
 * const marked = placeStones(parseMaze("G.#..\n#.#.#\n.....\n.#.#."));
 * toRows(marked); // => ["G.#S.", "#S#S#", ".S...", "S#S#S"]
 * console.log(drawMaze(marked).toText());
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
