// `q lines a b`: a list.
import type { Whole } from "../../whole";
import {
  lineOf,
  type Piece,
  type Prefix,
  type Reading,
  runOf,
  valueOf,
  type Writing,
} from "../piece";
import { constantSize, namedSizes, type Offer, sizeIn, slotsOf } from "../sizes";
import { MOST_NAMES } from "./line";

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

/** Edges and queries are pairs of indices, and a program may crash on any others. */
function adviseOnPairs({ blocks, readings, pieces, names, spell }: Writing): string[] {
  const [slot] = slotsOf({ pieces });
  if (names.length < 2 || !slot || blocks.every(({ length }) => length === 0)) return [];
  const isIndex = (value: Whole, at: number): boolean =>
    value >= 0 && value <= valueOf(slot, readings[at]);
  const areIndices = blocks.every((lines, at) =>
    lines.every(({ numbers: [a, b] }) => isIndex(a, at) && isIndex(b, at)),
  );
  const rule = `${names[0]},${names[1]} <= ${spell({ slot, offset: 0 })}`;
  return areIndices ? [`If the statement promises what the samples show, add: ${rule}`] : [];
}

function createList(length: Offer, columns: number, extraCost = 0): Piece {
  return {
    cost: COST + length.cost + WIDTH_COSTS[columns] + extraCost,
    columns,
    sizes: [length],
    heightIn: (reading) => sizeIn(length, reading),
    roomIn: (reading) => runOf(reading, "numbers", columns),
    write: (writing) => ({
      statement: `${writing.spell(length)} lines ${writing.names.join(" ")}`,
      advice: adviseOnPairs(writing),
    }),
  };
}

export function* proposeLists(prefix: Prefix): Generator<Piece> {
  const { readings } = prefix;
  // A list's length tends to come last, as in `n m; m lines a b`.
  for (const length of namedSizes(prefix).reverse()) {
    const filled = readings.find((reading) => sizeIn(length, reading) !== 0);
    const columns = filled && lineOf(filled)?.width.numbers;
    if (columns && columns <= MOST_NAMES)
      yield createList(length, columns, areDigitRows(length, filled) ? DIGIT_ROWS_COST : 0);
    if (!filled && length.offset === 0)
      yield* USUAL_WIDTHS.map((width) => createList(length, width));
  }
  const columns = lineOf(readings[0])?.width.numbers ?? 0;
  const run = runOf(readings[0], "numbers", columns);
  if (columns <= WIDEST_CONSTANT_LIST && run >= SHORTEST_CONSTANT_LIST)
    yield createList(constantSize(run, prefix), columns, CONSTANT_COST);
}
