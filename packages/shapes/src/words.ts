// Words, which stand among the numbers of a line. A word's length is a named number, and its text is content.
import { fail, failOnLetter, nextLine, offsetOf, type Reader } from "@grid/grid-io/internal/reader";
import { quote } from "@grid/grid-io/internal/text";
import { detailOfCells } from "./order";
import type { Detail, Name } from "./shape";
import { simplifyCells } from "./shrinking/simplify-cells";
import { focus, type Shrinker } from "./shrinking/shrinker";
import type { Alphabet, Cells } from "./table";
import { holds } from "./value-set";
import { fits64Bits, PAST_64_BITS, toWhole, type Whole } from "./whole";

/** The most arguments that a call is given. */
const CHUNK = 8192;
const MOST_DIGITS = 20;

export const codesOf = (word: string): number[] =>
  Array.from(word, (symbol) => symbol.codePointAt(0) as number);

export function wordOf(codes: Cells): string {
  let word = "";
  for (let at = 0; at < codes.length; at += CHUNK)
    word += String.fromCodePoint(...(codes.slice(at, at + CHUNK) as Iterable<number>));
  return word;
}

/** Gives a word another length. The symbols that go begin at `start`, or as near as they can, and those that come are plain. */
export function resizeWord(
  word: string,
  length: number,
  start: number,
  { plain }: Alphabet,
): string {
  const codes = codesOf(word);
  const from = Math.min(start, length);
  if (length > codes.length) return word + wordOf([plain]).repeat(length - codes.length);
  return wordOf(codes.slice(0, from).concat(codes.slice(from + codes.length - length)));
}

export const detailOfWord = (word: string, { plain }: Alphabet): Detail =>
  detailOfCells(codesOf(word), plain);

export function simplifyWord(shrinker: Shrinker<string>, alphabet: Alphabet): Promise<void> {
  const cells = focus<string, Cells>(shrinker, { get: codesOf, put: (_, codes) => wordOf(codes) });
  return simplifyCells(cells, alphabet);
}

/** A symbol may be typed in full width, or in lower case for a capital. */
export function findSymbol(
  { values }: Alphabet,
  written: string,
  folded: string,
): number | undefined {
  const code = written.codePointAt(0) as number;
  if (holds(values, code)) return code;
  return [folded, folded.toUpperCase()]
    .map((spelling) => spelling.charCodeAt(0))
    .find((other) => holds(values, other));
}

/** Reads a line that has words. It gives a number for each field, which for a word is its length, and a text for each word. */
export function readWithWords(
  reader: Reader,
  fields: readonly Name[],
  expected: string,
): { numbers: Whole[]; words: string[] } {
  const written = [...reader.raw];
  const found = reader.line.matchAll(/[^ \t]+/g);
  const reject = (text: string | undefined, index = reader.line.length): never =>
    fail(
      reader,
      "bad-number",
      `found ${text ? quote(text) : "the end of the line"}, expected ${expected}`,
      reader.line ? offsetOf(reader, index) : undefined,
    );
  const words: string[] = [];
  const numbers = fields.map(({ word }) => {
    const { 0: text, index = 0 }: RegExpMatchArray = found.next().value ?? reject(undefined);
    if (!word) {
      if (!/^-?\d+$/.test(text)) reject(text, index);
      const value =
        text.replace(/^-?0*/, "").length > MOST_DIGITS ? Infinity : toWhole(BigInt(text));
      return fits64Bits(value)
        ? value
        : fail(reader, "bad-number", PAST_64_BITS, offsetOf(reader, index));
    }
    const codes = Array.from(
      text,
      (folded, col) =>
        findSymbol(word.alphabet, written[index + col], folded) ??
        failOnLetter(reader, index + col, `one of ${word.alphabet.written}`, { row: 0, col }),
    );
    words.push(wordOf(codes));
    return codes.length;
  });
  const extra: RegExpMatchArray | undefined = found.next().value;
  if (extra) reject(extra[0], extra.index);
  nextLine(reader);
  return { numbers, words };
}
