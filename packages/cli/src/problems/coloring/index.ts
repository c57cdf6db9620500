import {
  drawColoring,
  formatColoring,
  generateColoring,
  parseColoring,
  recolor,
  solveColoring,
} from "@grid/four-coloring";
import type { Grid } from "@grid/grid-io";
import { gridToBytes } from "@grid/grid-io/internal";
import { readAnswer, readAnswerGrid } from "../../answer";
import { UsageError, within } from "../../errors";
import { type Flag, oneOf, wholeNumber } from "../../flags";
import { writeError, writeOutput } from "../../io/output";
import { Source } from "../../io/source";
import type { Problem } from "../../problem";
import { checkColoring, claimsImpossible, IMPOSSIBLE } from "./check";
import { explainProof } from "./explain";

interface ColoringFlags {
  readonly colors?: number;
  readonly method?: "smallest" | "checkerboard";
  readonly answer?: string;
}

const COLORS: Flag = {
  usage: "--colors <K>",
  help: "the size of the palette, 2 to 26 (default: 4)",
  parse: wholeNumber(2, 26),
};
const METHOD: Flag = {
  usage: "--method <name>",
  help: "smallest (the default) or checkerboard",
  parse: oneOf(["smallest", "checkerboard"]),
};
const ANSWER: Flag = {
  usage: "--answer <file>",
  help: "show this output, with its violations marked",
};

/** The grid in an output file, or nothing if it says IMPOSSIBLE. */
function readAnswerFile(path: string, before: Grid): Grid | undefined {
  const source = new Source(path);
  return within(source.name, () => {
    const answer = readAnswer(source.readAll());
    if (claimsImpossible(answer)) return undefined;
    const after = readAnswerGrid(answer, before);
    if ("rule" in after) throw new UsageError(after.message);
    return after;
  });
}

export const coloring: Problem<Grid, ColoringFlags> = {
  name: "coloring",
  summary: "Grid Coloring: change every letter so that no neighbors match",
  families: ["random", "one-letter", "thin", "solvable", "impossible"],
  flags: {
    solve: [COLORS, METHOD],
    check: [COLORS],
    generate: [COLORS],
    render: [COLORS, ANSWER],
    judge: [COLORS],
  },
  parse: parseColoring,
  solve(source, flags) {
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
  },
  check: (before, answer, { colors = 4 }) => checkColoring(before, answer, colors),
  accepted: "the answer follows the rules",
  generate: (flags) => formatColoring(generateColoring(flags), { header: true }),
  draw(before, title, { colors, answer }) {
    const after = answer === undefined ? undefined : readAnswerFile(answer, before);
    return drawColoring(before, { title, colors, after });
  },
  loadJudging: async ({ colors = 4 }) => (await import("./judging")).createJudging(colors),
};
