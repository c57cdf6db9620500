// `n x m chars .#` and `n x m ints 0..9`: a grid. With one row it is a word or an array.
import { lineOf, type Piece, type Prefix, type Reading, runOf, type Size } from "../piece";
import { writeRange } from "../ranges";
import { type Form, isWord, type Line } from "../samples";
import { constantSize, isBefore, isSameSlot, namedSizes, type Offer, sizeIn } from "../sizes";
import { writeSymbols } from "../symbols";
import { MOST_NAMES } from "./line";
import { WIDEST_CONSTANT_LIST } from "./list";

interface Sides {
  readonly rows: Offer;
  readonly cols: Offer;
}

const COST = 3;
const WIDTH_FIRST_COST = 1;
const SQUARE_COST = 2;
const HALF_NAMED_COST = 2;
/** For taking a number as a row of digits, where nothing says how many it has. */
const DIGITS_COST = 10;
const ONE_ROW: Offer = { offset: 1, cost: 0 };

const isExact = (size: Size): boolean => size === ONE_ROW || (!!size.slot && size.offset === 0);

function costOf({ rows, cols }: Sides): number {
  // Two constants are one guess, and a better one if they are equal.
  if (!rows.slot && !cols.slot) return cols.cost + Number(rows.offset !== cols.offset);
  const sum = rows.cost + cols.cost;
  if (!rows.slot || !cols.slot) return sum + (rows === ONE_ROW ? 0 : HALF_NAMED_COST);
  if (isSameSlot(rows.slot, cols.slot)) return sum + SQUARE_COST;
  return sum + (isBefore(cols.slot, rows.slot) ? WIDTH_FIRST_COST : 0);
}

/** Whether lines or a list say the same of these numbers, and more plainly. */
function isBetterNamed({ rows, cols }: Sides): boolean {
  if (cols.slot) return !rows.slot && rows.offset === 2;
  const isTall = !rows.slot && rows.offset > 2;
  return cols.offset <= (isTall ? WIDEST_CONSTANT_LIST : MOST_NAMES);
}

/** The words just above and below a grid that would begin at the next line. */
function wordsAround({ rows }: Sides, reading: Reading): Line[] {
  const lines = [lineOf(reading, -1), lineOf(reading, sizeIn(rows, reading))];
  return lines.flatMap((line) => (line && isWord(line) ? line : []));
}

/** Any rows of unequal length could be cut into grids, so only exact sizes may end where the length changes. */
function isRagged(sides: Sides, reading: Reading): boolean {
  if (isExact(sides.rows) && isExact(sides.cols)) return false;
  return wordsAround(sides, reading).some(
    ({ width }) => width.symbols !== sizeIn(sides.cols, reading),
  );
}

/** One sample cannot show that each of three words in a row has a length of its own. */
const isAmidWords = (sides: Sides, { readings }: Prefix): boolean =>
  sides.rows === ONE_ROW && readings.length === 1 && wordsAround(sides, readings[0]).length === 2;

function createGrid(form: Form, sides: Sides, extraCost: number): Piece {
  const { rows, cols } = sides;
  const isFlat = rows === ONE_ROW;
  return {
    cost: COST + costOf(sides) + extraCost,
    columns: 0,
    hasCells: true,
    sizes: isFlat ? [cols] : [rows, cols],
    // A side is never 0.
    heightIn: (reading) => sizeIn(rows, reading) || -1,
    roomIn: (reading) =>
      form === "symbols" && isRagged(sides, reading)
        ? 0
        : runOf(reading, form, sizeIn(cols, reading)),
    write({ blocks, pieces, spell }) {
      const size = `${spell(rows)} x ${spell(cols)}`;
      if (form === "numbers") return writeRange(size, blocks);
      const isOnlyGrid = pieces.filter(({ hasCells }) => hasCells).length === 1;
      return writeSymbols(size, blocks, { isFlat, isOnlyGrid });
    },
  };
}

export function* proposeGrids(prefix: Prefix): Generator<Piece> {
  const [reading] = prefix.readings;
  const line = lineOf(reading);
  if (!line) return;
  const named = namedSizes(prefix);
  for (const form of ["numbers", "symbols"] as const) {
    const width = line.width[form];
    if (!width) continue;
    const constants = [...new Set([runOf(reading, form, width), width])].filter((side) => side > 1);
    const heights = [...named, ONE_ROW, ...constants.map((side) => constantSize(side, prefix))];
    const widths = [...named, constantSize(width, prefix)].filter(
      (size) => sizeIn(size, reading) === width,
    );
    for (const rows of heights)
      for (const cols of widths) {
        const sides = { rows, cols };
        const isUnlikely = form === "numbers" ? isBetterNamed(sides) : isAmidWords(sides, prefix);
        const areDigits = form === "symbols" && !isExact(cols) && !isWord(line);
        if (!isUnlikely) yield createGrid(form, sides, areDigits ? DIGITS_COST : 0);
      }
  }
}
