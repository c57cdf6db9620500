import { generateColoring } from "@grid/four-coloring";
import { COLORING_FAMILIES } from "@grid/four-coloring/internal";
import type { Grid } from "@grid/grid-io";
import type { ProblemCommands } from "../commands";
import { assertMethodFits, COLORING_FLAGS, type ColoringFlags } from "./flags";
import { render } from "./render";
import { readColoring, solve } from "./solve";

export const coloring: ProblemCommands<Grid, ColoringFlags> = {
  summary: "Grid Coloring: change every letter so that no neighbors match",
  source: "CSES Problem Set",
  flags: COLORING_FLAGS,
  assertSolvable: assertMethodFits,
  read: readColoring,
  solve,
  accepted: "the answer follows the rules",
  render,
  // With no `colors`, some families have a palette of their own.
  generate: (request, { colors }) => generateColoring({ ...request, colors }),
  families: COLORING_FAMILIES,
  rerunFlags: ({ colors = 4 }) => (colors === 4 ? [] : ["--colors", `${colors}`]),
};
