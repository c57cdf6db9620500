import type { Grid, Picture } from "@grid/grid-io";
import { assertGrid } from "@grid/grid-io/internal/arguments";
import { describePosition, indexOf, positionOf } from "@grid/grid-io/internal/geometry";
import {
  assertDrawable,
  BLANK,
  type Cell,
  createPicture,
  FAULT,
  markAt,
  type Panel,
  START,
} from "@grid/picture";
import { describeViolation } from "./describe-violation";
import { describeCount, type Drawing, markViolation, MOST_VIOLATIONS } from "./draw";
import { EQUALS_LEGEND, markEqual } from "./draw-marks";
import { fillOrBlame } from "./fill-coloring";
import type { Blame } from "./fill/blame";
import { IMPOSSIBLE } from "./format";
import { letterCell } from "./letter-cell";
import { colorsOf } from "./palette";
import { HOLE, TO_FILL } from "./plan";
import { findPlanViolations } from "./violations";

const HOLE_CELL: Cell = { fill: "#475569", label: "", symbol: "#" };
const CELL_LEGEND = [
  { cell: BLANK, meaning: "to be filled" },
  { cell: HOLE_CELL, meaning: "hole" },
];

function drawCells(title: string, { rows, cols, cells }: Grid): Panel {
  const cellOf = (code: number): Cell =>
    code === TO_FILL ? BLANK : code === HOLE ? HOLE_CELL : letterCell(code);
  return { title, rows, cols, cellAt: (index) => cellOf(cells[index]) };
}

function drawFilled(plan: Grid, after: Grid, colors: number): Drawing {
  const violations = findPlanViolations(plan, after, { colors, limit: MOST_VIOLATIONS });
  const marks = violations.map(markViolation);
  const panels = [drawCells("Plan", plan), { ...drawCells("Filled", after), marks }];
  if (violations.length === 0) {
    const caption = ["The plan is filled, and no neighbors match."];
    return { caption, panels, legend: CELL_LEGEND };
  }
  const fault = { glyph: FAULT, meaning: "unfilled, changed, or not in the palette" };
  return {
    caption: [describeCount(violations)],
    panels: panels.map((panel) => ({ ...panel, home: violations[0].position })),
    legend: [...CELL_LEGEND, fault, ...EQUALS_LEGEND],
    spots: violations.map((violation) => ({
      text: describeViolation(violation, plan, after, colors),
      panel: 1,
      position: violation.position,
    })),
  };
}

function drawBlame(plan: Grid, { first, cells, message }: Blame): Drawing {
  const home = positionOf(first, plan.cols);
  const blamed = Array.from(cells, (index) => positionOf(index, plan.cols));
  const isPair = plan.cells[first] !== TO_FILL;
  const marks = blamed.map((position) => markAt(position, FAULT));
  marks.push(isPair ? markEqual(blamed[0], blamed[1]) : markAt(home, START));
  return {
    caption: [`${IMPOSSIBLE}. ${message}`],
    panels: [{ ...drawCells("Plan", plan), marks, home }],
    legend: [
      ...CELL_LEGEND,
      { glyph: FAULT, meaning: "to blame" },
      ...(isPair ? EQUALS_LEGEND : [{ glyph: START, meaning: "no letter is left" }]),
    ],
    spots: blamed
      .filter((position) => plan.cells[indexOf(position, plan.cols)] !== TO_FILL)
      .slice(0, MOST_VIOLATIONS)
      .map((position) => ({
        text: `${describePosition(position)} is to blame`,
        panel: 0,
        position,
      })),
  };
}

/**
 * Draws a plan beside a filling of it, with any violations marked. Given none it fills the plan, and
 * if that is impossible it marks the cells to blame.
 *
 * Takes O(cells) time and memory, for up to 512 cells a side.
 *
 * @param plan A grid in which `.` is to be filled, `#` is a hole, and a letter stays, as from
 * {@link parsePlan}.
 * @throws {@link GridError} `too-large` past that size, `size-mismatch` if the grids differ in
 * size, `unknown-letter` for a cell of `plan` that is not `.`, `#` or in the palette, and
 * `search-limit` if {@link fillColoring} runs out of steps. Any other bad argument, such as
 * `colors` outside 2 to 26, gives `invalid-argument`.
 * @example
 * ```js
 * // The four letters around one cell leave none for it.
 * const picture = drawPlan(parsePlan("..A..\n.B.C.\n#.D.#"));
 * picture.legend.at(-1).meaning; // => "no letter is left"
 * console.log(picture.toText());
 * ```
 */
export function drawPlan(
  plan: Grid,
  options: {
    /** How many letters there are, from `A` on: 2 to 26. The default is 4. */
    readonly colors?: number;
    /**
     * The seed for {@link fillColoring}, which is called if there is no `after`. Without a seed,
     * early letters are preferred.
     */
    readonly seed?: number;
    /**
     * The filling to show, right or wrong. It has the plan's size. Without it, the plan is filled
     * by {@link fillColoring}.
     */
    readonly after?: Grid;
    /** The heading, as plain text. The default is `"Plan"`. */
    readonly title?: string;
  } = {},
): Picture {
  assertGrid("plan", plan);
  assertDrawable(plan, options);
  const colors = colorsOf(options);
  const { after, title = "Plan" } = options;
  if (after !== undefined) return createPicture({ title, ...drawFilled(plan, after, colors) });
  const result = fillOrBlame(plan, options);
  const drawing = "message" in result ? drawBlame(plan, result) : drawFilled(plan, result, colors);
  return createPicture({ title, ...drawing });
}

/** An output of IMPOSSIBLE: the cells to blame, or else a filling that refutes it. */
export function drawPlanCalledImpossible(
  plan: Grid,
  options: { readonly title: string; readonly colors: number },
): Picture {
  assertDrawable(plan, options);
  const { title, colors } = options;
  const result = fillOrBlame(plan, { colors });
  if ("message" in result) return createPicture({ title, ...drawBlame(plan, result) });
  const caption = [`The output is ${IMPOSSIBLE}, which is wrong: this plan can be filled.`];
  return createPicture({ title, ...drawFilled(plan, result, colors), caption });
}
