import type { Position } from "@grid/grid-io";
import { gridToBytes, plural } from "@grid/grid-io/internal";
import {
  drawMaze,
  formatMaze,
  generateMaze,
  type Maze,
  parseMaze,
  parseMovingAiMap,
  placeStones,
} from "@grid/maze-strategy";
import { UsageError, within } from "../../errors";
import { type Flag, HEAT_MAP, position, wholeNumber } from "../../flags";
import { note, writeOutput } from "../../io/output";
import { decoderFor, foldText } from "../../io/text";
import type { CommonFlags, Problem } from "../../problem";
import { analyzeMaze, summarize } from "./analyze";
import { checkStones } from "./check";
import { walkIfRunTwo } from "./run-two";

export interface MazeFlags {
  readonly goal?: Position;
  readonly keepStones?: boolean;
  readonly start?: Position;
  readonly starts?: number | "all";
  readonly heatMap?: boolean;
}

const GOAL: Flag = {
  usage: "--goal <ROW,COL>",
  help: "the goal, for a Moving AI .map file",
  parse: position,
};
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

function parse(bytes: Uint8Array, { goal, strict }: MazeFlags & CommonFlags): Maze {
  if (!goal) {
    const isMap = /^\s*type\s+octile/i.test(
      foldText(decoderFor(bytes).decode(bytes.subarray(0, 256))),
    );
    if (isMap) throw new UsageError("a Moving AI map has no goal of its own; add --goal ROW,COL");
    return parseMaze(bytes, { strict });
  }
  const map = parseMovingAiMap(bytes, { goal, strict });
  note(`walled off ${plural(map.walledOff, "cell")} with no path to the goal`);
  return map;
}

const marked = (input: Maze, flags: MazeFlags): Maze =>
  flags.keepStones ? input : placeStones(input);

export const maze: Problem<Maze, MazeFlags> = {
  name: "maze",
  summary: "Maze Challenge: place stones that lead a blind walker to the goal",
  families: ["rubble", "open", "rooms", "perfect", "braided", "corridor"],
  flags: {
    solve: [GOAL],
    check: [GOAL],
    analyze: [GOAL, KEEP_STONES],
    render: [GOAL, KEEP_STONES, START, HEAT_MAP],
    judge: [STARTS, ONLY_START],
  },
  isInteractive: true,
  parse,
  solve(source, flags) {
    if (within(source.name, () => walkIfRunTwo(source, flags))) return;
    writeOutput(gridToBytes(placeStones(source.parse((bytes) => parse(bytes, flags)))));
  },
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
    const { failingStarts, worstStart } = summarize(stones);
    const start = flags.start ?? failingStarts[0] ?? worstStart ?? undefined;
    return drawMaze(stones, { title, start, heatMap: flags.heatMap });
  },
  loadJudging: async (flags) => (await import("./judging")).createJudging(flags),
};
