import type { Grid, Picture } from "@grid/grid-io";
import { assertGrid } from "@grid/grid-io/internal/arguments";
import { positionOf } from "@grid/grid-io/internal/geometry";
import {
  assertDrawable,
  createPicture,
  GLYPHS,
  markAt,
  type Panel,
  type Scene,
  type Step,
} from "@grid/grid-io/internal/picture";
import { plural } from "@grid/grid-io/internal/text";
import { drawProof, markEqual } from "./draw-proof";
import { letterCell } from "./letter-cell";
import { colorsOf } from "./palette";
import { solveColoring } from "./solve";
import { findViolations, type Violation } from "./violations";

/** A bad answer can break three rules a cell, which would make a file too large. */
const MOST_VIOLATIONS = 10_000;
/** A larger grid is replayed a row at a time. */
const MOST_SINGLE_STEPS = 2500;

function drawLetters(title: string, { rows, cols, cells }: Grid): Panel {
  return { title, rows, cols, cellAt: (index) => letterCell(cells[index]) };
}

function revealSteps(before: Grid, after: Grid): Step[] {
  const { rows, cols, cells } = after;
  if (cells.length > MOST_SINGLE_STEPS) {
    const note = "the row is colored";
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

function violationStep({ kind, position, neighbor }: Violation): Step {
  if (neighbor) {
    const note = `it equals ${neighbor.row === position.row ? "its right neighbor" : "the cell below"}`;
    return { position, note, marks: [markEqual(position, neighbor)] };
  }
  const note = kind === "unchanged" ? "it kept its old letter" : "its letter is not in the palette";
  return { position, note, marks: [markAt(position, GLYPHS.fault)] };
}

function drawAnswer(before: Grid, after: Grid, colors: number): Omit<Scene, "title"> {
  const violations = findViolations(before, after, { colors, limit: MOST_VIOLATIONS });
  const isValid = violations.length === 0;
  const steps = isValid ? revealSteps(before, after) : violations.map(violationStep);
  const panels = [drawLetters("Before", before), { ...drawLetters("After", after), steps }];
  if (isValid)
    return { caption: ["Every cell changed, and no neighbors match."], panels, legend: [] };
  const count = plural(violations.length, "violation");
  return {
    caption: [
      violations.length < MOST_VIOLATIONS
        ? `The answer has ${count}.`
        : `Only the first ${count} are marked.`,
    ],
    panels,
    legend: [
      { glyph: GLYPHS.fault, meaning: "unchanged, or not in the palette" },
      { glyph: GLYPHS.equalsRight, meaning: "matches the cell to its right" },
      { glyph: GLYPHS.equalsBelow, meaning: "matches the cell below" },
    ],
  };
}

/**
 * Draws a grid beside an answer, with any violations marked. Given no answer it solves the grid,
 * and if that is impossible it draws the chains of forced choices that prove it.
 *
 * Takes O(cells) time and memory, for up to 512 cells a side.
 *
 * @throws {@link GridError} `too-large` past that size, `size-mismatch` if the grids differ in
 * size, and `unknown-letter` if `before` has a letter outside the palette.
 * @example
 * ```ts
 * const before = parseColoring("ABC\nCBA");
 * drawColoring(before).panels.length; // => 2
 * drawColoring(before, { colors: 3 }).caption[0].startsWith("IMPOSSIBLE"); // => true
 * ```
 */
export function drawColoring(
  before: Grid,
  options: {
    /** How many letters there are: 2 to 26. The default is 4. */
    readonly colors?: number;
    /** The answer to show, right or wrong. */
    readonly after?: Grid;
    /** The heading, as plain text. */
    readonly title?: string;
  } = {},
): Picture {
  assertGrid("before", before);
  assertDrawable(before, options);
  const colors = colorsOf(options);
  const { after, title = "Grid Coloring" } = options;
  if (after !== undefined) return createPicture({ title, ...drawAnswer(before, after, colors) });
  const result = solveColoring(before, { colors });
  const scene =
    result.status === "solved"
      ? drawAnswer(before, result.grid, colors)
      : drawProof(drawLetters("Before", before), before, result.proof);
  return createPicture({ title, ...scene });
}
