import { formatColoring, parseColoring } from "@grid/four-coloring";
import { alphabetOf, colorsOf, CONTEST_SIDE } from "@grid/four-coloring/internal";
import type { Grid } from "@grid/grid-io";
import { shrinkGrid } from "@grid/shapes";
import { batch } from "../../batch";
import type { Problem } from "../../problem";
import { groupBySide } from "../../suites/size-groups";
import { checkColoring, FILLING } from "./check";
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
  ownOptions: { colors: (colors) => colorsOf({ colors: colors as number }) },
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
      check: (before, output) => checkColoring(before, output, colors, fill ? FILLING : undefined),
      drawFailure: (before, title, output) => drawFailure(before, output, colors, title),
    }),
    suite: (seed) => coloringSuite(seed, colors),
    groupOf: ({ rows, cols }) => groupBySide(Math.max(rows, cols), CONTEST_SIDE),
    countDetail: ({ cells }) => cells.filter((cell) => cell !== PLAIN).length,
    shrink: (shrinker) => shrinkGrid(alphabetOf(colors), shrinker),
  }),
};
