// A sample as lines, each of which is sorted once so that the search never looks at its text.
import { GridError } from "@grid/grid-io";
import { findEmptyField, foldToAscii, INVISIBLE, UNREADABLE } from "@grid/grid-io/internal/reader";
import { escapeControls } from "@grid/grid-io/internal/text";
import { fits64Bits, toWhole, type Whole } from "../whole";

export interface SampleText {
  readonly name: string;
  readonly text: string;
}

/** What a line can be read as. A string of digits is both a number and a word. */
export type Form = "numbers" | "symbols";

export interface Line {
  /** With one blank between its words, and none around them. */
  readonly text: string;
  /** Empty unless all of its words are numbers. */
  readonly numbers: readonly Whole[];
  /** How many cells it has in each form, or 0 if it cannot be read so. */
  readonly width: Readonly<Record<Form, number>>;
}

export interface Sample {
  readonly name: string;
  /** Those that are not blank. There is at least one. */
  readonly lines: readonly Line[];
  /** The place of each in the file, counted from 1. */
  readonly places: readonly number[];
  /** For each line, how many in a row from there have its width. */
  readonly runs: Readonly<Record<Form, Int32Array>>;
}

/** Only as a shape would write it. A program must still get the zeros of `007`. */
const NUMBER = /^(?:0|-?[1-9]\d{0,19})$/;

/** The reader takes some wide blanks for a space, and no others. */
const foldBlank = (blank: string): string => (foldToAscii(blank) === " " ? " " : blank);

export const isWord = (line: Line): boolean => line.width.numbers === 0;

export const hasUnprintable = (text: string): boolean =>
  text.includes(UNREADABLE) || /(?! )[\p{C}\p{Z}]/u.test(text);

export function toNumber(word: string): Whole | undefined {
  if (!NUMBER.test(word)) return undefined;
  if (Number.isSafeInteger(Number(word))) return Number(word);
  return fits64Bits(BigInt(word)) ? toWhole(BigInt(word)) : undefined;
}

function toLine(written: string): Line {
  const words = written.match(/[^ \t]+/g) ?? [];
  const text = words.join(" ");
  const values = words.map(toNumber);
  const numbers =
    values.every((value) => value !== undefined) && findEmptyField(written) < 0 ? values : [];
  const symbols = words.length > 1 || hasUnprintable(text) ? 0 : [...text].length;
  return { text, numbers, width: { numbers: numbers.length, symbols } };
}

function measureRuns(lines: readonly Line[], form: Form): Int32Array {
  const runs = new Int32Array(lines.length).fill(1);
  for (let at = lines.length - 2; at >= 0; at--)
    if (lines[at].width[form] === lines[at + 1].width[form]) runs[at] += runs[at + 1];
  return runs;
}

export function splitSample({ name, text }: SampleText): Sample {
  const [lines, places]: [Line[], number[]] = [[], []];
  // A sample with very many lines has short ones, which repeat.
  const known = new Map<string, Line>();
  const plain = text.replace(INVISIBLE, "").replace(/(?! )\p{Z}/gu, foldBlank);
  for (const [at, written] of plain.split(/\r\n?|\n/).entries()) {
    if (!/[^ \t]/.test(written)) continue;
    if (!known.has(written)) known.set(written, toLine(written));
    lines.push(known.get(written) as Line);
    places.push(at + 1);
  }
  if (lines.length === 0)
    throw new GridError(
      "empty-input",
      `${escapeControls(name)}: found an empty sample, expected an input to draft a shape from`,
    );
  const runs = { numbers: measureRuns(lines, "numbers"), symbols: measureRuns(lines, "symbols") };
  return { name, lines, places, runs };
}
