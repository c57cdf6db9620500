import { drawFailedColoring } from "@grid/four-coloring/internal";
import type { Grid, Picture } from "@grid/grid-io";
import { readAnswerGrid } from "../../answer";
import { claimsImpossible } from "./check";

/** Shows the solution's own answer if it can be read as a grid, and otherwise a right one. */
export function drawFailure(before: Grid, output: string, colors: number, title: string): Picture {
  const grid = readAnswerGrid(output, before);
  const after = "rule" in grid || claimsImpossible(output) ? undefined : grid;
  return drawFailedColoring(before, { title, colors, after });
}
