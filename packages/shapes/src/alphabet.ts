// Cells as text: `chars .#` or `ints 0..9` in a shape, and a row of them in an input.
import {
  fail,
  failOnLetter,
  failOnLongRow,
  failOnShortRow,
  nextLine,
  offsetOf,
  type Reader,
} from "@grid/grid-io/internal/reader";
import { bytesToString, gridToBytes, plural } from "@grid/grid-io/internal/text";
import { refuseAmbiguity } from "./language/ambiguity";
import { readValues } from "./language/read-terms";
import type { Statement } from "./language/statement";
import { readNumbers } from "./read";
import { type Alphabet, type Table, writeRows } from "./table";
import { holds, nearest, toValueSet } from "./value-set";
import type { Whole } from "./whole";

/** Reads the rest of a statement, from `chars` or `ints` on. */
export function readAlphabet(statement: Statement): Alphabet {
  const isText = statement.expect(/(?:chars|ints)\b/, "chars or ints") === "chars";
  const from = statement.skipBlanks();
  const ranges = readValues(statement, isText);
  refuseAmbiguity(statement, from, isText);
  const values = toValueSet(ranges);
  const plain = isText ? ranges[0][0] : nearest(values, 0);
  return { isText, values, plain, written: statement.text.slice(from) };
}

function readSymbols(
  reader: Reader,
  { values, written }: Alphabet,
  row: number,
  cols: number,
): Whole[] {
  const { raw, line } = reader;
  const codes = [];
  let index = -1;
  for (const character of raw) {
    const folded = line[++index];
    const code = [character, folded, folded.toUpperCase()]
      .map((spelling) => spelling.codePointAt(0) as number)
      .find((spelled) => holds(values, spelled));
    if (code === undefined && /[ \t,;]/.test(folded)) continue;
    const position = { row, col: codes.length };
    if (code === undefined) failOnLetter(reader, index, `one of ${written}`, position);
    if (codes.length === cols) failOnLongRow(reader, offsetOf(reader, index), position);
    codes.push(code);
  }
  if (codes.length < cols) failOnShortRow(reader, { row, col: codes.length }, cols);
  nextLine(reader);
  return codes;
}

function readIntegers(
  reader: Reader,
  { values, written }: Alphabet,
  row: number,
  cols: number,
): Whole[] {
  const offset = offsetOf(reader);
  const numbers = readNumbers(reader, cols, `a row of ${plural(cols, "number")}`);
  const col = numbers.findIndex((number) => !holds(values, number));
  if (col < 0) return numbers;
  const message = `found ${numbers[col]} in column ${col + 1}, expected one of ${written}`;
  fail(reader, "bad-number", message, offset, { row, col });
}

/** Reads a line of `cols` cells. `row` is for the position in an error. */
export function readRow(reader: Reader, alphabet: Alphabet, row: number, cols: number): Whole[] {
  return (alphabet.isText ? readSymbols : readIntegers)(reader, alphabet, row, cols);
}

export const labelOf = ({ isText }: Alphabet, value: Whole): string =>
  isText ? String.fromCodePoint(Number(value)) : `${value}`;

export function writeCells(alphabet: Alphabet, table: Table): string {
  const { rows, cols, cells } = table;
  if (!alphabet.isText) return writeRows(table);
  if (cells instanceof Uint8Array) return bytesToString(gridToBytes({ rows, cols, cells }));
  return writeRows(table, (row) => Array.from(row, (code) => labelOf(alphabet, code)).join(""));
}
