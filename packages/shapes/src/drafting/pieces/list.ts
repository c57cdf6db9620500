// `q lines a b`: a list.
import { type Fields, numberFields, proposeFields, writeFields } from "../fields";
import { guessAboutList } from "../guesses/list";
import { lineOf, type Piece, type Prefix, type Reading, runOf } from "../piece";
import { constantSize, namedSizes, type Offer, sizeIn } from "../sizes";

/** With no name for their number, wider lines are taken for a grid, and fewer for lines of their own. */
export const WIDEST_CONSTANT_LIST = 2;
const SHORTEST_CONSTANT_LIST = 4;
/** The widths to try for a list that is empty in the first case of every sample. */
const USUAL_WIDTHS = [2, 1, 3, 4];
const COST = 4;
/** Any lines that are alike fit a constant length. */
const CONSTANT_COST = 5;
/** By width. Wide lines are more often the rows of a grid. */
const WIDTH_COSTS = [0, 0, 0, 0, 2, 3, 4, 5, 6];
const DIGIT_ROWS_COST = 3;

/** Whether the lines look like a grid of digits in which no row happens to begin with 0. */
function areDigitRows(length: Offer, reading: Reading): boolean {
  const [height, row] = [sizeIn(length, reading), lineOf(reading)?.text ?? ""];
  return (
    height > 2 &&
    /^(?:[01]{3}|\d{4,})$/.test(row) &&
    runOf(reading, "symbols", row.length) >= height
  );
}

function createList(length: Offer, { columns, cost, roomIn }: Fields, extraCost = 0): Piece {
  return {
    cost: COST + length.cost + WIDTH_COSTS[columns] + cost + extraCost,
    columns,
    sizes: [length],
    heightIn: (reading) => sizeIn(length, reading),
    roomIn,
    write: (writing) => ({
      ...writeFields([writing.spell(length), "lines"], writing),
      guesses: guessAboutList(writing, length),
    }),
  };
}

export function* proposeLists(prefix: Prefix): Generator<Piece> {
  const { readings } = prefix;
  // A list's length tends to come last, as in `n m; m lines a b`.
  for (const length of namedSizes(prefix).reverse()) {
    const filled = readings.find((reading) => sizeIn(length, reading) !== 0);
    if (filled)
      for (const fields of proposeFields(lineOf(filled), prefix))
        yield createList(length, fields, areDigitRows(length, filled) ? DIGIT_ROWS_COST : 0);
    else if (length.offset === 0)
      yield* USUAL_WIDTHS.map((width) => createList(length, numberFields(width)));
  }
  for (const fields of proposeFields(lineOf(readings[0]), prefix)) {
    const run = fields.roomIn(readings[0]);
    const isNarrow = fields.columns <= WIDEST_CONSTANT_LIST;
    if (isNarrow && run >= SHORTEST_CONSTANT_LIST)
      yield createList(constantSize(run, prefix), fields, CONSTANT_COST);
  }
}
