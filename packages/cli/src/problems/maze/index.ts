import type { Position } from "@grid/grid-io";
import { checkStones } from "@grid/judge/internal";
import { drawMaze, formatMaze, generateMaze, type Maze, placeStones } from "@grid/maze-strategy";
import { findWorstStart, MAZE_FAMILIES } from "@grid/maze-strategy/internal";
import { type Flag, HEAT_MAP, position, wholeNumber } from "../../flags";
import type { Problem } from "../../problem";
import { analyzeMaze } from "./analyze";
import { LEGEND_FLAGS, parse, type ReadFlags } from "./read";
import { solve, SOLVE_FLAGS } from "./solve";

export interface MazeFlags extends ReadFlags {
  readonly keepStones?: boolean;
  readonly start?: Position;
  readonly starts?: number | "all";
  readonly heatMap?: boolean;
}

const KEEP_STONES: Flag = {
  usage: "--keep-stones",
  help: "use the input's stones instead of placing them",
};
const START: Flag = {
  usage: "--start <ROW,COL>",
  help: "walk from this cell instead of the worst one",
  parse: position,
};
const STARTS: Flag = {
  usage: "--starts <N|all>",
  help: "how many starts to try in each maze",
  parse: (text) => (text === "all" ? text : wholeNumber(1, 1_000_000)(text)),
};
const ONLY_START: Flag = {
  usage: "--start <ROW,COL>",
  help: "with --tests, try only this start",
  parse: position,
  conflicts: ["starts"],
};

const marked = (input: Maze, flags: MazeFlags): Maze =>
  flags.keepStones ? input : placeStones(input);

export const maze: Problem<Maze, MazeFlags> = {
  name: "maze",
  summary: "Maze Challenge: place stones that lead a blind walker to the goal",
  families: MAZE_FAMILIES,
  flags: {
    solve: SOLVE_FLAGS,
    check: LEGEND_FLAGS,
    analyze: [...LEGEND_FLAGS, KEEP_STONES],
    render: [...LEGEND_FLAGS, KEEP_STONES, START, HEAT_MAP],
    judge: [...LEGEND_FLAGS, STARTS, ONLY_START],
  },
  isInteractive: true,
  parse,
  solve,
  check(input, answer) {
    const result = checkStones(input, answer);
    return "rule" in result ? result : undefined;
  },
  accepted:
    "the stones of run 1 are legal; only grid judge can tell whether they lead a walker to the goal",
  analyze: (input, flags) => analyzeMaze(marked(input, flags)),
  generate: (flags) => formatMaze(generateMaze(flags), { header: true }),
  draw(input, title, flags) {
    const stones = marked(input, flags);
    const start = flags.start ?? findWorstStart(stones);
    return drawMaze(stones, { title, start, heatMap: flags.heatMap });
  },
};
