// Values of cells that could mean two things. They are refused, with a spelling for each reading.
import { isGridError } from "@grid/grid-io";
import { readSymbolRange, readValues } from "./read-values";
import { Statement } from "./statement";

/** A way in which people write symbols, and whose signs a shape would take for more symbols. */
interface Notation {
  readonly meaning: string;
  /** Takes symbols and ranges, and gives those that the notation means by them. */
  readonly read: (items: readonly string[]) => readonly string[];
}

type ReadIntegers = (statement: Statement) => unknown;

const QUOTE = /^['‘’“”]$/;
const DASHED_RANGE = /^(?:\d[-–−]\d|[a-z][-–−][a-z]|[A-Z][-–−][A-Z])$/;
const IN_DOUBLE_QUOTES = /^".+"$/;
const EACH_QUOTED = /^"[^"]"(,"[^"]")+$/u;
const BRACKETS = ["[]", "{}", "()"];
const SEPARATOR_AFTER_RANGE = /\.\.[^,]*\d,\d{3}(?!\d)/;
const SEPARATORS = /(?<=\d),(?=\d{3}(?!\d))/g;

function dropQuotes(items: readonly string[]): readonly string[] {
  const inner = items.filter((item) => !QUOTE.test(item));
  const isQuoted = QUOTE.test(items[0]) && QUOTE.test(items[items.length - 1]);
  return isQuoted && inner.length > 0 ? inner : items;
}

function dropCommas(items: readonly string[]): readonly string[] {
  const kept = [items[0]];
  for (let at = 1; at < items.length; at++)
    kept.push(items[items[at] === "," && at + 1 < items.length ? ++at : at]);
  return kept;
}

function joinRanges(items: readonly string[]): readonly string[] {
  const joined = [];
  for (let at = 0; at < items.length; at++) {
    const [least, dash, most] = items.slice(at, at + 3);
    const isRange = DASHED_RANGE.test(`${least}${dash}${most}`) && least < most;
    joined.push(isRange ? `${least}..${most}` : least);
    if (isRange) at += 2;
  }
  return joined;
}

/** Ranges come before lists, so that the dash in `a,-,z` stays a symbol. */
const NOTATIONS: readonly Notation[] = [
  { meaning: "quoted symbols", read: dropQuotes },
  { meaning: "a range", read: joinRanges },
  { meaning: "a list", read: dropCommas },
];

/** Gives the notations that some symbols may be in, and what is left when all are read. */
function readNotations(items: readonly string[]): { meanings: string[]; meant: readonly string[] } {
  const meanings = [];
  for (const { meaning, read } of NOTATIONS) {
    const meant = read(items);
    if (meant.length < items.length) meanings.push(meaning);
    items = meant;
  }
  return { meanings, meant: items };
}

function spell(items: readonly string[]): string {
  // Two dots that came together could make a range.
  const distinct = [...new Set(items)];
  const text = distinct.join("");
  const isPlain = readNotations(distinct).meanings.length === 0 && !IN_DOUBLE_QUOTES.test(text);
  return isPlain ? text : `"${text}"`;
}

function adviseOnSymbols(written: string): string | undefined {
  if (EACH_QUOTED.test(written)) {
    const symbols = [...written].filter((_, at) => at % 4 === 1);
    return `write ${spell(symbols)} for a list, or ${spell([",", '"', ...symbols])} if each sign is a symbol too`;
  }
  if (IN_DOUBLE_QUOTES.test(written)) return undefined;
  const reading = new Statement(written, 1, 1);
  const items = [];
  for (let from = 0; from < written.length; from = reading.at) {
    readSymbolRange(reading);
    items.push(written.slice(from, reading.at));
  }
  const { meanings, meant } = readNotations(items);
  if (meanings.length === 0) return undefined;
  // Brackets are plain symbols, except around a range or a list.
  const isEnclosed = meant.length > 2 && BRACKETS.includes(meant[0] + meant.at(-1));
  return `write ${spell(isEnclosed ? meant.slice(1, -1) : meant)} for ${meanings.at(-1)}, or "${written}" if each sign is a symbol too`;
}

function adviseOnIntegers(written: string, read: ReadIntegers): string | undefined {
  if (!SEPARATOR_AFTER_RANGE.test(written)) return undefined;
  const joined = written.replace(SEPARATORS, "");
  try {
    read(new Statement(joined, 1, 1));
  } catch (error) {
    // As in 0..9,100..200, where the comma can only set values apart.
    if (isGridError(error)) return undefined;
    throw error;
  }
  return `write ${joined} for a thousands separator, or ${written.replace(SEPARATORS, ", ")} for one more value`;
}

/** The statement's values begin at `from`, and have been read without a fault. */
export function refuseAmbiguity(
  statement: Statement,
  from: number,
  isText: boolean,
  read: ReadIntegers = (other) => readValues(other, false),
): void {
  const written = statement.text.slice(from);
  const advice = isText ? adviseOnSymbols(written) : adviseOnIntegers(written, read);
  if (advice) statement.fail(`found ${written}, which could mean two things; ${advice}`, from);
}
