// `distinct(a)`: no two cells of a grid are equal. `distinct-lines.ts` has the same for a list.
import { shuffle } from "@grid/grid-io/internal/generators";
import { contentOf } from "../fill";
import type { Builder, Kind } from "../language/builder";
import type { Grid } from "../parts/grid";
import { type Fill, TURNS } from "../shape";
import { range } from "../shrinking/select-cells";
import { byValue, spaceOut } from "../spacing";
import type { Table } from "../table";
import { add, constant, multiply, ONE, subtract } from "../term";
import { holds, sizeOf } from "../value-set";
import { addDistinctLines } from "./distinct-lines";
import { findCall, readSubject } from "./subjects";

const areDistinct = ({ cells }: Table): boolean => new Set(cells).size === cells.length;

/** Of two cells that are equal, the one that is earlier in `order` gets the smaller value. */
function setApart(grid: Grid, fill: Fill, order: number[]): void {
  const { cells } = contentOf(grid, fill);
  order.sort((a, b) => byValue(cells[a], cells[b]));
  const values = spaceOut(
    order.map((cell) => cells[cell]),
    grid.alphabetIn(fill.values).values,
  );
  order.forEach((cell, at) => (cells[cell] = values[at]));
  for (const pin of grid.pins)
    for (const cell of pin.cellsIn(fill)) {
      const other = holds(pin.values, cells[cell])
        ? cell
        : order.find((each) => holds(pin.values, cells[each]));
      if (other !== undefined) [cells[cell], cells[other]] = [cells[other], cells[cell]];
    }
}

function addDistinctCells(text: string, grid: Grid, builder: Builder): void {
  const { rows, cols, alphabet } = grid;
  const room = alphabet.spans?.map(([least, most]) => add(subtract(most, least), ONE)) ?? [
    constant(sizeOf(alphabet.values)),
  ];
  builder.implyRoom(text, multiply(rows, cols), add(...room));
  builder.addRule({
    text,
    names: [],
    needsContents: true,
    holds: (_, fill) => areDistinct(contentOf(grid, fill)),
  });
  const cellsOf = (fill: Fill): number[] => range(0, contentOf(grid, fill).cells.length);
  builder.block.menders.push({
    turn: TURNS.setCellsApart,
    // So an even texture comes out rising, falling or shuffled.
    bringAbout(fill, { random }) {
      const [order, way] = [cellsOf(fill), random(4)];
      setApart(
        grid,
        fill,
        way === 0 ? order : way === 1 ? order.reverse() : shuffle(order, random),
      );
    },
    keep(fill) {
      if (!areDistinct(contentOf(grid, fill))) setApart(grid, fill, cellsOf(fill));
    },
  });
}

export const distinct: Kind = {
  find: (text) => findCall(text, "distinct"),
  parse(statement, builder) {
    const subject = readSubject(statement, builder, Infinity);
    if ("list" in subject) addDistinctLines(statement.written, subject, builder);
    else addDistinctCells(statement.written, subject, builder);
  },
};
