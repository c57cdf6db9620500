import { drawColoring, formatColoring, generateColoring, parseColoring } from "@grid/four-coloring";
import { COLORING_FAMILIES } from "@grid/four-coloring/internal";
import type { Grid } from "@grid/grid-io";
import { checkColoring, claimsImpossible, readAnswerGrid } from "@grid/judge/internal";
import { UsageError, within } from "../../errors";
import type { Flag } from "../../flags";
import { Source } from "../../io/source";
import type { Problem } from "../../problem";
import { COLORS, solve, SOLVE_FLAGS, type SolveFlags } from "./solve";

interface ColoringFlags extends SolveFlags {
  readonly answer?: string;
}

const ANSWER: Flag = {
  usage: "--answer <file>",
  help: "show this output, with its violations marked",
};

/** The grid in an output file, or nothing if it says IMPOSSIBLE. */
function readAnswerFile(path: string, before: Grid): Grid | undefined {
  const source = new Source(path);
  return within(source.name, () => {
    const answer = source.readText();
    if (claimsImpossible(answer)) return undefined;
    const after = readAnswerGrid(answer, before);
    if ("rule" in after) throw new UsageError(after.message);
    return after;
  });
}

export const coloring: Problem<Grid, ColoringFlags> = {
  name: "coloring",
  summary: "Grid Coloring: change every letter so that no neighbors match",
  families: COLORING_FAMILIES,
  flags: {
    solve: SOLVE_FLAGS,
    check: [COLORS],
    generate: [COLORS],
    render: [COLORS, ANSWER],
    judge: [COLORS],
    new: [COLORS],
    export: [COLORS],
  },
  parse: parseColoring,
  solve,
  check: (before, answer, { colors = 4 }) => checkColoring(before, answer, colors),
  accepted: "the answer follows the rules",
  generate: (flags) => formatColoring(generateColoring(flags), { header: true }),
  draw(before, title, { colors, answer }) {
    const after = answer === undefined ? undefined : readAnswerFile(answer, before);
    return drawColoring(before, { title, colors, after });
  },
};
