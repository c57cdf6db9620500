// Small changes to rows of values. Each gives a copy of the same cells, or of nearly the same.
import type { Random } from "@grid/grid-io/internal/generators";
import { pick } from "../making/lots";
import { overwrite } from "../shrinking/select-cells";
import type { Table } from "../table";
import type { Whole } from "../whole";

export type TableChange = (table: Table, random: Random) => Table;

/** `sourceOf` says which of the old cells goes to each place. */
function rearrange(
  old: Table,
  sourceOf: (row: number, col: number) => number,
  { rows, cols } = old,
): Table {
  const cells = old.cells.slice();
  for (let at = 0; at < cells.length; at++)
    cells[at] = old.cells[sourceOf(Math.floor(at / cols), at % cols)];
  return { ...old, rows, cols, cells };
}

export const transpose = (old: Table): Table =>
  rearrange(old, (row, col) => col * old.cols + row, { ...old, rows: old.cols, cols: old.rows });

/** Given how many lines there are, it says where each one comes from. */
export type Reordering = (length: number, random: Random) => (line: number) => number;

export const flip: Reordering = (length) => (line) => length - 1 - line;

/** What leaves at one edge comes back at the other. */
export const shift: Reordering = (length, random) => {
  const step = pick([1, length - 1, random(length)], random);
  return (line) => (line + step) % length;
};

export const exchange: Reordering = (length, random) => {
  const [a, b] = [random(length), random(length)];
  return (line) => (line === a ? b : line === b ? a : line);
};

export const ofRows =
  (reorder: Reordering): TableChange =>
  (table, random) => {
    const sourceOf = reorder(table.rows, random);
    return rearrange(table, (row, col) => sourceOf(row) * table.cols + col);
  };

export const ofColumns =
  (reorder: Reordering): TableChange =>
  (table, random) =>
    transpose(ofRows(reorder)(transpose(table), random));

/** The two are mostly in one row or one column, which leaves the other lines with what they had. */
export const swapCells: TableChange = (table, random) => {
  const { rows, cols } = table;
  const [row, col, otherRow, otherCol] = [rows, cols, rows, cols].map((length) => random(length));
  const a = row * cols + col;
  const b = pick(
    [row * cols + otherCol, otherRow * cols + col, otherRow * cols + otherCol],
    random,
  );
  const cells = overwrite(table.cells, [a], table.cells[b]);
  cells[b] = table.cells[a];
  return { ...table, cells };
};

/** `valueFor` is given what the cell holds now. */
export const setCell =
  (valueFor: (old: Whole) => Whole): TableChange =>
  (table, random) => {
    const at = random(table.cells.length);
    return { ...table, cells: overwrite(table.cells, [at], valueFor(table.cells[at])) };
  };
