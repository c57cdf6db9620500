// `n m k`: a line of numbers.
import { lineOf, type Piece, type Prefix, runOf } from "../piece";

/** A longer line is taken for an array. */
export const MOST_NAMES = 8;
const COST = 3;

export function* proposeLines({ readings }: Prefix): Generator<Piece> {
  const columns = lineOf(readings[0])?.width.numbers;
  if (!columns || columns > MOST_NAMES) return;
  yield {
    cost: COST + columns,
    columns,
    givesSizes: true,
    sizes: [],
    heightIn: () => 1,
    roomIn: (reading) => runOf(reading, "numbers", columns),
    write: ({ names }) => ({ statement: names.join(" ") }),
  };
}
