// `count A`, which stands in a comparison for how many cells of a grid hold some values.
import { isGridError } from "@grid/grid-io";
import { indexOf, positionOf } from "@grid/grid-io/internal/geometry";
import { type Bounds, boundsGiven } from "../bounds";
import { contentOf, rulesOutsideLists } from "../fill";
import type { Builder } from "../language/builder";
import { readIntegerRange, readSymbolRange } from "../language/read-values";
import type { Statement } from "../language/statement";
import type { Count, Grid } from "../parts/grid";
import type { Change, Fill, Making } from "../shape";
import { keptCells } from "../shrinking/cut";
import { indicesWhere, type Selection, selectPosition } from "../shrinking/select-cells";
import type { Table } from "../table";
import { add, multiply, named, ONE, subtract, type Term, ZERO } from "../term";
import { holds, intersect, overlap, sizeOf, type ValueSet } from "../value-set";
import { clamp, type Whole } from "../whole";
import { applyPins, listChoices } from "./cells";

interface Preferences {
  /** How many cells a count should have, out of its range. By default, it changes only if it must. */
  wish?(count: Count, least: number, most: number): number | undefined;
  /** The cells to change first. The same may come twice. */
  spots(count: Count): Iterable<number>;
}

function countCells({ cells }: Table, values: ValueSet): number {
  let count = 0;
  for (let at = 0; at < cells.length; at++) if (holds(values, cells[at])) count++;
  return count;
}

/** Whether a count is an upper bound of another, as in `count A <= count B`. */
function limitsAnother({ name }: Count, { counts }: Grid, { block }: Fill): boolean {
  return block.rules.some(
    ({ term, names }) =>
      term?.some((product) => product.factor > 0 && product.names.includes(name)) &&
      counts.some((other) => other.name !== name && names.includes(other.name)),
  );
}

/** Changes as few cells as it takes to bring each count into its bounds, and no count out of them. */
function mendCounts(grid: Grid, fill: Fill, bounds: Bounds, { wish, spots }: Preferences): void {
  const table = contentOf(grid, fill);
  const { cells } = table;
  const pinned = applyPins(grid, fill);
  const choices = listChoices(grid, fill);
  const tallies = grid.counts.map((count) => ({ count, now: countCells(table, count.values) }));

  function replace(cell: number, replacements: readonly Whole[]): void {
    const gainOf = ({ values }: Count, value: Whole): number =>
      Number(holds(values, value)) - Number(holds(values, cells[cell]));
    const keepsBounds = (value: Whole): boolean =>
      tallies.every(({ count, now }) => {
        const gain = gainOf(count, value);
        return gain > 0
          ? now < bounds.most[count.name]
          : gain === 0 || now > bounds.least[count.name];
      });
    const allowed = pinned.get(cell) ?? grid.alphabet.values;
    const value = replacements.find((other) => holds(allowed, other) && keepsBounds(other));
    if (value === undefined) return;
    for (const tally of tallies) tally.now += gainOf(tally.count, value);
    cells[cell] = value;
  }

  for (const tally of tallies) {
    const { count } = tally;
    const [least, most] = [Number(bounds.least[count.name]), Number(bounds.most[count.name])];
    const wanted = clamp(wish?.(count, least, most) ?? tally.now, least, most);
    const isAdding = wanted > tally.now;
    const isWanted = (value: Whole): boolean => holds(count.values, value) === isAdding;
    const replacements = choices.filter(isWanted);
    for (const cell of spots(count)) {
      if (tally.now === wanted) break;
      if (!isWanted(cells[cell])) replace(cell, replacements);
    }
    for (let cell = 0; cell < cells.length && tally.now !== wanted; cell++)
      if (!isWanted(cells[cell])) replace(cell, replacements);
    if (limitsAnother(count, grid, fill))
      bounds = boundsGiven(rulesOutsideLists(fill.block.shape), bounds, {
        [count.name]: tally.now,
      });
  }
}

function bringAbout(grid: Grid, fill: Fill, making: Making): void {
  const { style, random } = making;
  const { cols, cells } = contentOf(grid, fill);
  const rare = grid.rareCounts(making);
  const corner = grid.inset * (cols + 1);
  mendCounts(grid, fill, making.bounds, {
    wish(count, least, most) {
      if (!rare.includes(count)) return undefined;
      if (style.counts === "most") return most;
      return style.counts ? least : least + random(most - least + 1);
    },
    *spots() {
      if (style.counts === "corners")
        yield* [corner, cells.length - 1 - corner].filter((cell) => cell in cells);
      for (let tries = 0; tries < 3 * cells.length; tries++) yield random(cells.length);
    },
  });
}

/** A counted symbol that was lost comes back as near to its old place as it can. */
function keep(grid: Grid, fill: Fill, { before, bounds, start }: Change): void {
  const [old, table] = [contentOf(grid, before), contentOf(grid, fill)];
  const { cols, cells } = table;
  const kept = keptCells(old, table, start) as Selection;
  mendCounts(grid, fill, bounds, {
    *spots({ values }) {
      const places = indicesWhere(old.cells.length, (cell) => holds(values, old.cells[cell]));
      for (const step of [0, -1, 1, -cols, cols]) {
        for (const place of places) {
          const cell = indexOf(selectPosition(positionOf(place, old.cols), kept), cols) + step;
          if (cell in cells) yield cell;
        }
      }
    },
  });
}

/** What the size of a grid, its border and its other counts say of a count. */
function addLimits(count: Count, grid: Grid, builder: Builder): void {
  const { rows, cols, alphabet, counts, pins } = grid;
  // With it, the counts that have no value in common with it or with each other.
  const apart = [count];
  for (const other of counts)
    if (!apart.some(({ values }) => overlap(values, other.values))) apart.push(other);
  const together = add(...apart.map(({ name }) => named(name)));
  if (sizeOf(apart.flatMap(({ values }) => values)) === sizeOf(alphabet.values))
    builder.order("each cell holds some value", multiply(rows, cols), together);
  // A border has at least a row and a column.
  for (const { text, values, isBorder } of pins)
    if (isBorder && sizeOf(intersect(values, count.values)) === sizeOf(values))
      builder.order(text, subtract(add(rows, cols), ONE), named(count.name));
  builder.order("a count is never negative", ZERO, named(count.name));
  builder.order("a count is at most the grid's cells", together, multiply(rows, cols));
}

/** Gives the name of a grid's count of some values, which is added if it is new. */
function nameCount(grid: Grid, wanted: Count, builder: Builder): string {
  const { name, values } = wanted;
  const known = grid.counts.find((count) => `${count.values}` === `${values}`);
  if (known) return known.name;
  grid.counts.push(wanted);
  builder.later(() => addLimits(wanted, grid, builder));
  // All of a grid's counts are mended together, and after its pins.
  if (grid.counts.length === 1)
    builder.later(() =>
      builder.block.menders.push({
        bringAbout: (fill, making) => bringAbout(grid, fill, making),
        keep: (fill, change) => keep(grid, fill, change),
      }),
    );
  return builder.addName({
    name,
    role: "measured",
    measure: (fill) => countCells(contentOf(grid, fill), values),
  }).name;
}

/** Reads what follows `count`. The same words can be a symbol to one grid and a number to another, so each reads them anew. */
export function readCount(
  statement: Statement,
  grids: readonly Grid[],
  builder: Builder,
): Map<Grid, Term> {
  const all = builder.block.parts.filter(({ alphabet }) => alphabet);
  const isQuoted = statement.take(/"(?=\S+?"\s*(?:[,<>=≤≥≦≧]|\\[lg]e|$))/) !== undefined;
  const from = statement.at;
  const byGrid = new Map<Grid, Term>();
  let end = from;
  for (const grid of grids) {
    statement.at = from;
    try {
      const range = (grid.alphabet.isText ? readSymbolRange : readIntegerRange)(statement);
      const values = intersect([range], grid.alphabet.values);
      const written = statement.text.slice(from, statement.at).trim();
      if (isQuoted) statement.expect(/"/, "a quote");
      if (values.length === 0 || statement.take(/(?=[,<>=≤≥≦≧!]|\\[lg]e|$)/) === undefined)
        continue;
      const name = `count ${written}${all.length > 1 ? ` in grid ${all.indexOf(grid) + 1}` : ""}`;
      byGrid.set(grid, named(nameCount(grid, { name, values }, builder)));
      end = statement.at;
    } catch (error) {
      if (!isGridError(error)) throw error;
    }
  }
  statement.at = end;
  if (byGrid.size > 0) return byGrid;
  return statement.reject(
    `one symbol, value or range that a grid holds, out of ${grids[0].alphabet.written}`,
  );
}
