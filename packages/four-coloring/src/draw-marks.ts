import type { Position } from "@grid/grid-io";
import {
  byDirection,
  FAULT_INK,
  type Glyph,
  type LegendEntry,
  type Mark,
  markAt,
} from "@grid/picture";

const EQUALS_RIGHT: Glyph = { ink: FAULT_INK, x: 20, y: 10, path: "h8m0 4h-8", suffix: "=" };
const EQUALS_BELOW: Glyph = { ink: FAULT_INK, x: 10, y: 20, path: "v8m4 0v-8", suffix: "|" };

export const EQUALS_LEGEND: LegendEntry[] = [
  { glyph: EQUALS_RIGHT, meaning: "matches the cell to its right" },
  { glyph: EQUALS_BELOW, meaning: "matches the cell below" },
];

/** An equals sign on the border of two neighbors. */
export function markEqual(a: Position, b: Position): Mark {
  const first = a.row + a.col < b.row + b.col ? a : b;
  return markAt(first, a.row === b.row ? EQUALS_RIGHT : EQUALS_BELOW);
}

/** An arrowhead across the border with the cell that is forced. */
export const FORCES = /* @__PURE__ */ byDirection((across, down) => ({
  ink: { name: "arrow", level: 2, paint: `fill="#1d4ed8"` },
  x: 12 + 9 * across - 3 * down,
  y: 12 + 9 * down - 3 * across,
  path: `l${6 * down} ${6 * across}l${7 * across - 3 * down} ${7 * down - 3 * across}z`,
  suffix: across ? "<>"[(across + 1) / 2] : "^v"[(down + 1) / 2],
}));
