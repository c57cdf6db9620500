// The numbers, names, terms and symbols in a statement.
import type { Shape } from "../shape";
import { add, constant, evaluate, multiply, named, namesIn, type Term, ZERO } from "../term";
import type { Range } from "../value-set";
import { distance, fits64Bits, LARGEST, PAST_64_BITS, times, toWhole, type Whole } from "../whole";
import type { Statement } from "./statement";

export const NAME = /[A-Za-z]\w*/;
export const KEYWORD = /^(?:at|border|cases|chars|count|end|ints|is|lines|until)$/;
const NUMBER = /\d+(?:\s*\^\s*\d+|[eE]\d+)?/;
/** Any base above 1 is past 64 bits at this power. */
const HIGHEST_POWER = 65;

function takeNumber(statement: Statement): Whole | undefined {
  const text = statement.take(NUMBER);
  if (text === undefined) return undefined;
  const [base, exponent = "1"] = text.split(/[eE^]/);
  const power = BigInt(Math.min(Number(exponent), HIGHEST_POWER));
  const value = /e/i.test(text) ? BigInt(base) * 10n ** power : BigInt(base) ** power;
  // The limit itself may be written, as in 2^64 - 1.
  if (value > LARGEST + 1n) statement.fail(PAST_64_BITS, statement.at - text.length, statement.at);
  return toWhole(value);
}

/** It may be a product, as in `4*10^4`. */
export function readInteger(statement: Statement): Whole {
  const from = statement.skipBlanks();
  let value: Whole = statement.take(/-/) ? -1 : 1;
  do value = times(value, takeNumber(statement) ?? statement.reject("a whole number"));
  while (statement.take(/[*×]/));
  if (!fits64Bits(value)) statement.fail(PAST_64_BITS, from, statement.at);
  return value;
}

function readFactor(statement: Statement, shape: Shape): Term {
  if (statement.take(/-/)) return multiply(constant(-1), readFactor(statement, shape));
  const number = takeNumber(statement);
  if (number !== undefined) return constant(number);
  const name = statement.expect(NAME, "a number or a name");
  const names = shape.names.map((known) => known.name).filter((known) => /^\w+$/.test(known));
  if (names.includes(name)) return named(name);
  const known =
    names.length > 0 ? `one of the names ${names.join(", ")}` : "a name from an earlier line";
  const hint = /.x./.test(name) ? "; between two sizes, x needs blanks around it" : "";
  return statement.reject(`a number or ${known}${hint}`, statement.at - name.length);
}

/** `timesSign` matches the signs of multiplication. */
export function readTerm(statement: Statement, shape: Shape, timesSign = /[*×]/): Term {
  const from = statement.skipBlanks();
  let sum = ZERO;
  do {
    let product = readFactor(statement, shape);
    while (statement.take(timesSign)) product = multiply(product, readFactor(statement, shape));
    sum = add(sum, product);
    // A minus is left for the next factor.
  } while (statement.take(/\+|(?=-)/) !== undefined);
  const numbers =
    namesIn(sum).length === 0 ? [evaluate(sum, {})] : sum.map(({ factor }) => distance(factor, 0));
  if (!numbers.every(fits64Bits)) statement.fail(PAST_64_BITS, from, statement.at);
  return sum;
}

/** Reads a number or a range of them. */
export function readIntegerRange(statement: Statement): Range {
  const from = statement.skipBlanks();
  const least = readInteger(statement);
  const most = statement.take(/\.\./) ? readInteger(statement) : least;
  if (most < least)
    statement.fail(
      "found a range that runs backward, expected the least value first",
      from,
      statement.at,
    );
  return [least, most];
}

/** Reads a character or a range of them. */
export function readSymbolRange(statement: Statement): Range {
  const range = statement.take(/\d\.\.\d|[a-z]\.\.[a-z]|[A-Z]\.\.[A-Z]/);
  const text = range ?? statement.expect(/[^\p{C}]/u, "a symbol");
  const [least, most] = [0, range ? 3 : 0].map((at) => text.codePointAt(at) as number);
  if (most < least)
    statement.fail(
      "found a range that runs backward, expected the least symbol first",
      statement.at - text.length,
      statement.at,
    );
  return [least, most];
}

/** Reads the rest of a statement as the values of cells, in the order that they are written. */
export function readValues(statement: Statement, isText: boolean): Range[] {
  const isQuoted = statement.take(/"(?=.+"$)/) !== undefined;
  const end = statement.text.length - Number(isQuoted);
  const ranges = [];
  if (isText) {
    const blank = statement.text.slice(statement.at).search(/\s/);
    if (blank >= 0)
      statement.reject(
        "symbols with no blank between them; a blank cannot be a cell",
        statement.at + blank,
      );
    do ranges.push(readSymbolRange(statement));
    while (statement.at < end);
  } else {
    do ranges.push(readIntegerRange(statement));
    while (statement.take(/,/));
    if (statement.at < end) statement.reject("a comma, or the end of the statement");
  }
  return ranges;
}
