import type { Random } from "@grid/grid-io/internal/generators";
import type { Size } from "@grid/grid-io/internal/geometry";
import { contentOf, namesWhere, withContent } from "../fill";
import { pick } from "../making/lots";
import type { Grid } from "../parts/grid";
import type { Fill, Part } from "../shape";
import type { Table } from "../table";
import { evaluate, namesIn } from "../term";
import { nearest, pickValue } from "../value-set";
import type { Whole } from "../whole";
import { varyNumber } from "./numbers";
import { exchange, flip, ofColumns, ofRows, setCell, shift, swapCells, transpose } from "./tables";

/** Rows become columns, in this grid and in those of the same sizes. Their names and positions trade values. */
function turn(grid: Grid, fill: Fill): Fill {
  const namesOf = (axis: keyof Size): string[] => [
    ...namesIn(grid[axis]),
    ...namesWhere(
      fill.block,
      ({ position, list }) => !list && position?.grid === grid && position.axis === axis,
    ),
  ];
  const [down, across] = [namesOf("rows"), namesOf("cols")];
  const values = { ...fill.values };
  if (down.length === across.length)
    down.forEach(
      (name, at) => ([values[name], values[across[at]]] = [values[across[at]], values[name]]),
    );
  const sizesOf = ({ sizes = [] }: Part): string =>
    `${sizes.map((side) => evaluate(side, fill.values))}`;
  const contents = fill.block.parts.map((part, at) =>
    part.alphabet && sizesOf(part) === sizesOf(grid)
      ? transpose(fill.contents[at] as Table)
      : fill.contents[at],
  );
  return { ...fill, values, contents };
}

export function varyGrid(grid: Grid, fill: Fill, random: Random): Fill {
  const table = contentOf(grid, fill);
  const { rows, cols, cells } = table;
  const { isText, values } = grid.alphabetIn(fill.values);
  if (random(4) === 0 && rows > 1) return turn(grid, fill);
  function valueFor(old: Whole): Whole {
    if (random(6) === 0) return pickValue(values, random);
    if (isText) return cells[random(cells.length)];
    return nearest(values, varyNumber(old, fill, random));
  }
  const ofLines = cols === 1 || (rows > 1 && random(2)) ? ofRows : ofColumns;
  const changes = [
    setCell(valueFor),
    setCell(valueFor),
    swapCells,
    swapCells,
    ...[flip, shift, shift, exchange].map(ofLines),
  ];
  return withContent(grid, fill, pick(changes, random)(table, random));
}
