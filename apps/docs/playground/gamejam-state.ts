import {
  drawMatch,
  formatMatch,
  generateMatch,
  type Match,
  parseMatch,
  type Picture,
} from "@grid/gamejam-sim";
import { MATCH_FAMILIES } from "@grid/gamejam-sim/internal";
import { DIRECTIONS, samePosition } from "@grid/grid-io/internal/geometry";
import type { View } from "@grid/picture/viewer";
import * as v from "valibot";
import { BASE_STATE, baseState, type Definition } from "./definition";

const STATE = v.object({
  ...BASE_STATE.entries,
  heatMap: v.boolean(),
  /** A program's answer, to be checked. */
  output: v.string(),
  tool: v.picklist(["start", "instruction"]),
  /** The instruction that a click sets. The count is as typed. */
  count: v.string(),
  direction: v.picklist(DIRECTIONS),
});
export type GameJamState = v.InferOutput<typeof STATE>;

const SAMPLE =
  "5\n1 1\n4 4\n2R 1D 1D 3L 1U\n1U 2R 4R 1D 2L\n5D 2D 1R 2U 1L\n1R 3U 1L 2R 1U\n2U 1L 3R 1D 1R\n";

interface GameJamShown {
  readonly match: Match;
  readonly picture: Picture;
}

/** The panels, in order. The heat map follows them, and a click on it sets the player's start. */
export const PLAYERS = ["goorm", "player"] as const;

/** A board goes with its start. The player's steps come last, so that start renumbers none. */
function follow(view: View, before: GameJamShown, after: GameJamShown): View {
  const moved = PLAYERS.map((name) => !samePosition(before.match[name], after.match[name]));
  const centers = view.centers.map((center, panel) => (moved[panel] ? null : center));
  const [goorm, player] = moved;
  return { ...view, centers, step: player && !goorm ? view.step : null };
}

export const GAMEJAM: Definition<GameJamState, GameJamShown> = {
  name: "gamejam",
  initial: {
    ...baseState(SAMPLE, MATCH_FAMILIES),
    heatMap: false,
    output: "",
    tool: "start",
    count: "1",
    direction: "R",
  },
  schema: STATE,
  settings: ["tool", "count", "direction"],
  families: MATCH_FAMILIES,
  generate: (recipe) => formatMatch(generateMatch(recipe)),
  resets: ["output"],
  names: { output: "the answer" },
  follow,
  derive({ input, heatMap }) {
    const match = parseMatch(input);
    return { match, picture: drawMatch(match, { heatMap }) };
  },
  toCase: ({ input }) => ({ input: formatMatch(parseMatch(input)) }),
  fromCase: ({ input, output = "" }) => ({ input, output }),
};
