import { drawColoring } from "@grid/four-coloring";
import type { Grid, Picture } from "@grid/grid-io";
import { readAnswerGrid } from "../../answer";

/** Shows the solution's own answer if it can be read as a grid, and otherwise a right one. */
export function drawFailure(before: Grid, output: string, colors: number, title: string): Picture {
  const after = readAnswerGrid(output, before);
  if (!("rule" in after)) return drawColoring(before, { title, colors, after });
  return drawColoring(before, {
    colors,
    title: `${title}. Shown here is a right answer, not yours`,
  });
}
