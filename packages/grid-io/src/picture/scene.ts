// What a problem package says about a picture. The renderers know nothing about the problems.
import type { Position, Size } from "../types";
import type { Glyph } from "./glyphs";

export interface Cell {
  /** A color as `#rrggbb`. A cell with a label needs a light one. */
  readonly fill: string;
  readonly label: string;
  /** What a terminal shows in place of the label. */
  readonly symbol?: string;
  /** Whether a terminal repeats the symbol across the whole cell. */
  readonly isSolid?: boolean;
}

export const BLANK: Cell = { fill: "#ffffff", label: "", symbol: "." };

/** A glyph on a cell. It may lie one cell off the grid, as an arrow that comes in does. */
export interface Mark extends Position {
  readonly glyph: Glyph;
}

export function markAt({ row, col }: Position, glyph: Glyph): Mark {
  return { row, col, glyph };
}

/** One step of a replay. A still picture shows all of its steps at once. */
export interface Step {
  readonly position: Position;
  /** What happened there. Steps with the same note and marks are stored once, so name no cell. */
  readonly note: string;
  readonly marks: readonly Mark[];
  /** How many cells, from the position rightward, a replay hides until this step. */
  readonly reveals?: number;
}

/** A rectangle of cells, by its top left corner. */
export type Area = Position & Size;

export interface Panel extends Size {
  readonly title: string;
  /** Called only for the cells that are shown. */
  readonly cellAt: (index: number) => Cell;
  readonly marks?: readonly Mark[];
  readonly steps?: readonly Step[];
  /** The part that matters, if it is not the whole grid. */
  readonly focus?: Area;
}

export interface LegendEntry {
  readonly meaning: string;
  readonly cell?: Cell;
  readonly glyph?: Glyph;
}

export interface Scene {
  readonly title: string;
  readonly caption: readonly string[];
  readonly panels: readonly Panel[];
  readonly legend: readonly LegendEntry[];
}

export function areaOf({ focus, rows, cols }: Panel): Area {
  return focus ?? { row: 0, col: 0, rows, cols };
}

/** The cells of an area, row by row. */
export function cellsIn(panel: Panel, { row, col, rows, cols }: Area): Cell[][] {
  return Array.from({ length: rows }, (_, down) =>
    Array.from({ length: cols }, (_, across) =>
      panel.cellAt((row + down) * panel.cols + col + across),
    ),
  );
}

export function allMarks({ marks = [], steps = [] }: Panel): Mark[] {
  return [...marks, ...steps.flatMap((step) => step.marks)];
}

export function longestLabel(cells: Cell[][]): number {
  let longest = 1;
  for (const row of cells) for (const { label } of row) longest = Math.max(longest, label.length);
  return longest;
}
