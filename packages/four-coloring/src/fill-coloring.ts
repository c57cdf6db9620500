import type { Grid, Position } from "@grid/grid-io";
import { positionOf } from "@grid/grid-io/internal/geometry";
import { type Blame, blameCells, findEqualNeighbors, withNeighbors } from "./fill/blame";
import { Canvas } from "./fill/canvas";
import { GroupFiller } from "./fill/groups";
import { createQuickRandom, scatter } from "./fill/scatter";
import { ThreeColorSearch } from "./fill/three-colors";
import { fillTwoColors } from "./fill/two-colors";
import { colorsOf } from "./palette";
import { assertPlan } from "./plan";

/**
 * A filled plan, or the cells that prevent one.
 *
 * @example
 * ```js
 * const plan = parsePlan("....\n.AA.\n....");
 * const result = fillColoring(plan);
 * result.status; // => "impossible"
 * result.blame; // => [{ row: 1, col: 1 }, { row: 1, col: 2 }]
 * console.log(drawPlan(plan).toText());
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
       * letters around it. They are impossible by themselves. With three colors the list may hold
       * more cells than it needs. Otherwise every one is needed.
       */
      readonly blame: readonly Position[];
      /** Why the plan cannot be filled, in words, with rows and columns counted from 1. */
      readonly message: string;
    };

/** Fills a canvas by the method for its palette, or gives the cells to blame, as in the plan. */
function fillCanvas(canvas: Canvas, plan: Grid, colors: number): Int32Array | undefined {
  const inPlan = (cell: number): number => canvas.indexInPlan(cell);
  if (colors === 2) return fillTwoColors(canvas)?.map(inPlan);
  if (colors === 3) return new ThreeColorSearch(canvas).fill()?.map(inPlan);
  const group = new GroupFiller(canvas).fillAll();
  return group && withNeighbors(plan, group.map(inPlan));
}

/** {@link fillColoring}, with no object for each cell to blame. */
export function fillOrBlame(
  plan: Grid,
  options: { readonly colors?: number; readonly seed?: number },
): Grid | Blame {
  const colors = colorsOf(options);
  const random = options.seed === undefined ? undefined : createQuickRandom(options.seed);
  assertPlan("plan", plan, colors);
  const clash = findEqualNeighbors(plan);
  if (clash) return clash;
  const canvas = new Canvas(plan, colors, random);
  const stuck = fillCanvas(canvas, plan, colors);
  if (stuck) return blameCells(plan, stuck, colors);
  // Two colors leave no single cell a choice.
  if (random && colors > 2) scatter(canvas, colors, random);
  return canvas.toGrid();
}

/**
 * Fills a plan so that no two neighbors match, or says which cells make that impossible. In a plan,
 * `.` is to be filled, `#` is a hole, and a letter stays.
 *
 * It is exact. With 2 colors, or 4 and more, it takes O(cells) time and memory in the worst case.
 * With 3, filling is a hard problem: it searches for up to 20 million steps and 20 more for each
 * free cell, which is far more than a room with a few fixed letters needs.
 *
 * @param plan The cells to fill, the holes and the fixed letters, as from {@link parsePlan}. It is
 * not changed.
 * @throws {@link GridError} `search-limit` if those steps run out, `unknown-letter` for a cell of
 * `plan` that is not `.`, `#` or in the palette, and `too-large` for a hand-built grid of more than
 * 25 million cells. Any other bad argument, such as a bad seed or `colors` outside 2 to 26, gives
 * `invalid-argument`.
 * @example
 * ```js
 * const plan = parsePlan("A....\n.##..\n.....\n#...D");
 * const { grid } = fillColoring(plan, { seed: 1 });
 * toRows(grid); // => ["ABDAB", "D##BC", "CBCDA", "#CDAD"]
 * fillColoring(parsePlan("#A#\nB.C\n#D#")).status; // => "impossible"
 * console.log(drawPlan(plan, { after: grid }).toText());
 * ```
 */
export function fillColoring(
  plan: Grid,
  options: {
    /** How many letters there are, from `A` on: 2 to 26. The default is 4. */
    readonly colors?: number;
    /**
     * A whole number from 0 to 2³² − 1. With one, the letters are scattered at random and, fixed
     * ones included, are used about equally. A plan and a seed give the same grid in every release.
     * Without one, early letters are preferred, and the grid may differ between releases.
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
