// Reads an input by its shape, as people save it.
import {
  createReader,
  fail,
  failOnLine,
  type Input as Source,
  MAX_CELLS,
  offsetOf,
  type Reader,
  readNumberLine,
  skipTitle,
  TOO_MANY_CELLS,
} from "@grid/grid-io/internal/reader";
import type { Size } from "@grid/grid-io/internal/geometry";
import { escapeControls, plural } from "@grid/grid-io/internal/text";
import { type Breach, findBreach, findBroken } from "./check";
import { listNumbers } from "./describe";
import { Input } from "./input";
import type { Block, Fill, Name, Shape } from "./shape";
import { createTable, type Table } from "./table";
import type { Values } from "./term";
import type { ValueSet } from "./value-set";
import { fits64Bits, PAST_64_BITS, toWhole, type Whole } from "./whole";
import { readWithWords } from "./words";

/** The reader must know every symbol, so that it takes none for a separator, a quote or a title. */
function openReader({ parts, names }: Shape, source: Source): Reader {
  const legend = new Map<string, string>();
  const alphabets = [...parts, ...names.flatMap(({ word }) => word ?? [])].map(
    ({ alphabet }) => alphabet,
  );
  for (const [least, most] of alphabets.flatMap((own) => (own?.isText ? own.values : [])))
    for (let code = Number(least); code <= most; code++)
      legend.set(String.fromCodePoint(code), "#");
  for (const digit of "0123456789") legend.delete(digit);
  const reader = createReader(source, "#-0123456789", legend);
  skipTitle(reader);
  return reader;
}

function failOnBreach(reader: Reader, { rule, values, offset }: Breach): never {
  const found = listNumbers(rule.names, values) || "an input";
  fail(
    reader,
    "broken-rule",
    `found ${found} against the rule: ${escapeControls(rule.text)}`,
    offset,
  );
}

/** Reads a line of `count` numbers. */
export function readNumbers(reader: Reader, count: number, expected: string): Whole[] {
  const { line } = reader;
  const [offset, ...rounded] = readNumberLine(reader, expected, count, count, "bad-number");
  if (rounded.every(Number.isSafeInteger)) return rounded;
  return (line.match(/-?\d+/g) ?? []).map((word, at) => {
    // Millions of digits would take long to convert.
    const value = Number.isFinite(rounded[at]) ? toWhole(BigInt(word)) : Infinity;
    return fits64Bits(value) ? value : fail(reader, "bad-number", PAST_64_BITS, offset);
  });
}

/** Reads a line into `values`. A rule is checked as soon as its numbers are known, so that no size is used before it is. */
export function readNamed(
  reader: Reader,
  { rules }: Shape,
  fields: readonly Name[],
  values: Record<string, Whole>,
): { numbers: Whole[]; words: string[] } {
  const offset = offsetOf(reader);
  const expected = `a line with ${fields.map(({ name, word }) => word?.name ?? name).join(" ")}`;
  const found = fields.some(({ word }) => word)
    ? readWithWords(reader, fields, expected)
    : { numbers: readNumbers(reader, fields.length, expected), words: [] };
  fields.forEach(({ name }, at) => (values[name] = found.numbers[at]));
  const rule = findBroken(rules, values);
  if (rule) failOnBreach(reader, { rule, values, offset });
  return found;
}

/** `readRow` takes one line, and gives its values. `noun` is what a message calls it. */
export function readTable(
  reader: Reader,
  { rows, cols, values, noun }: Size & { values?: ValueSet; noun: string },
  readRow: (row: number) => readonly Whole[],
): Table {
  const table = createTable({ rows, cols }, values);
  for (let row = 0; row < rows; row++) {
    if (!reader.line) fail(reader, "missing-row", `found ${plural(row, noun)}, expected ${rows}`);
    readRow(row).forEach((value, col) => (table.cells[row * cols + col] = value));
  }
  return table;
}

export function readFill(reader: Reader, block: Block, outer: Values): Fill {
  const offset = offsetOf(reader);
  const values = { ...outer };
  const contents = block.parts.map((part) => {
    // A repeated block's parts are tested as they come.
    if (!part.body && part.weigh(values) > MAX_CELLS) {
      const size = part.describe?.(values) ?? part.weigh(values);
      fail(reader, "too-large", `found the size ${size}, ${TOO_MANY_CELLS}`);
    }
    return part.read(reader, values);
  });
  return { block, values, offset, contents };
}

export function readInput(shape: Shape, source: Source, name?: string): Input {
  const reader = openReader(shape, source);
  const fill = readFill(reader, shape.root, {});
  if (reader.line) failOnLine(reader, "trailing-text", "the end of the input");
  const breach = findBreach(fill);
  return breach ? failOnBreach(reader, breach) : new Input(fill, name);
}
