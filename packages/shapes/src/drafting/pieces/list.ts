// `q lines a b`: a list.
import { lineOf, type Piece, type Prefix, runOf } from "../piece";
import { constantSize, namedSizes, type Offer, sizeIn } from "../sizes";
import { MOST_NAMES } from "./line";

/** With no name for their number, wider lines are taken for a grid, and fewer for lines of their own. */
export const WIDEST_CONSTANT_LIST = 2;
const SHORTEST_CONSTANT_LIST = 4;
/** The widths to try for a list that is empty in the first case of every sample. */
const USUAL_WIDTHS = [2, 1, 3, 4];
const COST = 4;

function createList(length: Offer, columns: number): Piece {
  return {
    cost: COST + length.cost,
    columns,
    sizes: [length],
    heightIn: (reading) => sizeIn(length, reading),
    roomIn: (reading) => runOf(reading, "numbers", columns),
    write: ({ names, spell }) => ({ statement: `${spell(length)} lines ${names.join(" ")}` }),
  };
}

export function* proposeLists(prefix: Prefix): Generator<Piece> {
  const { readings } = prefix;
  // A list's length tends to come last, as in `n m; m lines a b`.
  for (const length of namedSizes(prefix).reverse()) {
    const filled = readings.find((reading) => sizeIn(length, reading) !== 0);
    const columns = filled && lineOf(filled)?.width.numbers;
    if (columns && columns <= MOST_NAMES) yield createList(length, columns);
    if (!filled && length.offset === 0)
      yield* USUAL_WIDTHS.map((width) => createList(length, width));
  }
  const columns = lineOf(readings[0])?.width.numbers ?? 0;
  const run = runOf(readings[0], "numbers", columns);
  if (columns <= WIDEST_CONSTANT_LIST && run >= SHORTEST_CONSTANT_LIST)
    yield createList(constantSize(run, prefix), columns);
}
