// The marks that pictures put on cells. Each has its own shape and its own terminal symbol, so
// that no meaning rests on color.
import type { Direction } from "../types";

/** The side of a cell, in SVG units. */
export const CELL = 24;

/** How each kind of mark is painted. Later inks cover earlier ones. */
export const INKS = {
  shade: `fill="none" stroke="#3b82f6" stroke-opacity=".22" stroke-width="24"`,
  start: `fill="none" stroke="#15803d" stroke-width="1.8"`,
  arrow: `fill="#1d4ed8"`,
  wrap: `fill="#fff" stroke="#9a3412" stroke-width="1.4"`,
  fault: `fill="none" stroke="#c81e1e" stroke-width="2"`,
  one: `fill="none" stroke="#1f2937" stroke-width="1"`,
  zero: `fill="#fff" stroke="#1f2937" stroke-width="1"`,
} as const;

export type Ink = keyof typeof INKS;

export interface Glyph {
  readonly ink: Ink;
  /** Where the path begins, from the cell's top left corner. */
  readonly x: number;
  readonly y: number;
  /** The rest of the path, in relative commands. */
  readonly path: string;
  /** In a terminal: a flag before the label, one of a list after it, or a last figure. */
  readonly slot?: "flag" | "list" | "figure";
  readonly symbol?: string;
}

type Side = Record<Direction, Glyph>;

/** Arrows straddle the border between two cells, off center so that a way back has room. */
function arrows(ink: Ink): Side {
  return {
    U: { ink, x: 5, y: 3, path: "l3-7 3 7z", slot: "list", symbol: "^" },
    D: { ink, x: 12, y: 21, path: "l3 7 3-7z", slot: "list", symbol: "v" },
    L: { ink, x: 3, y: 12, path: "l-7 3 7 3z", slot: "list", symbol: "<" },
    R: { ink, x: 21, y: 5, path: "l7 3-7 3z", slot: "list", symbol: ">" },
  };
}

function wraps(): Side {
  const { U, D, L, R } = arrows("wrap");
  const tilde = (glyph: Glyph): Glyph => ({ ...glyph, symbol: `${glyph.symbol}~` });
  return { U: tilde(U), D: tilde(D), L: tilde(L), R: tilde(R) };
}

function blocks(): Side {
  const cross = (x: number, y: number): Glyph => ({
    ink: "fault",
    x: x - 3,
    y: y - 3,
    path: "l6 6m0-6-6 6",
    slot: "list",
    symbol: "x",
  });
  return { U: cross(12, 2), D: cross(12, 22), L: cross(2, 12), R: cross(22, 12) };
}

export const GLYPHS = {
  visited: { ink: "shade", x: 0, y: 12, path: "h24" },
  start: {
    ink: "start",
    x: 2,
    y: 12,
    path: "a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
    slot: "flag",
    symbol: "@",
  },
  fault: { ink: "fault", x: 1.5, y: 1.5, path: "h21v21h-21z", slot: "flag", symbol: "!" },
  equalsRight: { ink: "fault", x: 20, y: 10, path: "h8m0 4h-8", slot: "list", symbol: "=" },
  equalsBelow: { ink: "fault", x: 10, y: 20, path: "v8m4 0v-8", slot: "list", symbol: "|" },
  oneLeft: { ink: "one", x: 19.5, y: 18, path: "l1-1v5.5", slot: "figure", symbol: "1" },
  // Filled, so that it hides the 1 that came before it.
  noneLeft: {
    ink: "zero",
    x: 18.3,
    y: 19.7,
    path: "a2 3 0 1 0 4 0a2 3 0 1 0-4 0",
    slot: "figure",
    symbol: "0",
  },
} as const satisfies Record<string, Glyph>;

export const MOVE: Side = /* @__PURE__ */ arrows("arrow");
export const WRAP: Side = /* @__PURE__ */ wraps();
export const BLOCKED: Side = /* @__PURE__ */ blocks();
