// The structures that a grid is painted with.
import {
  createRandom,
  drawBraid,
  drawRooms,
  drawTree,
  isStaircaseWall,
  type Random,
} from "@grid/grid-io/internal/generators";
import type { Size } from "@grid/grid-io/internal/geometry";
import { mix } from "../hash";

/** Says which cells are not the background. */
type Mask = (row: number, col: number) => boolean;

/** Gives 32 random bits for each index. It is many times faster than `random`. */
export function createNoise(random: Random): (index: number) => number {
  const seed = random(2 ** 32);
  return (index) => mix(mix(mix(seed, index), 1), 2) >>> 0;
}

function scatter({ cols }: Size, random: Random, percent = 5 + random(91)): Mask {
  const noise = createNoise(random);
  return (row, col) => noise(row * cols + col) / 2 ** 32 < percent / 100;
}

export const TEXTURES = {
  plain: () => () => false,
  full: () => () => true,
  open: (size, random) => scatter(size, random, 1 + random(20)),
  scattered: scatter,
  blobs(size, random) {
    const side = 2 + random(1 + (Math.min(size.rows, size.cols) >> 2));
    const [blocks, ragged] = [scatter(size, random, 30 + random(40)), scatter(size, random, 25)];
    const blockOf = (line: number, shift: boolean): number =>
      Math.floor((line + Number(shift)) / side);
    return (row, col) => blocks(blockOf(row, ragged(row, col)), blockOf(col, ragged(row + 1, col)));
  },
  maze(size, random) {
    const drawWalls = [drawTree, drawBraid, drawRooms][random(3)];
    const cells = drawWalls(size, { floor: 0, wall: 1 }, createRandom(random(2 ** 32)));
    return (row, col) => cells[row * size.cols + col] === 1;
  },
  /** These two lead from the first cell to the last. */
  corridor: (size) => (row, col) => isStaircaseWall(row, col, size),
  serpentine:
    ({ rows, cols }) =>
    (row, col) =>
      row % 2 === 1 && row < rows - 1 && col !== (row % 4 === 1 ? cols - 1 : 0),
  /** This one leads from the first cell to the middle. */
  spiral:
    ({ rows, cols }) =>
    (row, col) => {
      const ring = Math.min(row, col, rows - 1 - row, cols - 1 - col);
      // Each ring changes sides just below its first corner, which joins the way to the next one.
      return (ring % 2 === 1) !== (col === ring && row === ring + 1);
    },
  stripes(_, random) {
    const [down, across] = [
      [1, 0],
      [0, 1],
      [1, 1],
    ][random(3)];
    const period = 2 + random(3);
    const phase = random(period);
    return (row, col) => (row * down + col * across) % period === phase;
  },
} satisfies Record<string, (size: Size, random: Random) => Mask>;

export type Texture = keyof typeof TEXTURES;

export const WINDING: readonly Texture[] = ["corridor", "serpentine", "spiral"];

/** Gives the cell whose value a cell copies. */
export function createSymmetry(
  { rows, cols }: Size,
  random: Random,
): (row: number, col: number) => number {
  const top = (row: number): number => Math.min(row, rows - 1 - row);
  const left = (col: number): number => Math.min(col, cols - 1 - col);
  const halfTurn = (row: number, col: number): number =>
    Math.min(row * cols + col, rows * cols - 1 - (row * cols + col));
  const symmetries: Record<string, (row: number, col: number) => number> = {
    sideways: (row, col) => row * cols + left(col),
    upsideDown: (row, col) => top(row) * cols + col,
    bothMirrors: (row, col) => top(row) * cols + left(col),
    halfTurn,
    ...(rows === cols && {
      transposed: (row, col) => Math.min(row * cols + col, col * cols + row),
      quarterTurn: (row, col) => Math.min(halfTurn(row, col), halfTurn(col, cols - 1 - row)),
    }),
  };
  const choices = Object.values(symmetries);
  return choices[random(choices.length)];
}
