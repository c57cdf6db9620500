import type { Grid } from "@grid/grid-io";
import {
  describePosition,
  DIRECTIONS,
  indexOf,
  neighborOf,
  OPPOSITE,
  samePosition,
} from "@grid/grid-io/internal/geometry";
import { plural } from "@grid/grid-io/internal/text";
import {
  type Area,
  BLANK,
  type Cell,
  type Mark,
  markAt,
  type Panel,
  type Scene,
  START,
  type Step,
} from "@grid/picture";
import { EQUALS_LEGEND, FORCES, markEqual } from "./draw-marks";
import { letterCell } from "./letter-cell";
import type { Proof } from "./proof";

/** A grid of up to this many cells a side is shown whole. A larger one is cut down to the proof. */
const LONGEST_UNCUT_SIDE = 16;
/** A chain can wind through the whole grid. Only its end gets arrows, to keep files small. */
const MOST_STEPS = 30_000;
const SIDES = { U: "above", D: "below", L: "to its left", R: "to its right" };

function focusOn(grid: Grid, proof: Proof): Area | undefined {
  if (Math.max(grid.rows, grid.cols) <= LONGEST_UNCUT_SIDE) return undefined;
  let [top, left, bottom, right] = [grid.rows, grid.cols, 0, 0];
  for (const { position } of proof.branches.flatMap((branch) => branch.steps)) {
    top = Math.min(top, Math.max(0, position.row - 1));
    left = Math.min(left, Math.max(0, position.col - 1));
    bottom = Math.max(bottom, Math.min(grid.rows, position.row + 2));
    right = Math.max(right, Math.min(grid.cols, position.col + 2));
  }
  return { row: top, col: left, rows: bottom - top, cols: right - left };
}

function drawBranch(grid: Grid, { color, steps, clash }: Proof["branches"][number]): Panel {
  const { rows, cols, cells } = grid;
  const forced = new Uint8Array(cells.length);
  for (const step of steps) forced[indexOf(step.position, cols)] = step.color.charCodeAt(0);
  const replay = steps.slice(-MOST_STEPS).map((step): Step => {
    const { position, cause } = step;
    const old = String.fromCharCode(cells[indexOf(position, cols)]);
    const side = DIRECTIONS.find((way) => cause && samePosition(neighborOf(position, way), cause));
    const marks: Mark[] = [];
    let note = `it was ${old}, so it must be ${step.color}`;
    if (step === steps[0]) {
      marks.push(markAt(position, START));
      note = `it was ${old}; suppose that it becomes ${color}`;
    } else if (cause && side) {
      const taken = String.fromCharCode(forced[indexOf(cause, cols)]);
      marks.push(markAt(cause, FORCES[OPPOSITE[side]]));
      note = `it was ${old} and the cell ${SIDES[side]} is ${taken}, so it must be ${step.color}`;
    }
    if (step === steps.at(-1)) {
      marks.push(markEqual(position, clash));
      note += `, but so is its neighbor at ${describePosition(clash)}`;
    }
    return { position, note, marks, reveals: 1 };
  });
  const cellAt = (index: number): Cell => (forced[index] ? letterCell(forced[index]) : BLANK);
  return { title: `If it becomes ${color}`, rows, cols, cellAt, steps: replay };
}

export function drawProof(before: Panel, grid: Grid, proof: Proof): Omit<Scene, "title"> {
  const focus = focusOn(grid, proof);
  const panels = [
    { ...before, marks: [markAt(proof.position, START)], home: proof.position },
    ...proof.branches.map((branch) => drawBranch(grid, branch)),
  ];
  const endings = proof.branches.map(({ color, steps, clash }) => {
    const last = steps[steps.length - 1];
    const pair = `${describePosition(clash)} and ${describePosition(last.position)}`;
    const cut = steps.length > MOST_STEPS ? ` Only the last ${MOST_STEPS} have arrows.` : "";
    return `If it becomes ${color}, then after ${plural(steps.length - 1, "forced choice")} ${pair} are both ${last.color}.${cut}`;
  });
  let last = 0;
  const spots = proof.branches.map(({ color, steps }, branch) => {
    last += Math.min(steps.length, MOST_STEPS);
    const { position } = steps[steps.length - 1];
    return { text: `Go to the clash for ${color}`, panel: branch + 1, position, step: last };
  });
  return {
    spots,
    caption: [`IMPOSSIBLE: no letter works for ${describePosition(proof.position)}.`, ...endings],
    panels: panels.map((panel) => ({ ...panel, focus })),
    legend: [
      { glyph: START, meaning: "the cell with no good letter" },
      { glyph: FORCES.R, meaning: "forces its neighbor" },
      ...EQUALS_LEGEND,
    ],
  };
}
