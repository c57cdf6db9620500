import type { Position } from "@grid/grid-io";
import { UsageError } from "@grid/runner";
import { type Flag, HEAT_MAP, wholeNumber } from "../../flags";
import type { ProblemCommands, ReadFlags } from "../commands";

export interface MazeFlags extends ReadFlags {
  readonly wall?: readonly string[];
  readonly floor?: readonly string[];
  readonly goal?: Position | string;
  readonly keepStones?: boolean;
  readonly start?: Position;
  readonly starts?: number | "all";
  readonly heatMap?: boolean;
}

/** `ROW,COL` counted from 1, as a position counted from 0. */
function position(text: string): Position {
  const [, row, col] = (/^(\d+), ?(\d+)$/.exec(text) ?? []).map(Number);
  if (row >= 1 && col >= 1) return { row: row - 1, col: col - 1 };
  throw new UsageError("Expected ROW,COL counted from 1, such as 3,4.");
}

function goalOf(text: string): Position | string {
  if (/^.[\ufe0e\ufe0f]?$/u.test(text)) return text;
  if (text.includes(",")) return position(text);
  throw new UsageError("Expected one character, or ROW,COL counted from 1, such as 3,4.");
}

const LEGEND: readonly Flag[] = [
  { usage: "--wall <CHARS>", help: "other characters that are walls", repeats: true },
  {
    usage: "--floor <CHARS>",
    help: "other characters that are empty cells; ' ' makes blanks count",
    repeats: true,
  },
  {
    usage: "--goal <ROW,COL|CHAR>",
    help: "where the goal is, or the character that marks it",
    parse: goalOf,
  },
];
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
  ...START,
  help: "with --tests, try only this start",
  conflicts: ["starts"],
  needs: "--tests",
};

export const MAZE_FLAGS: ProblemCommands["flags"] = {
  solve: LEGEND,
  check: LEGEND,
  analyze: [...LEGEND, KEEP_STONES],
  render: [...LEGEND, KEEP_STONES, START, HEAT_MAP],
  judge: [...LEGEND, STARTS, ONLY_START],
};
