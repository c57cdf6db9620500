import type { Position } from "@grid/grid-io";
import { indexOf, positionOf } from "@grid/grid-io/internal/geometry";
import { createMaze, generateMaze, placeStones, verifyAllStarts } from "@grid/maze-strategy";
import { WALL } from "@grid/maze-strategy/internal";
import type { Shrinker } from "../../judging";
import {
  range,
  selectCells,
  type Selection,
  selectPosition,
  without,
} from "../../shrinking/select-cells";
import type { MazeCase } from "./starts";

const SMALLEST = 2;

function rebuild(size: number, cells: Uint8Array, goal: Position, start?: Position): MazeCase {
  const isWall = (row: number, col: number): boolean => cells[row * size + col] === WALL;
  return {
    ...createMaze({ rows: size, cols: size, goal, isWall, unreachable: "wall" }),
    suspect: start,
  };
}

/** If the goal is not kept, it moves to the kept cell that was closest to it. */
function select(
  { input, failure }: Shrinker<MazeCase>,
  selection: Selection,
): MazeCase | undefined {
  const size = selection.rows.length;
  if (size < SMALLEST) return undefined;
  const cells = selectCells(input.cells, input.cols, selection, new Uint8Array(size * size));
  const { moves } = verifyAllStarts(placeStones(input));
  let [goal, closest] = [0, Infinity];
  cells.forEach((cell, index) => {
    const { row, col } = positionOf(index, size);
    const distance =
      moves[indexOf({ row: selection.rows[row], col: selection.cols[col] }, input.cols)];
    if (cell !== WALL && distance < closest) [goal, closest] = [index, distance];
  });
  return rebuild(
    size,
    cells,
    positionOf(goal, size),
    failure.start && selectPosition(failure.start, selection),
  );
}

/** Cutting a maze shortens its walks. If length is what matters, a corridor packs it the tightest. */
async function tryCorridor(shrinker: Shrinker<MazeCase>): Promise<void> {
  const { input, failure } = shrinker;
  const size = Math.ceil(Math.sqrt(2 * (failure.moves ?? 0))) + 1;
  if (size < SMALLEST || size >= input.rows) return;
  await shrinker.offer(generateMaze({ rows: size, cols: size, seed: 0, family: "corridor" }));
}

/** Tries squares around the place of the fault, the smallest first. */
async function zoomIn(shrinker: Shrinker<MazeCase>): Promise<void> {
  const { input, failure } = shrinker;
  const { row, col } = failure.position ?? failure.start ?? input.goal;
  for (let size = SMALLEST + 1; size < input.rows; size = Math.ceil(size * 1.5)) {
    const around = (middle: number): number[] => {
      const first = Math.max(0, Math.min(input.rows - size, middle - (size >> 1)));
      return range(first, first + size);
    };
    if (await shrinker.offer(select(shrinker, { rows: around(row), cols: around(col) }))) return;
  }
}

/** Walls off what lies away from the goal and the fault. No cell moves, in case its place matters. */
async function wallOff(shrinker: Shrinker<MazeCase>): Promise<void> {
  const { input, failure } = shrinker;
  const { rows: size, goal } = input;
  const kept = [goal, failure.start ?? goal, failure.position ?? goal];
  for (let margin = 0; margin < size; margin = 2 * margin + 1) {
    const isNear = (cell: Position, axis: keyof Position): boolean =>
      kept.some((point) => cell[axis] >= point[axis] - margin) &&
      kept.some((point) => cell[axis] <= point[axis] + margin);
    const cells = input.cells.map((cell, index) => {
      const position = positionOf(index, size);
      return isNear(position, "row") && isNear(position, "col") ? cell : WALL;
    });
    if (await shrinker.offer(rebuild(size, cells, goal, failure.start))) return;
  }
}

/** Drops a range of rows, and as many columns from the same place, the left or the right. */
async function dropLines(shrinker: Shrinker<MazeCase>): Promise<void> {
  const size = (): number => shrinker.input.rows;
  const placements = [
    (from: number) => from,
    () => 0,
    (_: number, count: number) => size() - count,
  ];
  for (const place of placements) {
    await shrinker.reduce(size, (from, to) => {
      const left = place(from, to - from);
      return select(shrinker, {
        rows: without(size(), from, to),
        cols: without(size(), left, left + to - from),
      });
    });
  }
}

export async function shrinkMaze(shrinker: Shrinker<MazeCase>): Promise<void> {
  await tryCorridor(shrinker);
  await zoomIn(shrinker);
  await wallOff(shrinker);
  await dropLines(shrinker);
  await shrinker.reduce(
    () => shrinker.input.cells.length,
    (from, to) => {
      const { rows, cells, goal } = shrinker.input;
      return rebuild(rows, cells.slice().fill(WALL, from, to), goal, shrinker.failure.start);
    },
  );
}
