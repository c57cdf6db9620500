import { rejectCell } from "@grid/grid-io/internal/arguments";
import { positionOf } from "@grid/grid-io/internal/geometry";
import { cellsIn, openCellsOf, wordsPerRow } from "./cell-bits";
import { type Maze, WALL } from "./maze";

/** The bits of `free` that a line of them joins to one of the `seeds`, which are among them. */
function fillRight(seeds: number, free: number): number {
  // The carry of an addition runs to the end of each line.
  return (((free + seeds) ^ free) & free) | seeds;
}

/** The same toward the low bits, where no carry runs. Each line doubles the reach. */
function fillLeft(seeds: number, free: number): number {
  let open = free;
  let filled = seeds | (open & (seeds >>> 1));
  filled |= (open &= open >>> 1) & (filled >>> 2);
  filled |= (open &= open >>> 2) & (filled >>> 4);
  filled |= (open &= open >>> 4) & (filled >>> 8);
  return filled | (open & (open >>> 8) & (filled >>> 16));
}

/** The cells that one round reached, and a list of the words that hold them. */
interface Front {
  readonly cells: Int32Array;
  readonly words: Int32Array;
  count: number;
}

function reach(front: Front, unreached: Int32Array, word: number, bits: number): void {
  const { cells } = front;
  unreached[word] &= ~bits;
  if (cells[word] === 0) front.words[front.count++] = word;
  cells[word] |= bits;
}

function growRows(from: Front, to: Front, unreached: Int32Array): void {
  const { cells, words, count } = from;
  for (let at = 0; at < count; at++) {
    const start = words[at];
    const origins = cells[start];
    const free = unreached[start];
    cells[start] = 0;
    const seeds = ((origins << 1) | (origins >>> 1)) & free;
    const near = seeds && fillRight(seeds, free) | fillLeft(seeds, free);
    if (near !== 0) reach(to, unreached, start, near);
    // A word's last cell is its sign bit.
    for (let word = start + 1, bits = origins | near; bits < 0 && unreached[word] & 1; word++) {
      reach(to, unreached, word, (bits = fillRight(1, unreached[word])));
    }
    for (let word = start - 1, bits = origins | near; bits & 1 && unreached[word] < 0; word--) {
      reach(to, unreached, word, (bits = fillLeft(1 << 31, unreached[word])));
    }
  }
  from.count = 0;
}

function growColumns(from: Front, to: Front, { unreached, stones }: Search, width: number): void {
  const { cells, words, count } = from;
  for (let at = 0; at < count; at++) {
    const start = words[at];
    const origins = cells[start];
    cells[start] = 0;
    for (let step = -width; step <= width; step += 2 * width) {
      for (let word = start + step, bits = origins; (bits &= unreached[word]) !== 0; word += step) {
        stones[word] |= bits;
        reach(to, unreached, word, bits);
      }
    }
  }
  from.count = 0;
}

interface Search {
  /** The open cells that no stretch came to. */
  readonly unreached: Int32Array;
  /** The cells that were reached along a column. */
  readonly stones: Int32Array;
}

/**
 * Searches breadth first from the goal, along rows and along columns in turn. Each round grows
 * straight stretches from the cells of the last one, as far as a wall or a cell already reached.
 * So a stretch can only be left for a cell of an earlier round, which is why the walker makes progress.
 *
 * Order within a round does not matter, so it takes a word of 32 cells at a time.
 */
export function searchRuns(maze: Maze): Search {
  const width = wordsPerRow(maze);
  const unreached = openCellsOf(maze);
  const create = (): Int32Array => new Int32Array(unreached.length);
  const search = { unreached, stones: create() };
  const [alongRows, alongColumns] = [0, 1].map(() => ({
    cells: create(),
    words: create(),
    count: 0,
  }));
  // The goal has no axis, so it is an origin in both of the first two rounds.
  const goalWord = (maze.goal.row + 1) * width + (maze.goal.col >> 5);
  reach(alongRows, unreached, goalWord, 1 << maze.goal.col);
  reach(alongColumns, unreached, goalWord, 1 << maze.goal.col);
  while (alongColumns.count > 0) {
    growRows(alongColumns, alongRows, unreached);
    growColumns(alongRows, alongColumns, search, width);
  }
  return search;
}

/** Fails on the first open cell with no path to the goal. */
export function assertReachable(maze: Maze, search = searchRuns(maze)): void {
  for (const index of cellsIn(search.unreached, maze)) {
    const position = positionOf(index, maze.cols);
    rejectCell(
      "unreachable-cell",
      position,
      "no path to the goal from",
      "one from every empty cell",
    );
  }
}

/** Turns the cells with no path to the goal into walls, in place, and counts them. */
export function wallOffUnreachable(maze: Maze): number {
  let count = 0;
  for (const index of cellsIn(searchRuns(maze).unreached, maze)) {
    maze.cells[index] = WALL;
    count++;
  }
  return count;
}
