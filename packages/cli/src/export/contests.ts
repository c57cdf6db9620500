// What a package says of each problem, beyond its assets and the judge's suite.
import { solveColoring } from "@grid/four-coloring";
import { IMPOSSIBLE } from "@grid/four-coloring/internal";
import { type Match, playMatch } from "@grid/gamejam-sim";
import { formatAnswer } from "@grid/gamejam-sim/internal";
import { formatGrid, type Grid } from "@grid/grid-io";
import type { ProblemName } from "@grid/judge";
import type { ProblemOptions } from "@grid/judge/internal";
import type { SolutionExtension } from "../starter";

export interface Contest<Case = unknown> {
  /** Where the problem comes from, if that is known. */
  readonly source?: string;
  /** For an interactive problem, the most runs that one test can take. */
  readonly passes?: number;
  /** The solutions that can come near half of the time limit, where the tools object. */
  readonly tooSlow?: readonly SolutionExtension[];
  /** A test's answer file. */
  answer(input: Case): string;
}

export const CONTESTS: Record<ProblemName, (options: ProblemOptions) => Contest> = {
  maze: () => ({
    // Run 1, the decoy, and `FEW_STARTS` in assets/maze/starts.hpp.
    passes: 2 + 25,
    answer: () => "",
  }),
  gamejam: (): Contest<Match> => ({
    source: "goorm",
    answer: (match) => `${formatAnswer(playMatch(match))}\n`,
  }),
  coloring: ({ colors }): Contest<Grid> => ({
    source: "CSES Problem Set",
    tooSlow: colors === 3 ? ["py"] : [],
    answer(before) {
      const result = solveColoring(before, { colors });
      return result.status === "solved" ? formatGrid(result.grid) : `${IMPOSSIBLE}\n`;
    },
  }),
};
