import { drawMatch, formatMatch, generateMatch, type Match, parseMatch } from "@grid/gamejam-sim";
import { MATCH_FAMILIES } from "@grid/gamejam-sim/internal";
import { checkResult } from "@grid/judge/internal";
import { UsageError } from "../../errors";
import { HEAT_MAP } from "../../flags";
import type { Problem } from "../../problem";
import { analyzeMatch } from "./analyze";
import { solve } from "./solve";

export const gamejam: Problem<Match, { readonly heatMap?: boolean }> = {
  name: "gamejam",
  summary: "GameJam: follow instructions on a wrapping board until the path meets itself",
  families: MATCH_FAMILIES,
  flags: { render: [HEAT_MAP] },
  parse: parseMatch,
  solve,
  check: checkResult,
  accepted: "the winner and the score are right",
  analyze: analyzeMatch,
  generate({ rows, cols, seed, family }) {
    if (rows !== cols) throw new UsageError("a GameJam board is square; use --size");
    return formatMatch(generateMatch({ size: rows, seed, family }));
  },
  draw: (match, title, { heatMap }) => drawMatch(match, { title, heatMap }),
};
