// `region(".SE")`: the cells that hold these values are one region, joined by their sides.
import { contentOf } from "../fill";
import type { Kind } from "../language/builder";
import { gather } from "../making/gather";
import type { Grid } from "../parts/grid";
import { type Fill, TURNS } from "../shape";
import { indicesWhere } from "../shrinking/select-cells";
import type { Table } from "../table";
import { holds, type ValueSet } from "../value-set";
import type { Whole } from "../whole";
import { applyPins, gridsFor, listChoices, readCellValues } from "./cells";
import { findCall, openCall } from "./subjects";

/**
 * Walks out from a cell of the region: through all of the region that it can reach, and only then
 * through a cell that `mayCross` allows. `onEnter` is told of each way back into the region.
 * Gives how many of the region's cells it reached.
 */
function explore(
  { cols, cells }: Table,
  values: ValueSet,
  first: number,
  crossing?: { mayCross(cell: number): boolean; onEnter(way: Iterable<number>): void },
): number {
  const cameFrom = new Int32Array(cells.length).fill(-1);
  // The region's cells are stacked from the end, and the others queue from the start.
  const waiting = new Int32Array(cells.length);
  let [head, tail, top, reached] = [0, 0, cells.length, 0];
  function* wayBack(cell: number): Generator<number> {
    for (; !holds(values, cells[cell]); cell = cameFrom[cell]) yield cell;
  }
  function visit(cell: number, from: number): void {
    if (cameFrom[cell] >= 0) return;
    cameFrom[cell] = from;
    if (holds(values, cells[cell])) {
      waiting[--top] = cell;
      reached++;
      if (!holds(values, cells[from])) crossing?.onEnter(wayBack(from));
    } else if (crossing?.mayCross(cell)) waiting[tail++] = cell;
  }
  visit(first, first);
  while (top < cells.length || head < tail) {
    const cell = top < cells.length ? waiting[top++] : waiting[head++];
    if (cell % cols > 0) visit(cell - 1, cell);
    if (cell % cols < cols - 1) visit(cell + 1, cell);
    if (cell >= cols) visit(cell - cols, cell);
    if (cell + cols < cells.length) visit(cell + cols, cell);
  }
  return reached;
}

export function isOneRegion(table: Table, values: ValueSet): boolean {
  const { cells } = table;
  let [first, count] = [-1, 0];
  for (let cell = cells.length - 1; cell >= 0; cell--)
    if (holds(values, cells[cell])) [first, count] = [cell, count + 1];
  return count > 0 && explore(table, values, first) === count;
}

/**
 * Digs short ways between the pieces, around pinned cells. Where that would change a count, the pieces
 * move together instead, and only what is still apart then is dug out at any cost.
 */
function join(grid: Grid, fill: Fill, values: ValueSet, choose: (count: number) => number): void {
  const table = contentOf(grid, fill);
  const { cells } = table;
  if (isOneRegion(table, values)) return;
  const pinned = applyPins(grid, fill);
  const isCounted = (value: Whole): boolean =>
    grid.counts.some((count) => holds(count.values, value));
  const choices = listChoices(grid, fill, values).filter((value) => holds(values, value));
  const floor = choices.find((value) => !isCounted(value)) ?? choices[0];
  if (floor === undefined) return;
  const isFree = (cell: number): boolean => holds(pinned.get(cell) ?? values, floor);
  const isInside = (cell: number): boolean => holds(values, cells[cell]);
  const findCell = (test: (cell: number) => boolean): number | undefined =>
    indicesWhere(cells.length, test)[0];
  const first = [...pinned.keys()].find(isInside) ?? findCell(isInside) ?? findCell(isFree);
  if (first === undefined) return;
  if (!isInside(first)) cells[first] = floor;

  function dig(mayCross: (cell: number) => boolean): void {
    function onEnter(way: Iterable<number>): void {
      for (const cell of way) cells[cell] = floor;
    }
    explore(table, values, first as number, { mayCross, onEnter });
  }
  if (!isCounted(floor)) dig((cell) => isFree(cell) && !isCounted(cells[cell]));
  if (isOneRegion(table, values)) return;
  gather(table, values, { first, mayMove: (cell) => !pinned.has(cell), choose });
  dig(isFree);
}

export const region: Kind = {
  find: (text) => findCall(text, "region"),
  parse(statement, builder) {
    const [grid] = gridsFor(statement, builder);
    openCall(statement);
    statement.dropClosing();
    const values = readCellValues(statement, grid);
    builder.addRule({
      text: statement.written,
      names: [],
      needsContents: true,
      holds: (_, fill) => isOneRegion(contentOf(grid, fill), values),
    });
    builder.block.menders.push({
      turn: TURNS.joinRegion,
      bringAbout: (fill, { random }) => join(grid, fill, values, random),
      keep: (fill) => join(grid, fill, values, () => 0),
    });
  },
};
