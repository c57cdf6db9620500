import type { Position } from "@grid/grid-io";
import { generateMaze, type Maze } from "@grid/maze-strategy";
import { isStart } from "@grid/maze-strategy/internal";
import { around, type Cut, hashLines, indicesWhere, mix, range, without } from "@grid/shapes";
import type { Shrinker } from "../../judging";
import { Cutter, movesFrom, SMALLEST } from "./shrink-cutter";
import type { MazeCase } from "./starts";
import type { WalkFailure } from "./two-runs";

/** A failing walk of this many moves may have failed by its length alone. */
const LONG_WALK = 50;
/** One of these turns of a staircase is the longest, whichever way a walker goes first. */
const STAIRCASE_SEEDS = [3, 0, 1, 2];

/** The cells that are not a plain wall, apart from the goal. */
export const findDetail = ({ cells }: Maze): Int32Array =>
  indicesWhere(cells.length, (index) => isStart(cells[index]));

/** Cutting a maze shortens its walks. If length is what matters, a staircase packs it the tightest. */
async function tryLongWalks(shrinker: Shrinker<MazeCase>): Promise<void> {
  const { input, failure } = shrinker;
  const { moves = 0 }: Partial<WalkFailure> = failure;
  if (moves < LONG_WALK) return;
  const staircase = (size: number, seed: number): MazeCase => ({
    ...generateMaze({ rows: size, cols: size, seed, family: "staircase" }),
    aimedStarts: 1,
  });
  const isLongEnough = (size: number): boolean =>
    movesFrom(staircase(size, STAIRCASE_SEEDS[0])).some((count) => count > moves);
  let least = Math.ceil(Math.sqrt(moves));
  while (least < input.rows && !isLongEnough(least)) least++;
  const plans = [
    ...STAIRCASE_SEEDS.map((seed) => [least, seed]),
    [least + 1, 0],
    // For a walker that is never blocked, and so makes one move a cell.
    [Math.ceil(Math.sqrt(1.5 * moves)) + 1, 0],
  ];
  for (const [size, seed] of plans) {
    if (size < input.rows && (await shrinker.offer(staircase(size, seed)))) return;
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

function cutDetail(shrinker: Shrinker<MazeCase>): Cut<MazeCase> {
  const cutter = new Cutter(shrinker);
  const items = findDetail(cutter.maze);
  return { items, without: (from, to) => cutter.wall(items.subarray(from, to)) };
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
