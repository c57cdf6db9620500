// Chooses which starts to try. This only aims the tests: the verdict comes from the referee alone.
import type { Position } from "@grid/grid-io";
import { createRandom, indexOf, positionOf, shuffle } from "@grid/grid-io/internal";
import { type Maze, placeStones, verifyAllStarts } from "@grid/maze-strategy";
import { EMPTY, isStart, STONE } from "./cells";

/** A maze with no more starts than this has all of them tried. */
const FEW_STARTS = 25;
const SAMPLE = 4;

/**
 * Most solutions let the stone name an axis, with either meaning and either direction first. Under
 * the reading that fits the stones best, any start that fails is the likeliest to fail for real.
 * That finds one bad start among thousands, which no sample would.
 */
function findSuspect(marked: Maze): number | undefined {
  const { rows, cols, cells, goal } = marked;
  let fewest = Infinity;
  let suspect: number | undefined;
  for (let reading = 0; reading < 8 && fewest > 0; reading++) {
    const [swapsMarks, flipsRows, flipsCols] = [reading & 1, reading & 2, reading & 4];
    const mirror = (index: number): number => {
      const { row, col } = positionOf(index, cols);
      return (flipsRows ? rows - 1 - row : row) * cols + (flipsCols ? cols - 1 - col : col);
    };
    const read = cells.map((_, index) => {
      const cell = cells[mirror(index)];
      return swapsMarks && isStart(cell) ? EMPTY + STONE - cell : cell;
    });
    const { failures, moves } = verifyAllStarts({
      rows,
      cols,
      cells: read,
      goal: positionOf(mirror(indexOf(goal, cols)), cols),
    });
    if (failures >= fewest) continue;
    fewest = failures;
    suspect =
      failures > 0
        ? mirror(read.findIndex((cell, index) => isStart(cell) && moves[index] < 0))
        : undefined;
  }
  return suspect;
}

/** The start with the longest walk for our own strategy. */
function findFarthest(maze: Maze): number {
  const { moves } = verifyAllStarts(placeStones(maze));
  return moves.reduce((best, count, index) => (count > moves[best] ? index : best), 0);
}

/** `first` is tried before the rest. The farthest start comes next, then a seeded sample. */
export function chooseStarts(
  marked: Maze,
  { count, seed, first }: { count?: number | "all"; seed: number; first?: Position },
): Position[] {
  const { cols, cells } = marked;
  const all: number[] = [];
  for (let index = 0; index < cells.length; index++) if (isStart(cells[index])) all.push(index);
  const wanted =
    count === "all" ? all.length : (count ?? (all.length <= FEW_STARTS ? all.length : SAMPLE));
  const aimed = [first && indexOf(first, cols), findFarthest(marked), findSuspect(marked)].filter(
    (index): index is number => index !== undefined && isStart(cells[index]),
  );
  const ordered = new Set([...aimed, ...shuffle(all, createRandom(seed)).slice(0, wanted)]);
  return [...ordered].slice(0, wanted).map((index) => positionOf(index, cols));
}
