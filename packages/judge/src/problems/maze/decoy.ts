import { indexOf, positionOf } from "@grid/grid-io/internal/geometry";
import { createMaze, type Maze } from "@grid/maze-strategy";

/**
 * Another maze of the same size, with its goal elsewhere. Run 1 is given it between the real run 1
 * and the walks, so whatever a solution keeps outside its stones is about the wrong maze.
 */
export function createDecoy({ rows, cols, goal }: Maze): Maze {
  const cells = rows * cols;
  const farAway = (indexOf(goal, cols) + (cells >> 1) + (cols >> 1)) % cells;
  return createMaze({ rows, cols, goal: positionOf(farAway, cols), isWall: () => false });
}
