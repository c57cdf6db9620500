import { formatMatch, type Match } from "@grid/gamejam-sim";
import { drawFailedMatch } from "@grid/gamejam-sim/internal";
import type { Judging } from "../../judging";
import { judgeBatch } from "../batch";
import { checkResult } from "./check";
import { findDetail, isTied, shrinkMatch } from "./shrink";
import { matchSuite } from "./suite";

export function createMatchJudging(): Judging<Match> {
  return {
    timeLimit: 2,
    rerunFlags: () => [],
    suite: matchSuite,
    objectTo: (match) =>
      isTied(match) ? "the match is tied, and the contest has no answer for a tie" : undefined,
    format: formatMatch,
    async test(match, launch) {
      return judgeBatch(
        await launch(formatMatch(match)),
        (output) => checkResult(match, output),
        (title) => drawFailedMatch(match, { title }),
      );
    },
    countDetail: (input) => findDetail(input).length,
    shrink: shrinkMatch,
  };
}
