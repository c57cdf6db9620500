import type { Position } from "@grid/grid-io";

/** How a picture is being looked at. It is plain data, and means the same on any screen. */
export interface View {
  /** How many steps are shown, or null for the picture as it opens. */
  readonly step: number | null;
  /** How many times the reader has zoomed in; negative for out. */
  readonly zoom: number;
  /** For each panel, the point in the middle of its window, in cells. Null for its home. */
  readonly centers: readonly (Position | null)[];
  /** The panel that stays open where there is no room for all. */
  readonly panel: number;
  /** Whether the step was in view at the last pan. If so, it stays in view at any size or zoom. */
  readonly follows?: boolean;
}

export const FIRST_VIEW: View = { step: null, zoom: 0, centers: [], panel: 1 };

/** A click, a tap, Space or Enter on a cell, or part of a drag. */
export interface Stroke {
  readonly panel: number;
  /** The cells crossed, in order and with no gap. */
  readonly cells: readonly Position[];
  /** Whether this goes on from the last stroke. */
  readonly isDrag: boolean;
}

/** A character typed on a cell. */
export interface Keystroke {
  readonly panel: number;
  readonly cell: Position;
  readonly key: string;
  /** Whether this goes on from the last character, with no move or shortcut in between. */
  readonly continues: boolean;
}
