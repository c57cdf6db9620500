import { formatColoring, generateColoring, parseColoring } from "@grid/four-coloring";
import { alphabetOf, COLORING_FAMILIES, CONTEST_SIDE } from "@grid/four-coloring/internal";
import type { Grid } from "@grid/grid-io";
import { batch } from "../../batch";
import type { Problem } from "../../problem";
import { shrinkingGrids } from "../../shrinking/shrink-grid";
import { checkColoring, FILLING } from "./check";
import { drawAnswer, drawFailure } from "./draw";
import { assertOptionsAgree, COLORING_FLAGS, type ColoringOptions } from "./options";
import { readColoring, solve } from "./solve";
import { coloringSuite } from "./suite";

export const coloring: Problem<Grid, ColoringOptions> = {
  name: "coloring",
  summary: "Grid Coloring: change every letter so that no neighbors match",
  rank: 3,
  source: "CSES Problem Set",
  families: COLORING_FAMILIES,
  flags: COLORING_FLAGS,
  variants: {
    option: "colors",
    label: "Colors",
    choices: [
      { value: 4, label: "Four" },
      { value: 3, label: "Three", slowSolutions: ["py"], browserSeconds: { python: 15 } },
    ],
  },
  rules(options) {
    assertOptionsAgree(options);
    const { colors = 4, fill } = options;
    return {
      timeLimit: 1,
      parse: (input) => readColoring(input, options),
      assertBounds: (text) => parseColoring(text, { colors, strict: true }),
      answer: (before) => solve(before, options),
      ...batch<Grid>({
        format: (before) => formatColoring(before, { header: true }),
        check: (before, output) =>
          checkColoring(before, output, colors, fill ? FILLING : undefined),
        drawFailure: (before, title, output) => drawFailure(before, output, colors, title),
      }),
      accepted: "the answer follows the rules",
      suite: (seed) => coloringSuite(seed, colors),
      sideOf: ({ rows, cols }) => Math.max(rows, cols),
      longestSide: () => CONTEST_SIDE,
      ...shrinkingGrids(alphabetOf(colors)),
      rerunFlags: () => (colors === 4 ? [] : ["--colors", `${colors}`]),
      draw: (before, title, readFile) => drawAnswer(before, title, options, readFile),
      // Some families have a palette of their own.
      generate: (request) => generateColoring({ ...request, colors: options.colors }),
    };
  },
};
