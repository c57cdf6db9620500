import {
  drawColoring,
  drawPlan,
  findPlanViolations,
  formatColoring,
  generateColoring,
} from "@grid/four-coloring";
import {
  COLORING_FAMILIES,
  describePlanViolation,
  drawClaimOfImpossible,
  drawPlanCalledImpossible,
  fillOrBlame,
} from "@grid/four-coloring/internal";
import type { Grid } from "@grid/grid-io";
import { checkColoring, claimsImpossible, readAnswerGrid } from "@grid/judge/internal";
import { UsageError, within } from "../../errors";
import type { Flag } from "../../flags";
import { Source } from "../../io/source";
import type { Problem } from "../../problem";
import {
  assertFlagsAgree,
  COLORS,
  FILL,
  FILL_SEED,
  parse,
  solve,
  SOLVE_FLAGS,
  type SolveFlags,
} from "./solve";

interface ColoringFlags extends SolveFlags {
  readonly answer?: string;
}

const ANSWER: Flag = {
  usage: "--answer <file>",
  help: "show this output, with its violations marked",
  conflicts: ["seed"],
};

const PLAN_RULES = {
  hasAnswer: (plan: Grid, colors: number) => "rows" in fillOrBlame(plan, { colors }),
  findViolations: findPlanViolations,
  describe: describePlanViolation,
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
    check: [COLORS, FILL],
    generate: [COLORS],
    render: [COLORS, ANSWER, FILL, FILL_SEED],
    judge: [COLORS],
    new: [COLORS],
    export: [COLORS],
  },
  parse(bytes, flags) {
    // The judge's own --seed comes this way too, and has nothing to do with plans.
    assertFlagsAgree({ ...flags, seed: undefined });
    return parse(bytes, flags);
  },
  solve,
  check: (before, answer, { colors = 4, fill }) =>
    checkColoring(before, answer, colors, fill ? PLAN_RULES : undefined),
  accepted: "the answer follows the rules",
  generate: (flags) => formatColoring(generateColoring(flags), { header: true }),
  draw(before, title, flags) {
    assertFlagsAgree(flags);
    const { colors = 4, answer, fill, seed } = flags;
    const after = answer === undefined ? undefined : readAnswerFile(answer, before);
    if (answer !== undefined && !after)
      return (fill ? drawPlanCalledImpossible : drawClaimOfImpossible)(before, { title, colors });
    return (fill ? drawPlan : drawColoring)(before, { title, colors, seed, after });
  },
};
