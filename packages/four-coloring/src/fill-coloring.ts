import type { Grid, Position } from "@grid/grid-io";
import { positionOf } from "@grid/grid-io/internal/geometry";
import { type Blame, blameGroup, findEqualNeighbors } from "./fill/blame";
import { Canvas } from "./fill/canvas";
import { GroupFiller } from "./fill/groups";
import { createQuickRandom, evenOut, mix } from "./fill/scatter";
import { assertPlan, planColorsOf } from "./plan";

/**
 * A filled plan, or the cells that prevent one.
 *
 * @example
 * ```ts
 * const result: FillResult = fillColoring(parsePlan(".AA"));
 * result.status === "impossible" && result.blame; // => [{ row: 0, col: 1 }, { row: 0, col: 2 }]
 * ```
 */
export type FillResult =
  | {
      /** The plan can be filled. */
      readonly status: "solved";
      /** The plan with a letter in place of each `.`. */
      readonly grid: Grid;
    }
  | {
      /** The plan cannot be filled. */
      readonly status: "impossible";
      /** The first of two equal fixed neighbors, or a free cell for which no letter is left. */
      readonly position: Position;
      /**
       * The cells to blame, row by row: the two neighbors, or a group of free cells and the fixed
       * letters around it. They are impossible by themselves, and no fewer of them are.
       */
      readonly blame: readonly Position[];
      /** Why the plan cannot be filled, in words, with rows and columns counted from 1. */
      readonly message: string;
    };

/** {@link fillColoring}, with no object for each cell to blame. */
export function fillOrBlame(
  plan: Grid,
  options: { readonly colors?: number; readonly seed?: number },
): Grid | Blame {
  const colors = planColorsOf(options);
  const random = options.seed === undefined ? undefined : createQuickRandom(options.seed);
  assertPlan("plan", plan, colors);
  const clash = findEqualNeighbors(plan);
  if (clash) return clash;
  const canvas = new Canvas(plan, colors, random);
  const stuck = new GroupFiller(canvas).fillAll()?.map((cell) => canvas.indexInPlan(cell));
  if (stuck) return blameGroup(plan, stuck);
  if (random) {
    mix(canvas);
    evenOut(canvas, random);
  }
  return canvas.toGrid();
}

/**
 * Fills a plan so that no two neighbors match, or says which cells make that impossible. In a plan,
 * `.` is to be filled, `#` is a hole, and a letter stays.
 *
 * It is exact, and takes O(cells) time and memory in the worst case.
 *
 * @throws {@link GridError} `unknown-letter` for any other cell, and `invalid-argument` for a bad
 * seed or unless `colors` is from 4 to 26. With three colors, filling is a hard search problem.
 * @example
 * ```ts
 * const result = fillColoring(parsePlan("A..\n.#.\n..D"), { seed: 1 });
 * result.status === "solved" && formatColoring(result.grid); // => "ABA\nD#C\nCBD\n"
 * fillColoring(parsePlan("#A#\nB.C\n#D#")).status; // => "impossible"
 * ```
 */
export function fillColoring(
  plan: Grid,
  options: {
    /** How many letters there are: 4 to 26. The default is 4. */
    readonly colors?: number;
    /**
     * A whole number from 0 to 2³² − 1. With one, the letters show no pattern and, fixed ones
     * included, are used about equally. A plan and a seed give the same grid in every release.
     * With none, early letters are preferred, and the grid may differ between releases.
     */
    readonly seed?: number;
  } = {},
): FillResult {
  const result = fillOrBlame(plan, options);
  if (!("message" in result)) return { status: "solved", grid: result };
  return {
    status: "impossible",
    position: positionOf(result.first, plan.cols),
    blame: Array.from(result.cells, (index) => positionOf(index, plan.cols)),
    message: result.message,
  };
}
