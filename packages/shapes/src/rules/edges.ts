// Two columns of a list as the edges of a graph.
import { findBroken } from "../check";
import type { Table } from "../table";
import type { Term, Values } from "../term";
import type { Whole } from "../whole";
import type { Columns } from "./subjects";

export interface Graph extends Columns {
  readonly nodes: Term;
}

export const edgeKey = (a: Whole, b: Whole): string => (a < b ? `${a} ${b}` : `${b} ${a}`);

/** The two ends of each edge in turn. */
export function endsOf({ cols: [first, second] }: Graph, { cols, cells }: Table): Whole[] {
  const ends = Array<Whole>((2 * cells.length) / cols);
  for (let at = 0, end = 0; at < cells.length; at += cols) {
    ends[end++] = cells[at + first];
    ends[end++] = cells[at + second];
  }
  return ends;
}

/** Writes them in place. An edge is turned around where a rule such as `u < v` wants that. */
export function setEdges(
  { list, cols }: Graph,
  table: Table,
  ends: readonly Whole[],
  values: Values,
): void {
  const names = cols.map((col) => list.fields[col].name);
  const rules = list.ownOf().filter((rule) => names.every((name) => rule.names.includes(name)));
  const line = { ...values };
  for (let row = 0; row < table.rows; row++) {
    const [first, second] = [row * table.cols + cols[0], row * table.cols + cols[1]];
    [table.cells[first], table.cells[second]] = [ends[2 * row], ends[2 * row + 1]];
    if (rules.length > 0 && findBroken(rules, list.readLine(table, row, line)))
      [table.cells[first], table.cells[second]] = [ends[2 * row + 1], ends[2 * row]];
  }
}
