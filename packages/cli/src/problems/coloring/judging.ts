import { drawColoring, formatColoring, generateColoring } from "@grid/four-coloring";
import type { Grid, Picture } from "@grid/grid-io";
import { readAnswer, readAnswerGrid } from "../../answer";
import { judgeBatch } from "../../judge/batch";
import type { Judging, Shrinker } from "../../judge/judging";
import { range, selectCells, type Selection, without } from "../../judge/select-cells";
import { buildSuite, combine, type Recipe } from "../../judge/suite";
import { checkColoring } from "./check";

function recipes(colors: number): Recipe[] {
  const families = ["one-letter", "random", ...(colors < 4 ? ["solvable"] : [])];
  const common = [
    ...combine([1, [1, 2], [2, 1]], ["one-letter", "random"], 3),
    ...combine([2, [1, 5], [5, 1], [2, 3], [3, 2], 3, [3, 4], [4, 3], 4, 5], families),
    ...combine([[2, 3], [3, 2], 3, 4, 5, 6], ["random"], 3),
    ...combine([[7, 10], [10, 7], 16, 33, [1, 500], [500, 1], [37, 500], [500, 37], 500], families),
    ...combine(
      [
        [2, 500],
        [500, 2],
        [499, 500],
        [500, 499],
      ],
      ["solvable"],
    ),
    ...combine([500], ["thin"], 2),
  ];
  if (colors >= 4) return [...common, ...combine([500], ["solvable"])];
  // A wrong search for an answer shows only on grids that barely have one.
  const searching = [
    ...combine([4, 5, 6, 8, 12, 20], ["solvable"], 4),
    ...combine([[2, 3], [3, 2], 5, 20, [2, 500], [500, 2], 500], ["impossible"]),
  ];
  return [...common, ...searching];
}

function select(grid: Grid, selection: Selection): Grid | undefined {
  const [rows, cols] = [selection.rows.length, selection.cols.length];
  if (rows * cols === 0) return undefined;
  return {
    rows,
    cols,
    cells: selectCells(grid.cells, grid.cols, selection, new Uint8Array(rows * cols)),
  };
}

async function shrink(shrinker: Shrinker<Grid>): Promise<void> {
  const grid = (): Grid => shrinker.input;
  await shrinker.reduce(
    () => grid().rows,
    (from, to) =>
      select(grid(), { rows: without(grid().rows, from, to), cols: range(0, grid().cols) }),
  );
  await shrinker.reduce(
    () => grid().cols,
    (from, to) =>
      select(grid(), { rows: range(0, grid().rows), cols: without(grid().cols, from, to) }),
  );
  await shrinker.reduce(
    () => grid().cells.length,
    (from, to) => ({ ...grid(), cells: grid().cells.slice().fill("A".charCodeAt(0), from, to) }),
  );
}

/** Shows the solution's own answer if it can be read as a grid, and otherwise a right one. */
function draw(before: Grid, output: Uint8Array, colors: number, title: string): Picture {
  const after = readAnswerGrid(readAnswer(output), before);
  if (!("rule" in after)) return drawColoring(before, { title, colors, after });
  return drawColoring(before, {
    colors,
    title: `${title}. Shown here is a right answer, not yours`,
  });
}

export function createJudging(colors: number): Judging<Grid> {
  const format = (grid: Grid): string => formatColoring(grid, { header: true });
  return {
    timeLimit: 1,
    rerunFlags: () => (colors === 4 ? [] : ["--colors", `${colors}`]),
    suite: (seed) =>
      buildSuite(recipes(colors), seed, (recipe) => generateColoring({ ...recipe, colors })),
    format,
    async test(before, launch) {
      const run = await launch(format(before));
      return judgeBatch(
        run,
        (answer) => checkColoring(before, answer, colors),
        (title) => draw(before, run.output, colors, title),
      );
    },
    shrink,
  };
}
