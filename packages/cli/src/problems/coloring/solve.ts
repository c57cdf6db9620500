import { parseColoring, recolor, solveColoring } from "@grid/four-coloring";
import { IMPOSSIBLE } from "@grid/four-coloring/internal";
import { gridToBytes } from "@grid/grid-io/internal/text";
import { UsageError } from "../../errors";
import { type Flag, oneOf, wholeNumber } from "../../flags";
import { writeError, writeOutput } from "../../io/output";
import type { Source } from "../../io/source";
import type { CommonFlags } from "../../problem";
import { explainProof } from "./explain";

export interface SolveFlags extends CommonFlags {
  readonly colors?: number;
  readonly method?: "smallest" | "checkerboard";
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
export const SOLVE_FLAGS = [COLORS, METHOD];

export function solve(source: Source, flags: SolveFlags): void {
  const { colors = 4, method } = flags;
  if (method === "checkerboard" && colors !== 4)
    throw new UsageError("--method checkerboard needs 4 colors");
  if (method === "smallest" && colors < 4)
    throw new UsageError("--method smallest needs 4 colors or more");
  const before = source.parse((bytes) => parseColoring(bytes, flags));
  if (colors === 4) return writeOutput(gridToBytes(recolor(before, { method })));
  const result = solveColoring(before, { colors });
  if (result.status === "solved") return writeOutput(gridToBytes(result.grid));
  writeOutput(`${IMPOSSIBLE}\n`);
  writeError(explainProof(before, result.proof));
}
