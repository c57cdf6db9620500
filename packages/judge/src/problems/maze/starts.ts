// Chooses which starts to try. This only aims the tests: the verdict comes from the referee alone.
import type { Position } from "@grid/grid-io";
import { createRandom, shuffle } from "@grid/grid-io/internal/generators";
import { indexOf, positionOf } from "@grid/grid-io/internal/geometry";
import { type Maze, placeStones, verifyAllStarts } from "@grid/maze-strategy";
import { EMPTY, isStart, STONE } from "@grid/maze-strategy/internal";

/** What is known about where to start in a maze. */
export interface Aim {
  /** For a shrinking candidate, where its parent's failing start went. */
  readonly suspect?: Position;
  /** Set if the parent's stones looked wrong. Stones that look right then need no walk at all. */
  readonly blamesStones?: boolean;
  /** If this is set, only aimed starts are needed, and no more than this many. */
  readonly aimedStarts?: number;
}

export type MazeCase = Maze & Aim;

/** The contest's largest side. Arrays that are a little too small show in its corners. */
export const FULL_SIDE = 100;
/** A maze with no more starts than this has all of them tried. */
const FEW_STARTS = 25;
const SAMPLE = 4;
/** At least this many starts are left to chance, however many are aimed. */
const LEAST_SAMPLED = 2;

/** Walks every start as if the marks were swapped, or the walker tried down or right first. */
function tryReading(
  marked: Maze,
  swapsMarks: boolean,
  flips: number,
): { failures: number; failing: number } {
  const { rows, cols, cells } = marked;
  const [flipsRows, flipsCols] = [flips & 1, flips & 2];
  const mirror = (index: number): number => {
    const { row, col } = positionOf(index, cols);
    return (flipsRows ? rows - 1 - row : row) * cols + (flipsCols ? cols - 1 - col : col);
  };
  const read = cells.map((_, index) => {
    const cell = cells[mirror(index)];
    return swapsMarks && isStart(cell) ? EMPTY + STONE - cell : cell;
  });
  const goal = positionOf(mirror(indexOf(marked.goal, cols)), cols);
  const { failures, moves } = verifyAllStarts({ rows, cols, cells: read, goal });
  return {
    failures,
    failing: mirror(read.findIndex((cell, index) => isStart(cell) && moves[index] < 0)),
  };
}

/**
 * Most solutions let the stone name an axis. The stones show which axis, but not which way the
 * walker goes first, so this gives a failing start for each way that has one. That finds one bad
 * start among thousands, which no sample would.
 */
function findSuspects(marked: Maze): number[] {
  const [plain, swapped] = [false, true].map((swapsMarks) =>
    [0, 1, 2, 3]
      .map((flips) => tryReading(marked, swapsMarks, flips))
      .sort((a, b) => a.failures - b.failures),
  );
  const likelier = plain[0].failures <= swapped[0].failures ? plain : swapped;
  return likelier.filter(({ failures }) => failures > 0).map(({ failing }) => failing);
}

/** The start with the longest walk for our own strategy. */
function findFarthest(maze: Maze): number {
  const { moves } = verifyAllStarts(placeStones(maze));
  return moves.reduce((best, count, index) => (count > moves[best] ? index : best), 0);
}

function findCorners({ rows, cols, cells }: Maze): number[] {
  const last = cells.length - 1;
  return Math.max(rows, cols) < FULL_SIDE ? [] : [last, last - cols + 1, cols - 1, 0];
}

/** Whether some way of reading the stones as axes fails. */
export const hasSuspects = (marked: Maze): boolean => findSuspects(marked).length > 0;

/** The case's own suspect, the farthest start, then those that look likely to fail. */
export function aimStarts(marked: Maze, { suspect, blamesStones }: Aim = {}): Position[] {
  const { cols, cells } = marked;
  const suspects = findSuspects(marked);
  if (blamesStones && suspects.length === 0) return [];
  const aimed = blamesStones ? suspects : [findFarthest(marked), ...suspects];
  if (suspect) aimed.unshift(indexOf(suspect, cols));
  return [...new Set(aimed)]
    .filter((index) => isStart(cells[index]))
    .map((index) => positionOf(index, cols));
}

/** The aimed starts, the corners of a full-size maze, then a seeded sample, up to `count` in all. */
export function chooseStarts(
  marked: Maze,
  { count, seed }: { count?: number | "all"; seed: number },
): Position[] {
  const { cols, cells } = marked;
  const all: number[] = [];
  for (let index = 0; index < cells.length; index++) if (isStart(cells[index])) all.push(index);
  const aimed = new Set(aimStarts(marked).map((start) => indexOf(start, cols)));
  const sampled = Math.max(LEAST_SAMPLED, SAMPLE - aimed.size);
  for (const corner of findCorners(marked)) if (isStart(cells[corner])) aimed.add(corner);
  const usual = all.length <= FEW_STARTS ? all.length : aimed.size + sampled;
  const wanted = count === "all" ? all.length : (count ?? usual);
  const ordered = new Set([...aimed, ...shuffle(all, createRandom(seed)).slice(0, wanted)]);
  return [...ordered].slice(0, wanted).map((index) => positionOf(index, cols));
}
