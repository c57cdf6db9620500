// Makes one size of a test case smaller, and keeps the rest of it as near to what it was as the rules allow.
import type { Size } from "@grid/grid-io/internal/geometry";
import { indicesWhere, selectCells, selectPosition, without } from "../../shrinking/select-cells";
import { type Bounds, copyBounds, narrow } from "../bounds";
import { choose } from "../cases/choose-numbers";
import { enforce } from "../cases/enforce";
import { follows, valuesFor } from "../instance";
import {
  createTable,
  isSize,
  loneNumbersOf,
  type ListPart,
  rulesOutsideLists,
  type Shape,
  type Table,
  tablesOf,
  type Test,
  TESTS,
  variablesWhere,
} from "../shape";
import { evaluate } from "../term";
import { clamp, holds } from "../value-set";

export interface Cutting {
  /** The size that falls, and by how much. */
  readonly size: number;
  readonly amount: number;
  /** The first row and the first column to go, in each table that loses any. */
  readonly rows: number;
  readonly cols: number;
  /** Whether numbers that are limited by the size follow the cells, as positions do. */
  readonly movesNumbers?: boolean;
}

/** Fixes the test's numbers at their wished values, or as near as they can be. */
function settle(
  shape: Shape,
  bounds: Bounds | undefined,
  indices: number[],
  wishes: readonly number[],
): Bounds | undefined {
  return bounds && choose(rulesOutsideLists(shape), bounds, indices, (index) => wishes[index]);
}

function fixSizes(
  shape: Shape,
  bounds: Bounds,
  values: readonly number[],
  first: number,
): Bounds | undefined {
  return settle(shape, bounds, [TESTS, first, ...variablesWhere(shape, isSize)], values);
}

/** Gives a list in which each line follows the rules again. */
function mendList(
  shape: Shape,
  test: Test,
  list: number,
  bounds: Bounds,
  move: (value: number, index: number) => number,
): Table {
  const { variables } = shape.parts[list] as ListPart;
  const rules = shape.rules.filter((rule) => rule.list === list);
  const table = { ...test.tables[list], cells: test.tables[list].cells.slice() };
  narrow(rules, (bounds = copyBounds(bounds)));
  let start = 0;
  for (const old of valuesFor(shape, { list }, test)) {
    let line: readonly number[] = old.map((value, index) =>
      variables.includes(index) ? move(value, index) : value,
    );
    const wishes = line;
    if (!rules.every((rule) => follows(rule, wishes)))
      line = choose(rules, bounds, variables, (index) => wishes[index])?.least ?? wishes;
    for (const index of variables) table.cells[start++] = line[index];
  }
  return table;
}

/** `stated` are the shape's bounds. The result must still be checked. */
export function cutTest(
  shape: Shape,
  stated: Bounds,
  test: Test,
  cutting: Cutting,
): Test | undefined {
  const { size, amount, movesNumbers } = cutting;
  const wishes = test.values.map((value, index) => (index === size ? value - amount : value));
  const sized =
    wishes[size] >= stated.least[size] ? fixSizes(shape, stated, wishes, size) : undefined;
  if (!sized || sized.least[size] >= test.values[size]) return undefined;

  const tables: Table[] = [];
  const kept = [];
  for (const [index, part] of tablesOf(shape)) {
    const old = test.tables[index];
    const [rows, cols] = (["rows", "cols"] as const).map((axis) => {
      const lost = old[axis] - evaluate(part[axis], sized.least);
      const from = clamp(cutting[axis], 0, old[axis] - lost);
      return lost < 0 ? undefined : without(old[axis], from, from + lost);
    });
    if (!rows || !cols) return undefined;
    kept[index] = { rows, cols };
    tables[index] = createTable(part, rows.length, cols.length);
    selectCells(old.cells, old.cols, kept[index], tables[index].cells);
  }

  const lines = kept[shape.firstGrid];
  const grid = test.tables[shape.firstGrid];
  const [before, after] = [fixSizes(shape, stated, test.values, size) ?? stated, sized].map(
    (bounds) => {
      const all = copyBounds(bounds);
      narrow(shape.rules, all);
      return all;
    },
  );
  const axes = (["rows", "cols"] as const).filter(
    (axis) => lines && lines[axis].length < grid[axis],
  );
  /** Without `at`, a row is taken to come before its column. */
  const placeOf = (index: number): { axis: keyof Size; origin: number } | undefined => {
    const { position, part } = shape.variables[index];
    if (position || !movesNumbers || before.most[index] === after.most[index] || axes.length === 0)
      return position;
    const peers = variablesWhere(shape, (other) => other.role === "number" && other.part === part);
    return { axis: axes[peers.indexOf(index) % axes.length], origin: before.least[index] };
  };
  const places = shape.variables.map((_, index) => placeOf(index));
  const move = (value: number, index: number): number => {
    const place = places[index];
    if (!place) return value;
    const line = value - place.origin;
    return (
      place.origin +
      selectPosition({ row: line, col: line }, lines)[place.axis === "rows" ? "row" : "col"]
    );
  };

  const numbers = loneNumbersOf(shape);
  const bounds = settle(shape, sized, numbers, test.values.map(move));
  if (!bounds) return undefined;
  const smaller = { values: bounds.least, tables };
  for (const [index, { kind }] of tablesOf(shape))
    if (kind === "list") tables[index] = mendList(shape, smaller, index, bounds, move);
  for (const [index, { kind }] of tablesOf(shape)) {
    if (kind !== "grid") continue;
    const { cols, cells } = test.tables[index];
    const selection = kept[index];
    enforce(shape, smaller, index, bounds, {
      // A counted symbol that went with its line comes back as near to its old place as it can.
      *spots(counted) {
        for (let cell = 0; cell < cells.length; cell++) {
          if (!holds(counted, cells[cell])) continue;
          const { row, col } = selectPosition(
            { row: Math.floor(cell / cols), col: cell % cols },
            selection,
          );
          const spot = row * selection.cols.length + col;
          yield* [
            spot,
            spot - 1,
            spot + 1,
            spot - selection.cols.length,
            spot + selection.cols.length,
          ].filter((near) => near in tables[index].cells);
        }
      },
    });
  }
  return smaller;
}

/** Puts back, in place, those cells of an `old` grid of the same size that the rules cannot do without. */
export function restoreCells(
  shape: Shape,
  stated: Bounds,
  test: Test,
  index: number,
  old: Table,
): Test | undefined {
  const named = variablesWhere(shape, ({ part }) => part === undefined);
  const bounds = settle(shape, stated, named, test.values);
  if (!bounds) return undefined;
  enforce(shape, test, index, bounds, {
    spots: (counted) => indicesWhere(old.cells.length, (cell) => holds(counted, old.cells[cell])),
  });
  return test;
}

/** Sets one number, and moves the others as little as the rules allow. The result must still be checked. */
export function withNumber(
  shape: Shape,
  stated: Bounds,
  test: Test,
  number: number,
  value: number,
): Test | undefined {
  const wishes = test.values.map((old, index) => (index === number ? value : old));
  const bounds = settle(
    shape,
    stated,
    [...variablesWhere(shape, isSize), number, ...loneNumbersOf(shape)],
    wishes,
  );
  return bounds?.least[number] === value ? { ...test, values: bounds.least } : undefined;
}
