import type { Grid } from "@grid/grid-io";
import { assertGrid, rejectLetter } from "@grid/grid-io/internal/arguments";
import { alphabetOf, isInPalette } from "./palette";

/** The codes of `.` and `#`. */
export const TO_FILL = 46;
export const HOLE = 35;

/** Checks a plan that may be hand-built, in O(cells). */
export function assertPlan(name: string, plan: Grid, colors: number): void {
  assertGrid(name, plan);
  const { cells } = plan;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (isInPalette(cell, colors) || cell === TO_FILL || cell === HOLE) continue;
    rejectLetter(plan, index, `a letter from A to ${alphabetOf(colors).at(-1)}, "." or "#"`);
  }
}
