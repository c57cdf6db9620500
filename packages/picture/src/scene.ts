// What a problem package says about a picture. The renderers know nothing about the problems.
import type { Position } from "@grid/grid-io";
import type { Size } from "@grid/grid-io/internal/geometry";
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

/** A glyph on a cell. */
export interface Mark extends Position {
  readonly glyph: Glyph;
}

export function markAt({ row, col }: Position, glyph: Glyph): Mark {
  return { row, col, glyph };
}

/** One step of a replay. A still picture shows all of its steps at once. */
export interface Step {
  readonly position: Position;
  /** What happened there, as the end of a sentence that begins by naming the cell. */
  readonly note: string;
  readonly marks: readonly Mark[];
  /** How many cells, from the position rightward, a replay hides until this step: 1, or a row. */
  readonly reveals?: number;
}

/** A rectangle of cells, by its top left corner. */
export type Area = Position & Size;

export interface Panel extends Size {
  readonly title: string;
  /** Called only for the cells that are shown. */
  readonly cellAt: (index: number) => Cell;
  /** The length of the longest label, if that is over 1. */
  readonly labelLength?: number;
  readonly marks?: readonly Mark[];
  readonly steps?: readonly Step[];
  /** The part that a still picture shows, if it is not the whole grid. */
  readonly focus?: Area;
  /** Where the viewer opens, if the grid is larger than its window. */
  readonly home?: Position;
  /** Lines that a terminal shows beside the grid. */
  readonly aside?: readonly string[];
  /** Whether a terminal shows one character a cell and no gaps, as an input file does. */
  readonly isPacked?: boolean;
}

export interface LegendEntry {
  readonly meaning: string;
  readonly cell?: Cell;
  readonly glyph?: Glyph;
}

/** A cell worth a visit. The viewer gives it a button. */
export interface Spot {
  readonly text: string;
  readonly panel: number;
  readonly position: Position;
  /** The step to show there. Steps count from 1, through one panel after another. */
  readonly step?: number;
}

export interface Scene {
  readonly title: string;
  readonly caption: readonly string[];
  readonly panels: readonly Panel[];
  readonly legend: readonly LegendEntry[];
  readonly spots?: readonly Spot[];
  /** The step that the viewer opens at. By default it opens on the finished picture. */
  readonly opening?: number;
  /** Whether each panel pans by itself. By default they move together, at one scale. */
  readonly pansApart?: boolean;
  /** A plainer drawing for a terminal, where lines cannot be drawn. */
  readonly plain?: () => Pick<Scene, "panels" | "legend">;
}

export function areaOf({ focus, rows, cols }: Panel): Area {
  return focus ?? { row: 0, col: 0, rows, cols };
}

export function isInArea({ row, col }: Position, area: Area): boolean {
  return (
    row >= area.row && row < area.row + area.rows && col >= area.col && col < area.col + area.cols
  );
}

/** The cells of an area, row by row. */
export function cellsIn(panel: Panel, { row, col, rows, cols }: Area): Cell[][] {
  return Array.from({ length: rows }, (_, down) =>
    Array.from({ length: cols }, (_, across) =>
      panel.cellAt((row + down) * panel.cols + col + across),
    ),
  );
}

/** The marks that a panel has after some of its steps, or after all. */
export function marksOf({ marks = [], steps = [] }: Panel, taken = steps.length): Mark[] {
  const all = [...marks];
  for (let step = 0; step < taken; step++) all.push(...steps[step].marks);
  return all;
}
