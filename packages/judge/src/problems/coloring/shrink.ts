import { A } from "@grid/four-coloring/internal";
import type { Grid } from "@grid/grid-io";
import { indexOf, isInside } from "@grid/grid-io/internal/geometry";
import type { Cut, Shrinker } from "../../judging";
import { hashLines } from "../../shrinking/hash";
import {
  around,
  indicesWhere,
  overwrite,
  range,
  selectCells,
  type Selection,
  without,
} from "../../shrinking/select-cells";

/** The side of the window that is tried around a fault. */
const WINDOW = 20;

/** The cells that are not a plain `A`. */
export const findDetail = ({ cells }: Grid): Int32Array =>
  indicesWhere(cells.length, (index) => cells[index] !== A);

function select(grid: Grid, kept: Partial<Selection>): Grid | undefined {
  const selection = { rows: range(0, grid.rows), cols: range(0, grid.cols), ...kept };
  const [rows, cols] = [selection.rows.length, selection.cols.length];
  if (rows * cols === 0) return undefined;
  return {
    rows,
    cols,
    cells: selectCells(grid.cells, grid.cols, selection, new Uint8Array(rows * cols)),
  };
}

/** Tries the fault's surroundings alone, then all cells plain, then all but the fault's. */
async function cutDeep(shrinker: Shrinker<Grid>): Promise<void> {
  const { input: grid, failure } = shrinker;
  const { row, col } = failure.position ?? { row: 0, col: 0 };
  const window = { rows: around(row, WINDOW, grid.rows), cols: around(col, WINDOW, grid.cols) };
  if (await shrinker.offer(select(grid, window))) return;
  const cells = new Uint8Array(grid.cells.length).fill(A);
  if (await shrinker.offer({ ...grid, cells })) return;
  const fault = indexOf({ row, col }, grid.cols);
  if (!isInside({ row, col }, grid) || grid.cells[fault] === A) return;
  await shrinker.offer({
    ...grid,
    cells: overwrite(cells, Int32Array.of(fault), grid.cells[fault]),
  });
}

function cutLines(grid: Grid, axis: keyof Selection): Cut<Grid> {
  return {
    items: hashLines(grid.cells, grid.cols)[axis],
    without: (from, to) => select(grid, { [axis]: without(grid[axis], from, to) }),
  };
}

function cutDetail(grid: Grid): Cut<Grid> {
  const items = findDetail(grid);
  return {
    items,
    without: (from, to) => ({ ...grid, cells: overwrite(grid.cells, items.subarray(from, to), A) }),
  };
}

export async function shrinkColoring(shrinker: Shrinker<Grid>): Promise<void> {
  const { input } = shrinker;
  if (!shrinker.isSmall) await cutDeep(shrinker);
  await shrinker.reduce((grid) => cutLines(grid, "rows"));
  await shrinker.reduce((grid) => cutLines(grid, "cols"));
  if (shrinker.isSmall && shrinker.input !== input) return;
  await shrinker.reduce(cutDetail);
}
