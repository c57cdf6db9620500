// Every family of every problem, from text in to answer out.
import { formatColoring, generateColoring, isGridError, parseColoring } from "@grid/four-coloring";
import { COLORING_FAMILIES, solveOrOutline } from "@grid/four-coloring/internal";
import {
  formatMatch,
  generateMatch,
  parseMatch,
  playMatch,
  scoreAllStarts,
} from "@grid/gamejam-sim";
import { MATCH_FAMILIES } from "@grid/gamejam-sim/internal";
import {
  formatMaze,
  generateMaze,
  parseMaze,
  placeStones,
  verifyAllStarts,
} from "@grid/maze-strategy";
import { MAZE_FAMILIES } from "@grid/maze-strategy/internal";

export interface Workload {
  readonly name: string;
  readonly bytesPerCell: number;
  /** Makes an input of about this many cells, and says exactly how many. */
  readonly create: (cells: number) => { text: string; cells: number };
  readonly answer: (input: Uint8Array) => unknown;
}

const seed = 1;
const sideFor = (cells: number): number => Math.round(Math.sqrt(cells));

function maze(family: string): Workload {
  return {
    name: `maze, ${family}`,
    bytesPerCell: 16,
    create(cells) {
      const made = generateMaze({ rows: sideFor(cells), cols: sideFor(cells), seed, family });
      return { text: formatMaze(made, { header: true }), cells: made.cells.length };
    },
    answer(input) {
      const marked = placeStones(parseMaze(input));
      return [formatMaze(marked), verifyAllStarts(marked)];
    },
  };
}

function board(family: string): Workload {
  return {
    name: `gamejam, ${family}`,
    bytesPerCell: 64,
    create: (cells) => ({
      text: formatMatch(generateMatch({ size: sideFor(cells), seed, family })),
      cells: sideFor(cells) ** 2,
    }),
    answer(input) {
      const match = parseMatch(input);
      return [playMatch(match), scoreAllStarts(match.board)];
    },
  };
}

function coloring(family: string, colors: number): Workload {
  return {
    name: `coloring, ${family}, ${colors} colors`,
    bytesPerCell: 16,
    create(cells) {
      const [rows, cols] = family === "thin" ? [cells, 1] : [sideFor(cells), sideFor(cells)];
      return {
        text: formatColoring(generateColoring({ rows, cols, seed, family, colors }), {
          header: true,
        }),
        cells: rows * cols,
      };
    },
    answer(input) {
      // As `grid solve` does. Written out, a proof takes an object for each step.
      const result = solveOrOutline(parseColoring(input, { colors }), colors);
      return "cells" in result ? formatColoring(result) : result;
    },
  };
}

/** Every third cell's first letter forces a chain to the far end, where it clashes. */
const doomedChains: Workload = {
  ...coloring("long chains that clash", 3),
  create(cells) {
    const repeats = Math.round(cells / 6);
    return {
      text: `${"ABC".repeat(repeats)}AA\n${"CAB".repeat(repeats)}BC\n`,
      cells: 6 * repeats + 4,
    };
  },
};

function existsWith(family: string, colors: number): boolean {
  try {
    return Boolean(generateColoring({ rows: 9, cols: 9, seed, family, colors }));
  } catch (error) {
    if (isGridError(error)) return false;
    throw error;
  }
}

export const WORKLOADS: readonly Workload[] = [
  ...MAZE_FAMILIES.map(maze),
  ...MATCH_FAMILIES.map(board),
  ...[4, 3].flatMap((colors) =>
    COLORING_FAMILIES.filter((family) => existsWith(family, colors)).map((family) =>
      coloring(family, colors),
    ),
  ),
  doomedChains,
];
