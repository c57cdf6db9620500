// `at r,c is .`: what one cell of the first grid holds, counted from 1.
import type { Size } from "@grid/grid-io/internal/geometry";
import { valuesFor } from "../check";
import { contentOf, lookUp } from "../fill";
import type { Builder, Kind } from "../language/builder";
import { readTerm } from "../language/read-terms";
import { AXES, type Grid, type Pin } from "../parts/grid";
import type { Fill, Making } from "../shape";
import { constant, evaluate, namesIn, ONE, subtract, type Term, type Values } from "../term";
import { holds, intersect, overlap, pickValue } from "../value-set";
import { minus } from "../whole";
import { applyPins, gridsFor, readCellValues } from "./cells";

type Cell = Record<keyof Size, Term>;

/** Keeps the cell inside the grid, and makes a position of its names, which then follows it in a cut. */
function markPosition(text: string, cell: Cell, grid: Grid, builder: Builder): void {
  for (const axis of AXES) {
    const term = cell[axis];
    builder.order(text, ONE, term);
    builder.order(text, term, grid[axis]);
    const zeros = Object.fromEntries(namesIn(term).map((name) => [name, 0]));
    for (const name of namesIn(term).map((known) => lookUp(builder.shape, known))) {
      if (name.role !== "number" || name.word) continue;
      name.position ??= { grid, axis, origin: minus(1, evaluate(term, zeros)) };
      builder.markLimited(name.name, term);
    }
  }
}

/** A cell that cannot hold what the border does is inside it. Knowing that spares many tries. */
function keepOffBorder({ text, values }: Pin, cell: Cell, grid: Grid, builder: Builder): void {
  const border = grid.pins.find((pin) => pin.isBorder && !overlap(pin.values, values));
  if (!border) return;
  for (const axis of AXES) {
    builder.order(`${text}; ${border.text}`, constant(2), cell[axis]);
    builder.order(`${text}; ${border.text}`, cell[axis], subtract(grid[axis], ONE));
  }
}

/** No rare value is painted, and chance alone would seldom put one under a position. */
function tryRareValues({ values, cellsIn }: Pin, grid: Grid, fill: Fill, making: Making): void {
  const { random } = making;
  const rare = intersect(values, grid.rareValues(making));
  if (rare.length === 0) return;
  const { cells } = contentOf(grid, fill);
  for (const cell of cellsIn(fill)) if (random(2)) cells[cell] = pickValue(rare, random);
}

export const at: Kind = {
  find: (text) => text.search(/^at\b/),
  parse(statement, builder) {
    const { written: text } = statement;
    statement.take(/at/);
    const [grid] = gridsFor(statement, builder);
    const rows = readTerm(statement, builder);
    statement.expect(/,/, "a comma, and then the column");
    const cols = readTerm(statement, builder);
    statement.expect(/is\b/, "the word is");
    const values = readCellValues(statement, grid);
    markPosition(text, { rows, cols }, grid, builder);

    const names = namesIn(rows, cols);
    const indexIn = (numbers: Values, fill: Fill): number =>
      (Number(evaluate(rows, numbers)) - 1) * contentOf(grid, fill).cols +
      Number(evaluate(cols, numbers)) -
      1;
    const rule = builder.addRule({
      text,
      names,
      needsContents: true,
      holds: (numbers, fill) => holds(values, contentOf(grid, fill).cells[indexIn(numbers, fill)]),
    });
    const isPosition = names.some((name) => lookUp(builder.shape, name).position);
    const pin: Pin = {
      text,
      values,
      position: isPosition ? names.join(",") : undefined,
      isListed: rule.list !== undefined,
      *cellsIn(fill) {
        // A line that could not be made may point anywhere.
        for (const numbers of valuesFor(rule, fill)) {
          const cell = indexIn(numbers, fill);
          if (cell in contentOf(grid, fill).cells) yield cell;
        }
      },
    };
    grid.pins.push(pin);
    builder.later(() => keepOffBorder(pin, { rows, cols }, grid, builder));
    builder.block.menders.push({
      bringAbout(fill, making) {
        tryRareValues(pin, grid, fill, making);
        applyPins(grid, fill);
      },
      keep: (fill) => void applyPins(grid, fill),
    });
  },
};
