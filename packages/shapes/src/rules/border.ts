// `border #`: what the outer cells of the first grid hold.
import type { Size } from "@grid/grid-io/internal/geometry";
import { contentOf } from "../fill";
import type { Kind } from "../language/builder";
import type { Fill } from "../shape";
import { holds } from "../value-set";
import { applyPins, gridsFor, readCellValues } from "./cells";

/** A corner may come twice. */
function* outerCells({ rows, cols }: Size): Generator<number> {
  for (let col = 0; col < cols; col++) yield* [col, (rows - 1) * cols + col];
  for (let row = 0; row < rows; row++) yield* [row * cols, row * cols + cols - 1];
}

export const border: Kind = {
  find: (text) => text.search(/^border\b/),
  parse(statement, builder) {
    const { written: text } = statement;
    statement.take(/border/);
    const [grid] = gridsFor(statement, builder);
    const values = readCellValues(statement, grid);
    grid.pins.push({
      text,
      values,
      isBorder: true,
      cellsIn: (fill) => outerCells(contentOf(grid, fill)),
    });
    builder.addRule({
      text,
      names: [],
      needsContents: true,
      holds(_, fill) {
        const table = contentOf(grid, fill);
        return [...outerCells(table)].every((cell) => holds(values, table.cells[cell]));
      },
    });
    const mend = (fill: Fill): void => void applyPins(grid, fill);
    builder.block.menders.push({ bringAbout: mend, keep: mend });
  },
};
