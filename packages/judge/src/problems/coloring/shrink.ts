import type { Grid } from "@grid/grid-io";
import type { Shrinker } from "../../judging";
import { range, selectCells, type Selection, without } from "../../shrinking/select-cells";

function select(grid: Grid, selection: Selection): Grid | undefined {
  const [rows, cols] = [selection.rows.length, selection.cols.length];
  if (rows * cols === 0) return undefined;
  return {
    rows,
    cols,
    cells: selectCells(grid.cells, grid.cols, selection, new Uint8Array(rows * cols)),
  };
}

export async function shrinkColoring(shrinker: Shrinker<Grid>): Promise<void> {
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
