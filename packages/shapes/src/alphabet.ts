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
import type { Builder } from "./language/builder";
import { readSpans, readValues, type Span } from "./language/read-values";
import type { Statement } from "./language/statement";
import { readNumbers } from "./read";
import { type Alphabet, type Table, writeRows } from "./table";
import { evaluate, namesIn, type Values } from "./term";
import { holds, nearest, type Range, toValueSet } from "./value-set";
import { clamp, LARGEST, max, SMALLEST, type Whole } from "./whole";
import { findSymbol } from "./words";

function widen([least, most]: Span): Range {
  return [
    namesIn(least).length > 0 ? SMALLEST : evaluate(least, {}),
    namesIn(most).length > 0 ? LARGEST : evaluate(most, {}),
  ];
}

/** Reads the rest of a statement, from `chars` or `ints` on. */
export function readAlphabet(statement: Statement, builder: Builder): Alphabet {
  const isText = statement.expect(/(?:chars|ints)\b/, "chars or ints") === "chars";
  const from = statement.skipBlanks();
  const spans = isText ? [] : readSpans(statement, builder);
  const ranges = isText ? readValues(statement, true) : spans.map(widen);
  refuseAmbiguity(statement, from, isText, (other) => readSpans(other, builder));
  const values = toValueSet(ranges);
  const plain = isText ? ranges[0][0] : nearest(values, 0);
  const alphabet = { isText, values, plain, written: statement.text.slice(from) };
  return namesIn(...spans.flat()).length > 0 ? { ...alphabet, spans } : alphabet;
}

/** The values that some numbers give it. Numbers that break a rule may give nonsense, but never none. */
export function narrowAlphabet(alphabet: Alphabet, numbers: Values): Alphabet {
  if (!alphabet.spans) return alphabet;
  const ranges = alphabet.spans.map((span): Range => {
    const [least, most] = span.map((end) => clamp(evaluate(end, numbers), SMALLEST, LARGEST));
    return [least, max(least, most)];
  });
  const values = toValueSet(ranges);
  return { ...alphabet, values, plain: nearest(values, 0), spans: undefined };
}

function readSymbols(reader: Reader, alphabet: Alphabet, row: number, cols: number): Whole[] {
  const { raw, line } = reader;
  const codes = [];
  let index = -1;
  for (const character of raw) {
    const folded = line[++index];
    const code = findSymbol(alphabet, character, folded);
    if (code === undefined && /[ \t,;]/.test(folded)) continue;
    const position = { row, col: codes.length };
    if (code === undefined) failOnLetter(reader, index, `one of ${alphabet.written}`, position);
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
