import type { Grid, Picture } from "@grid/grid-io";
import { assertGrid } from "@grid/grid-io/internal/arguments";
import { positionOf } from "@grid/grid-io/internal/geometry";
import { plural } from "@grid/grid-io/internal/text";
import {
  assertDrawable,
  createPicture,
  FAULT,
  markAt,
  type Panel,
  type Mark,
  type Scene,
  type Step,
} from "@grid/picture";
import { describeViolation } from "./describe-violation";
import { EQUALS_LEGEND, markEqual } from "./draw-marks";
import { drawProof } from "./draw-proof";
import { letterCell } from "./letter-cell";
import { colorsOf } from "./palette";
import { solveColoring } from "./solve";
import { findViolations, type Violation } from "./violations";

/** A bad answer can break three rules a cell, which would make a file too large. */
export const MOST_VIOLATIONS = 10_000;
/** A larger grid is replayed a row at a time. */
const MOST_SINGLE_STEPS = 2500;

function drawLetters(title: string, { rows, cols, cells }: Grid): Panel {
  return { title, rows, cols, cellAt: (index) => letterCell(cells[index]) };
}

function revealSteps(before: Grid, after: Grid): Step[] {
  const { rows, cols, cells } = after;
  if (cells.length > MOST_SINGLE_STEPS) {
    const note = "its cells are colored";
    return Array.from({ length: rows }, (_, row) => ({
      position: { row, col: 0 },
      note,
      marks: [],
      reveals: cols,
    }));
  }
  return Array.from(cells, (cell, index) => {
    const note = `${letterCell(before.cells[index]).label} becomes ${letterCell(cell).label}`;
    return { position: positionOf(index, cols), note, marks: [], reveals: 1 };
  });
}

export function markViolation({ position, neighbor }: Violation): Mark {
  return neighbor ? markEqual(position, neighbor) : markAt(position, FAULT);
}

/** All violations are marked at once, and a step only goes to one and explains it. */
function violationStep({ kind, position, neighbor }: Violation): Step {
  const side = neighbor?.row === position.row ? "its right neighbor" : "its neighbor below";
  const alone = kind === "unchanged" ? "it is unchanged" : "its letter is not in the palette";
  return { position, note: neighbor ? `it equals ${side}` : alone, marks: [] };
}

export function describeCount({ length }: readonly Violation[]): string {
  const count = plural(length, "violation");
  return length < MOST_VIOLATIONS
    ? `The answer has ${count}.`
    : `The answer has at least ${count}, and only that many are marked.`;
}

export type Drawing = Omit<Scene, "title">;

/** An answer beside its grid. Only one with violations has spots. */
export function drawAnswer(before: Grid, after: Grid, colors: number): Drawing {
  const violations = findViolations(before, after, { colors, limit: MOST_VIOLATIONS });
  const [left, right] = [drawLetters("Before", before), drawLetters("After", after)];
  if (violations.length === 0) {
    const panels = [left, { ...right, steps: revealSteps(before, after) }];
    return { caption: ["Every cell changed, and no neighbors match."], panels, legend: [] };
  }
  return {
    caption: [describeCount(violations)],
    panels: [
      left,
      { ...right, marks: violations.map(markViolation), steps: violations.map(violationStep) },
    ],
    legend: [{ glyph: FAULT, meaning: "unchanged, or not in the palette" }, ...EQUALS_LEGEND],
    spots: violations.map((violation, at) => ({
      text: describeViolation(violation, before, after, colors),
      panel: 1,
      position: violation.position,
      step: at + 1,
    })),
    opening: 1,
  };
}

/** A right answer, or the proof that there is none. */
export function drawSolution(before: Grid, colors: number): Drawing & { hasAnswer: boolean } {
  const result = solveColoring(before, { colors });
  return result.status === "solved"
    ? { ...drawAnswer(before, result.grid, colors), hasAnswer: true }
    : { ...drawProof(drawLetters("Before", before), before, result.proof), hasAnswer: false };
}

/**
 * Draws a grid beside an answer, with any violations marked. Given no answer it solves the grid,
 * and if that is impossible it draws the chains of forced choices that prove it.
 *
 * Takes O(cells) time and memory, for up to 512 cells a side.
 *
 * @param before The old letters, all in the palette: the first `colors` letters from `A` on.
 * @throws {@link GridError} `too-large` past that size, `size-mismatch` if the grids differ in
 * size, and `unknown-letter` if `before` has a letter outside the palette. Any other bad argument,
 * such as `colors` outside 2 to 26, gives `invalid-argument`.
 * @example
 * ```js
 * const picture = drawColoring(parseColoring("AABC\nDDBA\nCABB"));
 * picture.caption; // => ["Every cell changed, and no neighbors match."]
 * console.log(picture.toText());
 * ```
 */
export function drawColoring(
  before: Grid,
  options: {
    /** How many letters there are, from `A` on: 2 to 26. The default is 4. */
    readonly colors?: number;
    /**
     * The answer to show, right or wrong. It has the size of `before`. Without it, the grid is
     * solved by {@link solveColoring}.
     */
    readonly after?: Grid;
    /** The heading, as plain text. The default is `"Grid Coloring"`. */
    readonly title?: string;
  } = {},
): Picture {
  assertGrid("before", before);
  assertDrawable(before, options);
  const colors = colorsOf(options);
  const { after, title = "Grid Coloring" } = options;
  const drawing =
    after === undefined ? drawSolution(before, colors) : drawAnswer(before, after, colors);
  return createPicture({ title, ...drawing });
}
