import { parseColoring, parsePlan, recolor } from "@grid/four-coloring";
import {
  FEWEST_PLAN_COLORS,
  fillOrBlame,
  IMPOSSIBLE,
  solveOrOutline,
  WHY_NOT_FEWER,
} from "@grid/four-coloring/internal";
import { type Grid, GridError, isGridError } from "@grid/grid-io";
import { gridToBytes } from "@grid/grid-io/internal/text";
import { UsageError } from "../../errors";
import { type Flag, oneOf, SEED, wholeNumber } from "../../flags";
import { writeError, writeOutput } from "../../io/output";
import type { Source } from "../../io/source";
import type { CommonFlags } from "../../problem";
import { explainProof } from "./explain";

export interface SolveFlags extends CommonFlags {
  readonly colors?: number;
  readonly method?: "smallest" | "checkerboard";
  readonly fill?: boolean;
  readonly seed?: number;
}

export const COLORS: Flag = {
  usage: "--colors <K>",
  help: "the size of the palette, 2 to 26 (default: 4)",
  parse: wholeNumber(2, 26),
};
const METHOD: Flag = {
  usage: "--method <name>",
  help: "smallest (the default) or checkerboard",
  parse: oneOf(["smallest", "checkerboard"]),
};
export const FILL: Flag = {
  usage: "--fill",
  help: "the input is a plan: . is to be filled, # is a hole, and a letter stays",
};
export const FILL_SEED: Flag = {
  ...SEED,
  help: "with --fill, use the letters about equally and in no pattern",
  default: undefined,
};
export const SOLVE_FLAGS = [COLORS, METHOD, FILL, FILL_SEED];

export function assertFlagsAgree({ colors = 4, method, fill, seed }: SolveFlags): void {
  if (seed !== undefined && !fill) throw new UsageError("--seed needs --fill");
  if (method && fill) throw new UsageError("--method cannot be used with --fill");
  if (fill && colors < FEWEST_PLAN_COLORS)
    throw new UsageError(`--fill needs ${FEWEST_PLAN_COLORS} colors or more: ${WHY_NOT_FEWER}`);
  if (method === "checkerboard" && colors !== 4)
    throw new UsageError("--method checkerboard needs 4 colors");
  if (method === "smallest" && colors < 4)
    throw new UsageError("--method smallest needs 4 colors or more");
}

export function parse(bytes: Uint8Array, flags: SolveFlags): Grid {
  if (flags.fill) return parsePlan(bytes, flags);
  try {
    return parseColoring(bytes, flags);
  } catch (error) {
    if (!isGridError(error) || !/found "[.#]"/.test(error.message)) throw error;
    throw new GridError(
      error.code,
      `${error.message}; to fill a plan, use grid solve coloring --fill`,
    );
  }
}

export function solve(source: Source, flags: SolveFlags): void {
  assertFlagsAgree(flags);
  const { colors = 4, method, fill } = flags;
  const before = source.parse((bytes) => parse(bytes, flags));
  if (colors === 4 && !fill) return writeOutput(gridToBytes(recolor(before, { method })));
  const result = fill ? fillOrBlame(before, flags) : solveOrOutline(before, colors);
  if ("rows" in result) return writeOutput(gridToBytes(result));
  writeOutput(`${IMPOSSIBLE}\n`);
  writeError("message" in result ? `${result.message}\n` : explainProof(before, result));
}
