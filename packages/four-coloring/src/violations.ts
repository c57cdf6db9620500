import { type Grid, GridError, type Position } from "@grid/grid-io";
import { assertGrid, assertInteger } from "@grid/grid-io/internal/arguments";
import { assertColoring, colorsOf, isInPalette } from "./palette";

/**
 * One broken rule.
 *
 * @example
 * ```ts
 * const [first]: Violation[] = findViolations(parseColoring("A"), parseColoring("A"));
 * first; // => { kind: "unchanged", position: { row: 0, col: 0 } }
 * ```
 */
export interface Violation {
  /** `outside-palette`, `unchanged` or `same-as-neighbor`. Later releases may add kinds. */
  readonly kind: string;
  /** The cell that breaks the rule. */
  readonly position: Position;
  /** For `same-as-neighbor`, the matching cell to the right or below. */
  readonly neighbor?: Position;
}

/**
 * Checks an answer by the rules, and lists what it breaks, row by row. An empty list means that it
 * is valid. A pair of matching neighbors is listed once.
 *
 * Takes O(cells) time, and memory for the list.
 *
 * @throws {@link GridError} `size-mismatch` if the grids differ in size, and `unknown-letter` if
 * `before` has a letter outside the palette. In `after`, such a letter is a violation.
 * @example
 * ```ts
 * const before = parseColoring("AB");
 * findViolations(before, recolor(before)); // => []
 * findViolations(before, parseColoring("CC"))[0].neighbor; // => { row: 0, col: 1 }
 * ```
 */
export function findViolations(
  before: Grid,
  after: Grid,
  options: {
    /** How many letters there are: 2 to 26. The default is 4. */
    readonly colors?: number;
    /** Stops after this many, at least 1. By default all are listed, which can be three a cell. */
    readonly limit?: number;
  } = {},
): Violation[] {
  const colors = colorsOf(options);
  const { limit = Number.MAX_SAFE_INTEGER } = options;
  assertInteger("limit", limit, 1, Number.MAX_SAFE_INTEGER);
  assertColoring("before", before, colors);
  assertGrid("after", after);
  const { rows, cols, cells } = after;
  if (rows !== before.rows || cols !== before.cols) {
    const message = `after is ${rows} x ${cols}, expected ${before.rows} x ${before.cols} like before`;
    throw new GridError("size-mismatch", message);
  }

  const violations: Violation[] = [];
  for (let row = 0, index = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, index++) {
      const cell = cells[index];
      if (!isInPalette(cell, colors))
        violations.push({ kind: "outside-palette", position: { row, col } });
      if (cell === before.cells[index])
        violations.push({ kind: "unchanged", position: { row, col } });
      if (col + 1 < cols && cell === cells[index + 1])
        violations.push(clash(row, col, row, col + 1));
      if (row + 1 < rows && cell === cells[index + cols])
        violations.push(clash(row, col, row + 1, col));
      if (violations.length >= limit) return violations.slice(0, limit);
    }
  }
  return violations;
}

function clash(row: number, col: number, otherRow: number, otherCol: number): Violation {
  return {
    kind: "same-as-neighbor",
    position: { row, col },
    neighbor: { row: otherRow, col: otherCol },
  };
}
