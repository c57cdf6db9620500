import { MAX_CELLS, TOO_MANY_CELLS } from "../limits";
import type { Size } from "../types";
import type { Reader } from "./reader";

const MOST_TITLE_LINES = 3;
const MINUS = 45;

export interface NumberLine {
  readonly values: readonly number[];
  /** Where the line begins, for later errors. */
  readonly offset: number;
}

/** A minus sign counts, so that a negative number is reported as out of range. */
export function atNumber(reader: Reader): boolean {
  return reader.atDigit() || reader.peek() === MINUS;
}

/** Tells whether a line holds only the alphabet's letters, in either case, and separators. */
export function couldBeRow(line: string, alphabet: string): boolean {
  const allowed = `${alphabet.toUpperCase()} \t,;`;
  return [...line.toUpperCase()].every((character) => allowed.includes(character));
}

/** Moves past a title, if a header follows it. A line that could be data is never a title. */
export function skipTitle(reader: Reader, alphabet: string): void {
  const start = reader.at;
  for (let titles = 0; titles <= MOST_TITLE_LINES && !reader.atEnd(); titles++) {
    const lineStart = reader.at;
    const line = reader.takeLine();
    // A title may begin with a digit too, as "1st sample" does, but then it has a word in it.
    if (/^-?\d/.test(line) && !/[a-z\x80]{2}/i.test(line)) {
      reader.at = lineStart;
      return;
    }
    if (couldBeRow(line.replace(/\d/g, ""), alphabet)) break;
    reader.skipBlankLines();
  }
  reader.at = start;
}

/** Reads a line of `least` to `most` whole numbers, and moves to the next line. */
export function readNumberLine(
  reader: Reader,
  expected: string,
  least: number,
  most = least,
): NumberLine {
  const offset = reader.at;
  const values: number[] = [];
  while (values.length < least || !reader.atLineEnd()) {
    const start = reader.at;
    const isNegative = reader.peek() === MINUS;
    if (isNegative) reader.at++;
    const hasDigits = reader.atDigit();
    const value = reader.readDigits();
    const isWhole = hasDigits && (reader.skipGap(true) || reader.atLineEnd());
    if (!isWhole || values.length === most) {
      reader.fail("bad-header", `found ${reader.describe(start)}, expected ${expected}`, start);
    }
    values.push(isNegative ? -value : value);
  }
  reader.skipBlankLines();
  return { values, offset };
}

/** Takes `N` or `rows cols` as a size, and refuses a huge one before memory is taken for it. */
export function toSize(reader: Reader, { values, offset }: NumberLine): Size {
  const [rows, cols = rows] = values;
  const found = `found the size ${rows} x ${cols}`;
  if (rows < 1 || cols < 1) reader.fail("bad-header", `${found}, expected at least 1 x 1`, offset);
  if (rows * cols > MAX_CELLS) reader.fail("too-large", `${found}, ${TOO_MANY_CELLS}`, offset);
  return { rows, cols };
}
