import { drawMatch, generateMatch, type Match, playMatch } from "@grid/gamejam-sim";
import { formatAnswer, MATCH_FAMILIES } from "@grid/gamejam-sim/internal";
import { UsageError } from "@grid/runner";
import { HEAT_MAP } from "../../flags";
import type { ProblemCommands } from "../commands";
import { analyzeMatch } from "./analyze";

export const gamejam: ProblemCommands<Match, { readonly heatMap?: boolean }> = {
  summary: "GameJam: follow instructions on a wrapping board until the path meets itself",
  source: "goorm",
  flags: { render: [HEAT_MAP] },
  solve: (match) => ({ output: `${formatAnswer(playMatch(match))}\n` }),
  accepted: "the winner and the score are right",
  render: (match, title, { heatMap }) => drawMatch(match, { title, heatMap }),
  analyze: analyzeMatch,
  generate({ rows, cols, seed, family }) {
    if (rows !== cols) throw new UsageError("a GameJam board is square; use --size");
    return generateMatch({ size: rows, seed, family });
  },
  families: MATCH_FAMILIES,
};
