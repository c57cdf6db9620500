// `n x m chars .#` and `n x m ints 0..9`: a grid. With one row it is a word or an array.
import { guessAboutCells } from "../guesses/array";
import { guessAboutMap } from "../guesses/map";
import {
  lineOf,
  type Piece,
  type Prefix,
  runOf,
  type Size,
  type Writing,
  type Written,
} from "../piece";
import { chooseRange } from "../ranges";
import { type Form, hasWord, MOST_FIELDS } from "../samples";
import { constantSize, isBefore, isSameSlot, namedSizes, type Offer, sizeIn } from "../sizes";
import { adviseOnSymbols, chooseSymbols, quoteSymbols } from "../symbols";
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

/** Whether lines or a list say the same, and more plainly. */
function isBetterNamed(form: Form, { rows, cols }: Sides): boolean {
  if (cols.slot) return !rows.slot && rows.offset === 2;
  const isTall = !rows.slot && rows.offset > 2;
  if (form === "symbols") return !isTall || cols.offset === 1;
  return cols.offset <= (isTall ? WIDEST_CONSTANT_LIST : MOST_FIELDS);
}

function writeSize({ rows, cols }: Sides, { spell, label }: Writing, isLabeled: boolean): string {
  return `${isLabeled ? `${label}: ` : ""}${spell(rows)} x ${spell(cols)}`;
}

function writeNumbers(sides: Sides, writing: Writing): Written {
  const isArray = sides.rows === ONE_ROW && sides.cols.offset === 0;
  const { range, guesses } = guessAboutCells(writing, isArray ? sides.cols.slot : undefined);
  const opening = `${writeSize(sides, writing, guesses.length > 0)} ints`;
  const cells = writing.blocks.flat().flatMap(({ numbers }) => numbers);
  const statement = `${opening} ${range?.isWritten ? range.rule : chooseRange(cells)}`;
  const advice = [`Replace the guessed range of cells with the real one, in: ${statement}`];
  if (range && !range.isWritten)
    advice.push(
      `In the samples, ${range.claim}. If the statement promises that, write: ${opening} ${range.rule}`,
    );
  return { statements: [statement], guesses, advice };
}

function writeSymbols(sides: Sides, writing: Writing): Written {
  const { blocks, pieces, label } = writing;
  const isFlat = sides.rows === ONE_ROW;
  const symbols = chooseSymbols(
    blocks.flat().map(({ text }) => text),
    isFlat,
  );
  const hasOthers = pieces.filter(({ hasCells }) => hasCells).length > 1;
  const guesses = isFlat ? [] : guessAboutMap(symbols, blocks, hasOthers ? `${label}: ` : "");
  const size = writeSize(sides, writing, hasOthers && guesses.length > 0);
  const statement = `${size} chars ${quoteSymbols(symbols)}`;
  return { statements: [statement], guesses, advice: [adviseOnSymbols(statement)] };
}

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
    roomIn: (reading) => runOf(reading, form, sizeIn(cols, reading)),
    write: (writing) => (form === "numbers" ? writeNumbers : writeSymbols)(sides, writing),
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
        const areDigits = form === "symbols" && !isExact(cols) && !hasWord(line);
        if (!isBetterNamed(form, sides)) yield createGrid(form, sides, areDigits ? DIGITS_COST : 0);
      }
  }
}
