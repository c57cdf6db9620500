import { formatColoring } from "@grid/four-coloring";
import type { Grid } from "@grid/grid-io";
import type { Judging, ProblemOptions } from "../../judging";
import { judgeBatch } from "../batch";
import { checkColoring } from "./check";
import { drawFailure } from "./draw";
import { findDetail, shrinkColoring } from "./shrink";
import { coloringSuite } from "./suite";

const format = (grid: Grid): string => formatColoring(grid, { header: true });

export function createColoringJudging({ colors = 4 }: ProblemOptions): Judging<Grid> {
  return {
    timeLimit: 1,
    rerunFlags: () => (colors === 4 ? [] : ["--colors", `${colors}`]),
    suite: (seed) => coloringSuite(seed, colors),
    format,
    async test(before, launch) {
      const run = await launch(format(before));
      return judgeBatch(
        run,
        (output) => checkColoring(before, output, colors),
        (title) => drawFailure(before, run.output, colors, title),
      );
    },
    countDetail: (input) => findDetail(input).length,
    shrink: shrinkColoring,
  };
}
