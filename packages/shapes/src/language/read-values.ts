// The values of cells in a statement: symbols, numbers and ranges of them.
import { constant, evaluate, namesIn, type Term } from "../term";
import type { Range } from "../value-set";
import type { Builder } from "./builder";
import { readInteger, readLoneTerm } from "./read-terms";
import type { Statement } from "./statement";

/** A range whose ends may depend on names. */
export type Span = readonly [least: Term, most: Term];

function refuseBackward(
  statement: Statement,
  [least, most]: Range,
  from: number,
  noun: string,
): Range {
  if (most < least)
    statement.fail(
      `found a range that runs backward, expected the least ${noun} first`,
      from,
      statement.at,
    );
  return [least, most];
}

/** Reads a number or a range of them. */
export function readIntegerRange(statement: Statement): Range {
  const from = statement.skipBlanks();
  const least = readInteger(statement);
  const most = statement.take(/\.\./) ? readInteger(statement) : least;
  return refuseBackward(statement, [least, most], from, "value");
}

/** Reads a character or a range of them. */
export function readSymbolRange(statement: Statement): Range {
  const from = statement.skipBlanks();
  const range = statement.take(/\d\.\.\d|[a-z]\.\.[a-z]|[A-Z]\.\.[A-Z]/);
  const text = range ?? statement.expect(/[^\p{C}]/u, "a symbol");
  const [least, most] = [0, range ? 3 : 0].map((at) => text.codePointAt(at) as number);
  return refuseBackward(statement, [least, most], from, "symbol");
}

/** A lone value is never a term, or `0-9` would mean −9. */
function readSpan(statement: Statement, builder: Builder): Span {
  const from = statement.skipBlanks();
  const least = readLoneTerm(statement, builder);
  if (!statement.take(/\.\./)) {
    statement.at = from;
    const value = constant(readInteger(statement));
    return [value, value];
  }
  const most = readLoneTerm(statement, builder);
  if (namesIn(least, most).length === 0)
    refuseBackward(statement, [evaluate(least, {}), evaluate(most, {})], from, "value");
  return [least, most];
}

function readList<Item>(statement: Statement, readItem: () => Item): Item[] {
  const end = statement.text.length - Number(statement.take(/"(?=.+"$)/) !== undefined);
  const items = [];
  do items.push(readItem());
  while (statement.take(/,/));
  if (statement.at < end) statement.reject("a comma, or the end of the statement");
  return items;
}

export function readSpans(statement: Statement, builder: Builder): Span[] {
  return readList(statement, () => readSpan(statement, builder));
}

/** Reads the rest of a statement as the values of cells, in the order that they are written. */
export function readValues(statement: Statement, isText: boolean): Range[] {
  if (!isText) return readList(statement, () => readIntegerRange(statement));
  const end = statement.text.length - Number(statement.take(/"(?=.+"$)/) !== undefined);
  const blank = statement.text.slice(statement.at).search(/\s/);
  if (blank >= 0)
    statement.reject(
      "symbols with no blank between them; a blank cannot be a cell",
      statement.at + blank,
    );
  const ranges = [];
  do ranges.push(readSymbolRange(statement));
  while (statement.at < end);
  return ranges;
}
