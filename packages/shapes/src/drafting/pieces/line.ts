// `n m k`: a line of numbers and words.
import { proposeFields, writeFields } from "../fields";
import { lineOf, type Piece, type Prefix } from "../piece";

const COST = 3;

export function* proposeLines(prefix: Prefix): Generator<Piece> {
  for (const { columns, cost, roomIn } of proposeFields(lineOf(prefix.readings[0]), prefix))
    yield {
      cost: COST + columns + cost,
      columns,
      givesSizes: true,
      sizes: [],
      heightIn: () => 1,
      roomIn,
      write: (writing) => writeFields([], writing),
    };
}
