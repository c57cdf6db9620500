// The marks that pictures put on cells. Each has its own shape, so that no meaning rests on color.
// Only those that several problems use are here.
import type { Direction } from "@grid/grid-io";

/** The side of a cell, in SVG units. */
export const CELL = 24;

/** How a kind of mark is painted. */
export interface Ink {
  readonly name: string;
  /** Higher inks cover lower ones. The labels are at level 0. */
  readonly level: number;
  /** SVG attributes. */
  readonly paint: string;
}

export interface Glyph {
  readonly ink: Ink;
  /** Where the path begins, from the cell's top left corner. */
  readonly x: number;
  readonly y: number;
  /** The rest of the path, in relative commands. */
  readonly path: string;
  /** Whether the pen stays down from the last glyph in the same ink. */
  readonly joins?: boolean;
  /** What a terminal shows before the cell's label. */
  readonly flag?: string;
  /** What a terminal shows after it. */
  readonly suffix?: string;
  /** A few small characters, which begin or end at a point of the cell. */
  readonly tag?: {
    readonly text: string;
    readonly x: number;
    readonly y: number;
    readonly anchor: "start" | "end";
    readonly color: string;
  };
}

export const FAULT_INK: Ink = {
  name: "fault",
  level: 9,
  paint: `fill="none" stroke="#c81e1e" stroke-width="2"`,
};

export const LINE_INK: Ink = {
  name: "line",
  level: -2,
  paint: `fill="none" stroke="#86bbfc" stroke-width="3.2" stroke-linejoin="round" stroke-linecap="round"`,
};

export const START: Glyph = {
  ink: { name: "start", level: 1, paint: `fill="none" stroke="#15803d" stroke-width="1.8"` },
  x: 1.5,
  y: 12,
  path: "a10.5 10.5 0 1 0 21 0a10.5 10.5 0 1 0-21 0",
  flag: "@",
};

export const FAULT: Glyph = { ink: FAULT_INK, x: 1.5, y: 1.5, path: "h21v21h-21z", flag: "!" };

/** One glyph for each direction, from a function of its unit vector. */
export function byDirection(
  create: (across: number, down: number) => Glyph,
): Record<Direction, Glyph> {
  return { U: create(0, -1), D: create(0, 1), L: create(-1, 0), R: create(1, 0) };
}

/**
 * The pieces of a continuous line, each from its cell to the next. It keeps `lane` units to the
 * right of center, so that a way back does not hide the way there.
 */
export function createLine(lane: number): Record<Direction, Glyph> {
  const length = CELL - 2 * lane;
  return byDirection((across, down) => ({
    ink: LINE_INK,
    x: CELL / 2 + lane * (across - down),
    y: CELL / 2 + lane * (across + down),
    path: `l${across * length} ${down * length}`,
    joins: true,
  }));
}

/** Stands for a line in a legend. */
export const LINE_SAMPLE: Glyph = { ink: LINE_INK, x: 3, y: 18, path: "h9v-12h9" };
