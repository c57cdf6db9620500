import type { Grid } from "@grid/grid-io";
import {
  assertGrid,
  assertInteger,
  assertObject,
  rejectArgument,
  rejectLetter,
} from "@grid/grid-io/internal/arguments";
import { alphabetOf, isInPalette, MOST_COLORS, type PaletteOptions } from "./palette";

/** The codes of `.` and `#`. */
export const TO_FILL = 46;
export const HOLE = 35;

export const FEWEST_PLAN_COLORS = 4;
export const WHY_NOT_FEWER =
  "the exact method needs a letter for each of a cell's 4 neighbors, and with 3 colors filling is a hard search problem";

export function planColorsOf(options: PaletteOptions): number {
  assertObject("options", options);
  const { colors = FEWEST_PLAN_COLORS } = options;
  if (typeof colors === "number" && colors < FEWEST_PLAN_COLORS) {
    rejectArgument("colors", colors, `${FEWEST_PLAN_COLORS} or more: ${WHY_NOT_FEWER}`);
  }
  assertInteger("colors", colors, FEWEST_PLAN_COLORS, MOST_COLORS);
  return colors;
}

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
