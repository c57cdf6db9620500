// What the rules about a grid's cells share.
import { contentOf } from "../fill";
import { refuseAmbiguity } from "../language/ambiguity";
import type { Builder } from "../language/builder";
import { readValues } from "../language/read-values";
import type { Statement } from "../language/statement";
import { Grid } from "../parts/grid";
import type { Fill } from "../shape";
import { holds, intersect, nearest, overlap, toValueSet, type ValueSet } from "../value-set";
import { plus, type Whole } from "../whole";

/** The grid of the statement's label, or else all. There is at least one. */
export function gridsFor(statement: Statement, { block, labels }: Builder): Grid[] {
  const label = statement.takeLabel();
  const grids = block.parts.filter((part) => part instanceof Grid);
  if (grids.length === 0)
    statement.fail("found a rule about cells, expected a grid in the shape too");
  if (!label) return grids;
  const known =
    labels.size > 0
      ? `one of the labels ${[...labels.keys()].join(", ")}`
      : `a label that a grid has, as in ${label}: n x m chars .#`;
  return [(labels.get(label) as Grid | undefined) ?? statement.reject(known, 0)];
}

/** Every combination of counts and pins that a cell can be in has one of these values. */
export function listChoices(grid: Grid, { values: numbers }: Fill, others: ValueSet = []): Whole[] {
  const alphabet = grid.alphabetIn(numbers);
  const edges = [alphabet, ...grid.counts, ...grid.pins, { values: others }]
    .flatMap(({ values }) => values)
    .flatMap(([least, most]) => [least, most, plus(least, -1), plus(most, 1)]);
  return [...new Set([alphabet.plain, ...edges])].filter((value) => holds(alphabet.values, value));
}

/** Reads the rest of a statement as some of the values that a grid holds. */
export function readCellValues(statement: Statement, { alphabet }: Grid): ValueSet {
  const { isText, values, written } = alphabet;
  const from = statement.skipBlanks();
  const ranges = readValues(statement, isText);
  if (ranges.some((range) => !overlap([range], values)))
    statement.fail(`found a value that no cell holds, expected some of ${written}`, from);
  refuseAmbiguity(statement, from, isText);
  return intersect(toValueSet(ranges), values);
}

/** Changes the pinned cells that hold another value, in place. Gives what each pinned cell may hold. */
export function applyPins(grid: Grid, fill: Fill): Map<number, ValueSet> {
  const { cells } = contentOf(grid, fill);
  const allowed = new Map<number, ValueSet>();
  for (const { values, cellsIn } of grid.pins) {
    for (const cell of cellsIn(fill)) {
      const earlier = allowed.get(cell);
      const both = earlier && earlier !== values ? intersect(earlier, values) : values;
      allowed.set(cell, both);
      if (both.length > 0 && !holds(both, cells[cell]))
        cells[cell] = nearest(both, grid.alphabet.plain);
    }
  }
  return allowed;
}
