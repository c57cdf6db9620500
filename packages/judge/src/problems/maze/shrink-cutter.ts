import type { Position } from "@grid/grid-io";
import { positionOf } from "@grid/grid-io/internal/geometry";
import { createMaze, type Maze, placeStones, verifyAllStarts } from "@grid/maze-strategy";
import { WALL } from "@grid/maze-strategy/internal";
import { overwrite, selectCells, type Selection, selectPosition } from "@grid/shapes";
import type { Shrinker } from "../../judging";
import { checkStones } from "./check";
import { hasSuspects, type MazeCase } from "./starts";

export const SMALLEST = 2;

export const movesFrom = (maze: Maze): Int32Array => verifyAllStarts(placeStones(maze)).moves;

/** The cuts of one failing maze. If the goal is not kept, it moves to the kept cell closest to it. */
export class Cutter {
  private readonly moves: Int32Array;
  private readonly blamesStones: boolean;
  readonly maze: Maze;
  readonly start?: Position;
  readonly fault: Position;

  constructor({ input, failure }: Shrinker<MazeCase>) {
    this.maze = input;
    this.start = failure.start;
    this.fault = failure.position ?? failure.start ?? input.goal;
    this.moves = movesFrom(input);
    const marked = checkStones(input, failure.runs[0].output);
    this.blamesStones = failure.verdict === "WA" && !("rule" in marked) && hasSuspects(marked);
  }

  /** A smaller maze of the selected cells. */
  select(kept: Selection): MazeCase | undefined {
    const { maze, start } = this;
    const size = kept.rows.length;
    const goal = this.findGoal(kept);
    if (size < SMALLEST || !goal) return undefined;
    const cells = selectCells(maze.cells, maze.cols, kept, new Uint8Array(size * size));
    return this.rebuild(
      size,
      cells,
      selectPosition(goal, kept),
      start && selectPosition(start, kept),
    );
  }

  /** A maze with walls on all but the selected cells. No cell moves, in case its place matters. */
  isolate(kept: Selection): MazeCase | undefined {
    const { maze, start } = this;
    const goal = this.findGoal(kept);
    const cells = new Uint8Array(maze.cells.length).fill(WALL);
    for (const row of kept.rows) {
      for (const col of kept.cols) cells[row * maze.cols + col] = maze.cells[row * maze.cols + col];
    }
    return goal && this.rebuild(maze.rows, cells, goal, start);
  }

  /** The maze with walls on some more cells. */
  wall(indices: Int32Array): MazeCase {
    const { rows, cells, goal } = this.maze;
    return this.rebuild(rows, overwrite(cells, indices, WALL), goal, this.start);
  }

  private rebuild(size: number, cells: Uint8Array, goal: Position, suspect?: Position): MazeCase {
    const isWall = (row: number, col: number): boolean => cells[row * size + col] === WALL;
    const maze = createMaze({ rows: size, cols: size, goal, isWall, unreachable: "wall" });
    return { ...maze, suspect, blamesStones: this.blamesStones };
  }

  private findGoal({ rows, cols }: Selection): Position | undefined {
    const { maze, moves } = this;
    let goal = -1;
    for (const row of rows) {
      for (const col of cols) {
        const index = row * maze.cols + col;
        if (moves[index] >= 0 && (goal < 0 || moves[index] < moves[goal])) goal = index;
      }
    }
    return goal < 0 ? undefined : positionOf(goal, maze.cols);
  }
}
