// Changes as few of a grid's cells as it takes to follow the rules about them.
import { type Bounds, narrow } from "../bounds";
import { borderOf, cellOf, countCells, valuesFor } from "../instance";
import { type GridPart, rulesOutsideLists, type Shape, type Test, variablesWhere } from "../shape";
import { clamp, holds, intersect, nearest, type ValueSet } from "../value-set";
import { fix } from "./choose-numbers";

export interface Preferences {
  /** How many cells a count should have. By default, it changes only if it must. */
  readonly countWish?: (index: number, least: number, most: number, now: number) => number;
  /** The cells to change first for a count. The same may come twice. */
  readonly spots?: (counted: ValueSet) => Iterable<number>;
  /** What a cell that an `at` is about should hold, out of those values. By default, it changes only if it must. */
  readonly cellWish?: (allowed: ValueSet) => number | undefined;
}

/** Gives the cells that `at` and `border` are about, each with the values that it may hold. */
function restrictCells(
  shape: Shape,
  test: Test,
  cellWish: Preferences["cellWish"],
): Map<number, ValueSet> {
  const { plain, values: all } = shape.parts[shape.firstGrid] as GridPart;
  const grid = test.tables[shape.firstGrid];
  const allowed = new Map<number, ValueSet>();
  const restrict = (index: number, values: ValueSet): void => {
    const both = allowed.has(index) ? intersect(allowed.get(index) ?? all, values) : values;
    allowed.set(index, both);
    if (both.length > 0 && !holds(both, grid.cells[index]))
      grid.cells[index] = nearest(both, plain);
  };
  for (const rule of shape.rules) {
    if (rule.kind === "border") for (const index of borderOf(grid)) restrict(index, rule.values);
    if (rule.kind !== "at") continue;
    for (const values of valuesFor(shape, rule, test)) {
      const index = cellOf(rule, values, grid);
      grid.cells[index] = cellWish?.(rule.values) ?? grid.cells[index];
      restrict(index, rule.values);
    }
  }
  return allowed;
}

/** Changes the grid in place. `bounds` has the test's numbers fixed. The result must still be checked. */
export function enforce(
  shape: Shape,
  test: Test,
  index: number,
  bounds: Bounds,
  { countWish, spots, cellWish }: Preferences,
): void {
  const { plain, values } = shape.parts[index] as GridPart;
  const table = test.tables[index];
  const { cells } = table;
  const restricted = index === shape.firstGrid ? restrictCells(shape, test, cellWish) : undefined;
  const counts = variablesWhere(shape, ({ part }) => part === index).map((variable) => {
    const set = shape.variables[variable].counted as ValueSet;
    return { variable, set, now: countCells(table, set) };
  });
  const listed = shape.rules.flatMap((rule) => (restricted && "values" in rule ? rule.values : []));
  // Every combination of counts and rules that a cell can be in has one of these values.
  const edges = [...values, ...counts.flatMap(({ set }) => set), ...listed].flatMap(
    ([least, most]) => [least, most, least - 1, most + 1],
  );
  const choices = [...new Set([plain, ...edges])].filter((value) => holds(values, value));
  const isLinked = (variable: number): boolean =>
    shape.rules.some(
      (rule) =>
        rule.kind === "not-negative" &&
        rule.term.some(({ factor, variables }) => factor > 0 && variables.includes(variable)) &&
        counts.some(
          (other) => other.variable !== variable && rule.variables.includes(other.variable),
        ),
    );

  for (const count of counts) {
    const [least, most] = [bounds.least[count.variable], bounds.most[count.variable]];
    const wanted = clamp(
      countWish?.(count.variable, least, most, count.now) ?? count.now,
      least,
      most,
    );
    const isAdding = wanted > count.now;
    const replacements = choices.filter((value) => holds(count.set, value) === isAdding);
    const change = (cell: number): void => {
      const old = cells[cell];
      if (holds(count.set, old) === isAdding) return;
      const allowed = restricted?.get(cell) ?? values;
      const gainOf = (set: ValueSet, value: number): number =>
        Number(holds(set, value)) - Number(holds(set, old));
      const value = replacements.find(
        (value) =>
          holds(allowed, value) &&
          counts.every(({ variable, set, now }) => {
            const gain = gainOf(set, value);
            return gain > 0
              ? now < bounds.most[variable]
              : gain === 0 || now > bounds.least[variable];
          }),
      );
      if (value === undefined) return;
      for (const other of counts) other.now += gainOf(other.set, value);
      cells[cell] = value;
    };
    for (const cell of spots?.(count.set) ?? []) {
      if (count.now === wanted) break;
      change(cell);
    }
    for (let cell = 0; cell < cells.length && count.now !== wanted; cell++) change(cell);
    // Where one count limits another, the next must build on this one.
    if (isLinked(count.variable))
      narrow(rulesOutsideLists(shape), (bounds = fix(bounds, count.variable, count.now)));
  }
}
