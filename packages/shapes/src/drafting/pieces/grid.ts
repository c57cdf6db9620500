// `n x m chars .#` and `n x m ints 0..9`: a grid. With one row it is a word or an array.
import { lineOf, type Piece, type Prefix, runOf, type Size } from "../piece";
import { writeRange } from "../ranges";
import { type Form, isFraction, isWord } from "../samples";
import { constantSize, isBefore, isSameSlot, namedSizes, type Offer, sizeIn } from "../sizes";
import { writeSymbols } from "../symbols";
import { MOST_NAMES } from "./line";
import { WIDEST_CONSTANT_LIST } from "./list";

interface Sides {
  readonly rows: Offer;
  readonly cols: Offer;
}

const COST = 3;
const ONE_ROW: Offer = { offset: 1, cost: 0 };

const isExact = (size: Size): boolean => size === ONE_ROW || (!!size.slot && size.offset === 0);

function costOf({ rows, cols }: Sides): number {
  // Two constants are one guess, and a better one if they are equal.
  if (!rows.slot && !cols.slot) return cols.cost + Number(rows.offset !== cols.offset);
  const isUnusual =
    rows.slot && cols.slot && (isSameSlot(rows.slot, cols.slot) || isBefore(cols.slot, rows.slot));
  return rows.cost + cols.cost + (isUnusual ? 1 : 0);
}

/** Whether lines or a list say the same of these numbers, and more plainly. */
function isBetterNamed({ rows, cols }: Sides): boolean {
  if (cols.slot) return !rows.slot && rows.offset === 2;
  const isTall = !rows.slot && rows.offset > 2;
  return cols.offset <= (isTall ? WIDEST_CONSTANT_LIST : MOST_NAMES);
}

/** Whether these symbols are more likely fractions, or some of many words whose lengths are not given. */
function isFalseText({ rows, cols }: Sides, { readings }: Prefix): boolean {
  const [reading] = readings;
  const height = sizeIn(rows, reading);
  const ends = [lineOf(reading), lineOf(reading, height - 1)];
  if (ends.every((line) => line && isFraction(line.text))) return true;
  if (readings.length > 1) return false;
  const neighbors = [lineOf(reading, -1), lineOf(reading, height)].flatMap((line) =>
    line && isWord(line) ? line : [],
  );
  if (rows === ONE_ROW && neighbors.length === 2) return true;
  const isRagged = neighbors.some(({ width }) => width.symbols !== sizeIn(cols, reading));
  return isRagged && !(isExact(rows) && isExact(cols));
}

function createGrid(form: Form, sides: Sides): Piece {
  const { rows, cols } = sides;
  const isFlat = rows === ONE_ROW;
  return {
    cost: COST + costOf(sides),
    columns: 0,
    hasCells: true,
    sizes: isFlat ? [cols] : [rows, cols],
    heightIn: (reading) => sizeIn(rows, reading) || -1,
    roomIn: (reading) => runOf(reading, form, sizeIn(cols, reading)),
    write({ blocks, layout, spell }) {
      const size = `${spell(rows)} x ${spell(cols)}`;
      if (form === "numbers") return writeRange(size, blocks);
      // A count would hold for the other grids too.
      const mayCount = !isFlat && layout.filter(({ hasCells }) => hasCells).length === 1;
      return writeSymbols(size, blocks, mayCount);
    },
  };
}

export function* proposeGrids(prefix: Prefix): Generator<Piece> {
  const [reading] = prefix.readings;
  const named = namedSizes(prefix);
  for (const form of ["numbers", "symbols"] as const) {
    const width = lineOf(reading)?.width[form];
    if (!width) continue;
    const constants = [...new Set([runOf(reading, form, width), width])].filter((side) => side > 1);
    const heights = [...named, ONE_ROW, ...constants.map((side) => constantSize(side, prefix))];
    const widths = [...named, constantSize(width, prefix)].filter(
      (size) => sizeIn(size, reading) === width,
    );
    for (const rows of heights)
      for (const cols of widths) {
        const sides = { rows, cols };
        const isUnlikely = form === "numbers" ? isBetterNamed(sides) : isFalseText(sides, prefix);
        if (!isUnlikely) yield createGrid(form, sides);
      }
  }
}
