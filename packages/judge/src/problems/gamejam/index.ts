import { formatMatch, type Match, parseMatch } from "@grid/gamejam-sim";
import { CONTEST_SIDE, drawFailedMatch } from "@grid/gamejam-sim/internal";
import { batch } from "../../batch";
import type { Problem } from "../../problem";
import { groupBySide } from "../../suites/size-groups";
import { checkResult } from "./check";
import { findDetail, isTied, shrinkMatch } from "./shrink";
import { matchSuite } from "./suite";

export const gamejam: Problem<Match> = {
  name: "gamejam",
  rank: 2,
  rules: () => ({
    timeLimit: 2,
    parse: parseMatch,
    objectTo: (match) =>
      isTied(match) ? "the match is tied, and the contest has no answer for a tie" : undefined,
    ...batch({
      format: formatMatch,
      check: checkResult,
      drawFailure: (match, title) => drawFailedMatch(match, { title }),
    }),
    suite: matchSuite,
    groupOf: ({ board }) => groupBySide(board.size, CONTEST_SIDE),
    countDetail: (match) => findDetail(match).length,
    shrink: shrinkMatch,
  }),
};
