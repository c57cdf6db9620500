import { UsageError } from "@grid/runner";
import { type Flag, oneOf, SEED, wholeNumber } from "../../flags";
import type { ProblemCommands, ReadFlags } from "../commands";

export interface ColoringFlags extends ReadFlags {
  readonly colors?: number;
  readonly method?: "smallest" | "checkerboard";
  readonly fill?: boolean;
  readonly seed?: number;
  readonly answer?: string;
}

const COLORS: Flag = {
  usage: "--colors <K>",
  help: "the size of the palette, 2 to 26 (default: 4)",
  parse: wholeNumber(2, 26),
};
const CONTEST_COLORS: Flag = { ...COLORS, help: "the size of the palette, 3 or 4 (default: 4)" };
const FAMILY_COLORS: Flag = {
  ...COLORS,
  help: "the size of the palette, 2 to 26 (default: 4 for the families random, one-letter and thin, and 3 for the others)",
};
const METHOD: Flag = {
  usage: "--method <name>",
  help: "smallest (the default) or checkerboard",
  parse: oneOf(["smallest", "checkerboard"]),
};
const FILL: Flag = {
  usage: "--fill",
  help: "the input is a plan: . is to be filled, # is a hole, and a letter stays",
};
const FILL_SEED: Flag = {
  ...SEED,
  help: "with --fill, pick the letters at random, and about equally",
  default: undefined,
  needs: "--fill",
};
const ANSWER: Flag = {
  usage: "--answer <file>",
  help: "show this output, with its violations marked",
  conflicts: ["seed"],
};

export const COLORING_FLAGS: ProblemCommands["flags"] = {
  solve: [COLORS, METHOD, FILL, FILL_SEED],
  check: [COLORS, FILL],
  generate: [FAMILY_COLORS],
  render: [COLORS, ANSWER, FILL, FILL_SEED],
  judge: [COLORS],
  new: [CONTEST_COLORS],
  export: [CONTEST_COLORS],
};

export function assertMethodFits({ colors = 4, method, fill }: ColoringFlags): void {
  if (method && fill) throw new UsageError("--method cannot be used with --fill");
  if (method === "checkerboard" && colors !== 4)
    throw new UsageError("--method checkerboard needs 4 colors");
  if (method === "smallest" && colors < 4)
    throw new UsageError("--method smallest needs 4 colors or more");
}
