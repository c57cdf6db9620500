import { formatColoring, parseColoring } from "@grid/four-coloring";
import { alphabetOf, CONTEST_SIDE, MOST_COLORS } from "@grid/four-coloring/internal";
import type { Grid } from "@grid/grid-io";
import { assertInteger } from "@grid/grid-io/internal/arguments";
import { shrinkGrid } from "@grid/shapes";
import { batch } from "../../batch";
import type { Problem } from "../../problem";
import { groupBySide } from "../../suites/size-groups";
import { checkColoring } from "./check";
import { drawFailure } from "./draw";
import { coloringSuite } from "./suite";

interface ColoringOptions {
  readonly colors?: number;
  /** Makes `check` take its input as a plan that is to be filled. */
  readonly fill?: boolean;
}

/** The letter that cells shrink toward. */
const PLAIN = "A".charCodeAt(0);

export const coloring: Problem<Grid, ColoringOptions> = {
  name: "coloring",
  rank: 3,
  ownOptions: { colors: (colors) => assertInteger("colors", colors as number, 2, MOST_COLORS) },
  variants: {
    option: "colors",
    label: "Colors",
    choices: [
      { value: 4, label: "Four" },
      { value: 3, label: "Three", slowSolutions: ["py"], browserSeconds: { python: 15 } },
    ],
  },
  rules: ({ colors = 4, fill }) => ({
    timeLimit: 1,
    parse: (input, options) => parseColoring(input, { ...options, colors }),
    ...batch<Grid>({
      format: (before) => formatColoring(before, { header: true }),
      check: (before, output) => checkColoring(before, output, colors, fill),
      drawFailure: (before, title, output) => drawFailure(before, output, colors, title),
    }),
    suite: (seed) => coloringSuite(seed, colors),
    groupOf: ({ rows, cols }) => groupBySide(Math.max(rows, cols), CONTEST_SIDE),
    countDetail: ({ cells }) => cells.filter((cell) => cell !== PLAIN).length,
    shrink: (shrinker) => shrinkGrid(alphabetOf(colors), shrinker),
  }),
};
