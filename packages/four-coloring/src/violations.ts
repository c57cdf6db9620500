import { type Grid, GridError, type Position } from "@grid/grid-io";
import { assertGrid, assertInteger } from "@grid/grid-io/internal/arguments";
import { assertColoring, colorsOf, isInPalette } from "./palette";
import { assertPlan, HOLE, TO_FILL } from "./plan";

/**
 * One broken rule.
 *
 * @example
 * ```js
 * const [first] = findViolations(parseColoring("AB"), parseColoring("CC"));
 * first.kind; // => "same-as-neighbor"
 * [first.position, first.neighbor]; // => [{ row: 0, col: 0 }, { row: 0, col: 1 }]
 * ```
 */
export interface Violation {
  /**
   * Which rule is broken: `outside-palette`, `same-as-neighbor`, or in a recoloring `unchanged`. In
   * a plan, `unfilled` is a `.` that is left, and `changed` is a fixed letter or a hole that did not
   * stay. Later releases may add kinds.
   */
  readonly kind:
    "outside-palette" | "same-as-neighbor" | "unchanged" | "unfilled" | "changed" | (string & {});
  /** The cell that breaks the rule, counted from 0. */
  readonly position: Position;
  /** The matching cell, to the right or below. It is present only for `same-as-neighbor`. */
  readonly neighbor?: Position;
}

/**
 * Checks an answer by the rules, and lists what it breaks, row by row. An empty list means that it
 * is valid. A pair of matching neighbors is listed once.
 *
 * Takes O(cells) time, and memory for the list.
 *
 * @param before The old letters, all in the palette: the first `colors` letters from `A` on.
 * @param after The answer to check, of the same size. A letter outside the palette is a violation
 * here, not an error.
 * @throws {@link GridError} `size-mismatch` if the grids differ in size, `unknown-letter` if
 * `before` has a letter outside the palette, and `too-large` for a hand-built grid of more than 25
 * million cells. Any other bad argument, such as a bad `colors` or `limit`, gives
 * `invalid-argument`.
 * @example
 * ```js
 * const before = parseColoring("ABCD\nBCDA\nCDAB");
 * findViolations(before, recolor(before)); // => []
 * const after = parseColoring("ACBA\nCDAB\nDBCC");
 * findViolations(before, after).map(({ kind }) => kind); // => ["unchanged", "same-as-neighbor"]
 * console.log(drawColoring(before, { after }).toText());
 * ```
 */
export function findViolations(
  before: Grid,
  after: Grid,
  options: {
    /** How many letters there are, from `A` on: 2 to 26. The default is 4. */
    readonly colors?: number;
    /** Stops after this many, at least 1. By default all are listed, which can be three a cell. */
    readonly limit?: number;
  } = {},
): Violation[] {
  const colors = colorsOf(options);
  assertColoring("before", before, colors);
  return listViolations(before, after, { colors, limit: options.limit, isPlan: false });
}

/**
 * Checks a filled plan, and lists what it breaks, row by row: each `.` must hold a letter, the
 * holes and fixed letters must stay, and no neighbors may match. An empty list means that it is valid.
 *
 * Takes O(cells) time, and memory for the list.
 *
 * @param plan A grid in which `.` is to be filled, `#` is a hole, and a letter stays, as from
 * {@link parsePlan}.
 * @param after The filling to check, of the same size. A letter outside the palette is a violation
 * here, not an error.
 * @throws {@link GridError} `size-mismatch` if the grids differ in size, `unknown-letter` for a
 * cell of `plan` that is not `.`, `#` or in the palette, and `too-large` for a hand-built grid of
 * more than 25 million cells. Any other bad argument, such as a bad `colors` or `limit`, gives
 * `invalid-argument`.
 * @example
 * ```js
 * const plan = parsePlan("A...\n.##.\n....");
 * const after = parsePlan("BABA\nC##.\nABCC");
 * const violations = findPlanViolations(plan, after);
 * violations.map(({ kind }) => kind); // => ["changed", "unfilled", "same-as-neighbor"]
 * console.log(drawPlan(plan, { after }).toText());
 * ```
 */
export function findPlanViolations(
  plan: Grid,
  after: Grid,
  options: {
    /** How many letters there are, from `A` on: 2 to 26. The default is 4. */
    readonly colors?: number;
    /** Stops after this many, at least 1. By default all are listed, which can be three a cell. */
    readonly limit?: number;
  } = {},
): Violation[] {
  const colors = colorsOf(options);
  assertPlan("plan", plan, colors);
  return listViolations(plan, after, { colors, limit: options.limit, isPlan: true });
}

function listViolations(
  before: Grid,
  after: Grid,
  rules: { readonly colors: number; readonly limit?: number; readonly isPlan: boolean },
): Violation[] {
  const { colors, limit = Number.MAX_SAFE_INTEGER, isPlan } = rules;
  assertInteger("limit", limit, 1, Number.MAX_SAFE_INTEGER);
  assertGrid("after", after);
  const { rows, cols, cells } = after;
  if (rows !== before.rows || cols !== before.cols) {
    const expected = `${before.rows} x ${before.cols} like ${isPlan ? "the plan" : "before"}`;
    throw new GridError("size-mismatch", `after is ${rows} x ${cols}, expected ${expected}`);
  }

  const violations: Violation[] = [];
  for (let row = 0, index = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, index++) {
      const cell = cells[index];
      const old = before.cells[index];
      if (isPlan && old !== TO_FILL) {
        if (cell !== old) violations.push({ kind: "changed", position: { row, col } });
      } else if (isPlan && cell === TO_FILL) {
        violations.push({ kind: "unfilled", position: { row, col } });
      } else if (!isInPalette(cell, colors)) {
        violations.push({ kind: "outside-palette", position: { row, col } });
      } else if (cell === old) {
        violations.push({ kind: "unchanged", position: { row, col } });
      }
      const canClash = !isPlan || (cell !== HOLE && cell !== TO_FILL);
      if (canClash && col + 1 < cols && cell === cells[index + 1])
        violations.push(clash(row, col, row, col + 1));
      if (canClash && row + 1 < rows && cell === cells[index + cols])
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
