import {
  drawMatch,
  formatMatch,
  generateMatch,
  type Match,
  parseMatch,
  playMatch,
} from "@grid/gamejam-sim";
import {
  CONTEST_SIDE,
  drawFailedMatch,
  formatAnswer,
  MATCH_FAMILIES,
} from "@grid/gamejam-sim/internal";
import { batch } from "../../batch";
import { HEAT_MAP, UsageError } from "../../flags";
import type { Problem } from "../../problem";
import { analyzeMatch } from "./analyze";
import { checkResult } from "./check";
import { findDetail, isTied, shrinkMatch } from "./shrink";
import { matchSuite } from "./suite";

export const gamejam: Problem<Match, { readonly strict?: boolean; readonly heatMap?: boolean }> = {
  name: "gamejam",
  summary: "GameJam: follow instructions on a wrapping board until the path meets itself",
  rank: 2,
  source: "goorm",
  families: MATCH_FAMILIES,
  flags: { render: [HEAT_MAP] },
  rules: ({ strict, heatMap }) => ({
    timeLimit: 2,
    parse: (input) => parseMatch(input, { strict }),
    assertBounds: (text) => parseMatch(text, { strict: true }),
    objectTo: (match) =>
      isTied(match) ? "the match is tied, and the contest has no answer for a tie" : undefined,
    answer: (match) => ({ output: `${formatAnswer(playMatch(match))}\n` }),
    ...batch({
      format: formatMatch,
      check: checkResult,
      drawFailure: (match, title) => drawFailedMatch(match, { title }),
    }),
    accepted: "the winner and the score are right",
    suite: matchSuite,
    sideOf: ({ board }) => board.size,
    longestSide: () => CONTEST_SIDE,
    countDetail: (match) => findDetail(match).length,
    shrink: shrinkMatch,
    draw: (match, title) => drawMatch(match, { title, heatMap }),
    generate({ rows, cols, seed, family }) {
      if (rows !== cols) throw new UsageError("a GameJam board is square; use --size");
      return generateMatch({ size: rows, seed, family });
    },
    analyze: analyzeMatch,
  }),
};
