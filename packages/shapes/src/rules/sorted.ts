// `sorted(a)`: no row of a grid decreases, or no column of a list does.
import { contentOf } from "../fill";
import type { Builder, Kind } from "../language/builder";
import type { Grid } from "../parts/grid";
import type { Rows } from "../parts/list";
import { type Fill, TURNS } from "../shape";
import { range } from "../shrinking/select-cells";
import { byValue } from "../spacing";
import type { Table } from "../table";
import type { Whole } from "../whole";
import { type Columns, findCall, readSubject } from "./subjects";

function hasSortedRows({ cols, cells }: Table): boolean {
  for (let at = 1; at < cells.length; at++)
    if (at % cols > 0 && cells[at] < cells[at - 1]) return false;
  return true;
}

function addForGrid(text: string, grid: Grid, builder: Builder): void {
  function mend(fill: Fill): void {
    const table = contentOf(grid, fill);
    const { cols, cells } = table;
    if (hasSortedRows(table)) return;
    for (let start = 0; start < cells.length; start += cols)
      [...cells.slice(start, start + cols)]
        .sort(byValue)
        .forEach((value, col) => (cells[start + col] = value));
  }
  builder.addRule({
    text,
    names: [],
    needsContents: true,
    holds: (_, fill) => hasSortedRows(contentOf(grid, fill)),
  });
  builder.block.menders.push({ turn: TURNS.sortCells, bringAbout: mend, keep: mend });
}

function addForList(text: string, { list, cols: [col] }: Columns, builder: Builder): void {
  const keyOf = ({ cols, cells, words }: Rows, row: number): Whole | string =>
    words[col][row] ?? cells[row * cols + col];
  function isSorted(table: Rows): boolean {
    for (let row = 1; row < table.rows; row++)
      if (keyOf(table, row) < keyOf(table, row - 1)) return false;
    return true;
  }
  // Whole lines move, so that the rules about each still hold. A second column can only move alone.
  const moved = list.isSorted ? [col] : range(0, list.fields.length);
  list.isSorted = true;
  function mend(fill: Fill): void {
    const table = contentOf(list, fill);
    if (isSorted(table)) return;
    const order = range(0, table.rows).sort((a, b) => byValue(keyOf(table, a), keyOf(table, b)));
    const { cells, words } = list.select(table, order);
    for (const own of moved) {
      for (let at = own; at < cells.length; at += table.cols) table.cells[at] = cells[at];
      words[own].forEach((word, row) => (table.words[own][row] = word));
    }
  }
  builder.addRule({
    text,
    names: [],
    needsContents: true,
    holds: (_, fill) => isSorted(contentOf(list, fill)),
  });
  builder.block.menders.push({ turn: TURNS.sortLines, bringAbout: mend, keep: mend });
}

export const sorted: Kind = {
  find: (text) => findCall(text, "sorted"),
  parse(statement, builder) {
    const subject = readSubject(statement, builder, 1);
    if ("list" in subject) addForList(statement.written, subject, builder);
    else addForGrid(statement.written, subject, builder);
  },
};
