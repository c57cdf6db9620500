import type { Position } from "@grid/grid-io";
import { positionOf } from "@grid/grid-io/internal/geometry";
import {
  createMaze,
  generateMaze,
  type Maze,
  placeStones,
  verifyAllStarts,
} from "@grid/maze-strategy";
import { isStart, WALL } from "@grid/maze-strategy/internal";
import type { Cut, Shrinker } from "../../judging";
import { hashLines, mix } from "../../shrinking/hash";
import {
  around,
  indicesWhere,
  overwrite,
  range,
  selectCells,
  type Selection,
  selectPosition,
  without,
} from "../../shrinking/select-cells";
import type { MazeCase } from "./starts";

const SMALLEST = 2;
/** A failing walk of this many moves may have failed by its length alone. */
const LONG_WALK = 50;
/** One of these turns of a staircase is the longest, whichever way a walker goes first. */
const STAIRCASE_SEEDS = [3, 0, 1, 2];

/** The cells that are not a plain wall, apart from the goal. */
export const findDetail = ({ cells }: Maze): Int32Array =>
  indicesWhere(cells.length, (index) => isStart(cells[index]));

const movesFrom = (maze: Maze): Int32Array => verifyAllStarts(placeStones(maze)).moves;

function rebuild(size: number, cells: Uint8Array, goal: Position, suspect?: Position): MazeCase {
  const isWall = (row: number, col: number): boolean => cells[row * size + col] === WALL;
  return { ...createMaze({ rows: size, cols: size, goal, isWall, unreachable: "wall" }), suspect };
}

/** The cuts of one failing maze. If the goal is not kept, it moves to the kept cell closest to it. */
class Cutter {
  private readonly moves: Int32Array;
  readonly maze: Maze;
  readonly start?: Position;
  readonly fault: Position;

  constructor({ input, failure }: Shrinker<MazeCase>) {
    this.maze = input;
    this.start = failure.start;
    this.fault = failure.position ?? failure.start ?? input.goal;
    this.moves = movesFrom(input);
  }

  /** A smaller maze of the selected cells. */
  select(kept: Selection): MazeCase | undefined {
    const { maze, start } = this;
    const size = kept.rows.length;
    const goal = this.findGoal(kept);
    if (size < SMALLEST || !goal) return undefined;
    const cells = selectCells(maze.cells, maze.cols, kept, new Uint8Array(size * size));
    return rebuild(size, cells, selectPosition(goal, kept), start && selectPosition(start, kept));
  }

  /** A maze with walls on all but the selected cells. No cell moves, in case its place matters. */
  isolate(kept: Selection): MazeCase | undefined {
    const { maze, start } = this;
    const goal = this.findGoal(kept);
    const cells = new Uint8Array(maze.cells.length).fill(WALL);
    for (const row of kept.rows) {
      for (const col of kept.cols) cells[row * maze.cols + col] = maze.cells[row * maze.cols + col];
    }
    return goal && rebuild(maze.rows, cells, goal, start);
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

/** Cutting a maze shortens its walks. If length is what matters, a staircase packs it the tightest. */
async function tryLongWalks(shrinker: Shrinker<MazeCase>): Promise<void> {
  const { input, failure } = shrinker;
  const { moves = 0 } = failure;
  if (moves < LONG_WALK) return;
  const design = (family: string, size: number, seed: number): MazeCase => ({
    ...generateMaze({ rows: size, cols: size, seed, family }),
    aimedStarts: 1,
  });
  let least = Math.ceil(Math.sqrt(moves));
  const longest = (): number =>
    movesFrom(design("staircase", least, STAIRCASE_SEEDS[0])).reduce((a, b) => Math.max(a, b));
  while (least < input.rows && longest() <= moves) least++;
  const plans: [string, number, number][] = [
    ...STAIRCASE_SEEDS.map((seed): [string, number, number] => ["staircase", least, seed]),
    ["staircase", least + 1, 0],
    // For a walker that is never blocked, and so gains less from turns.
    ["staircase", Math.ceil(Math.sqrt(1.5 * moves)) + 1, 0],
  ];
  for (const plan of plans) {
    if (plan[1] < input.rows && (await shrinker.offer(design(...plan)))) return;
  }
}

/** Tries squares around the fault, the smallest first: cut out, or left in their place. */
async function zoomIn(shrinker: Shrinker<MazeCase>, how: "select" | "isolate"): Promise<void> {
  const cutter = new Cutter(shrinker);
  const { maze, fault } = cutter;
  for (let size = SMALLEST + 1; size < maze.rows; size = Math.ceil(size * 1.5)) {
    const kept = {
      rows: around(fault.row, size, maze.rows),
      cols: around(fault.col, size, maze.rows),
    };
    if (await shrinker.offer(cutter[how](kept))) return;
  }
}

/** Walls off what lies away from the goal, the start and the fault. */
async function wallOff(shrinker: Shrinker<MazeCase>): Promise<void> {
  const cutter = new Cutter(shrinker);
  const { maze, fault, start = fault } = cutter;
  for (let margin = 0; margin < maze.rows; margin = 2 * margin + 1) {
    const near = (axis: keyof Position): number[] => {
      const lines = [maze.goal[axis], start[axis], fault[axis]];
      return range(
        Math.max(0, Math.min(...lines) - margin),
        Math.min(maze.rows, Math.max(...lines) + margin + 1),
      );
    };
    if (await shrinker.offer(cutter.isolate({ rows: near("row"), cols: near("col") }))) return;
  }
}

/** Drops a range of rows, and as many columns from the same place, the left or the right. */
function cutLines(shrinker: Shrinker<MazeCase>, side: "same" | "left" | "right"): Cut<MazeCase> {
  const cutter = new Cutter(shrinker);
  const { rows: size, cells } = cutter.maze;
  const { rows, cols } = hashLines(cells, size);
  return {
    items: side === "same" ? rows.map((row, line) => mix(mix(0, row), cols[line])) : rows,
    without(from, to) {
      const left = { same: from, left: 0, right: size - (to - from) }[side];
      return cutter.select({
        rows: without(size, from, to),
        cols: without(size, left, left + to - from),
      });
    },
  };
}

function cutDetail({ input, failure }: Shrinker<MazeCase>): Cut<MazeCase> {
  const items = findDetail(input);
  return {
    items,
    without: (from, to) =>
      rebuild(
        input.rows,
        overwrite(input.cells, items.subarray(from, to), WALL),
        input.goal,
        failure.start,
      ),
  };
}

export async function shrinkMaze(shrinker: Shrinker<MazeCase>): Promise<void> {
  const { input } = shrinker;
  await tryLongWalks(shrinker);
  await zoomIn(shrinker, "select");
  await wallOff(shrinker);
  for (const side of ["same", "left", "right"] as const)
    await shrinker.reduce(() => cutLines(shrinker, side));
  if (shrinker.isSmall && shrinker.input !== input) return;
  await zoomIn(shrinker, "isolate");
  await shrinker.reduce(() => cutDetail(shrinker));
}
