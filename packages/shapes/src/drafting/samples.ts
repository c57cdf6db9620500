// A sample as lines, each of which is sorted once so that the search never looks at its text.
import { GridError } from "@grid/grid-io";
import { INVISIBLE, UNREADABLE } from "@grid/grid-io/internal/reader";
import { escapeControls } from "@grid/grid-io/internal/text";
import { fits64Bits, toWhole, type Whole } from "../whole";

export interface SampleText {
  readonly name: string;
  readonly text: string;
}

/** What a line can be read as. A string of digits is both a number and a word. */
export type Form = "numbers" | "symbols";

export interface Line {
  /** Its place in the file, counted from 1. */
  readonly number: number;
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
  /** For each line, how many in a row from there have its width. */
  readonly runs: Readonly<Record<Form, Int32Array>>;
}

/** Only as a shape would write it. A program must still get the zeros of `007`. */
const NUMBER = /^(?:0|-?[1-9]\d{0,19})$/;
const FRACTION = /^[-+]?\d+\.\d+(?:e[-+]?\d+)?$/i;

export const isFraction = (word: string): boolean => FRACTION.test(word);

export const isWord = (line: Line): boolean => line.width.numbers === 0;

export const hasUnprintable = (text: string): boolean =>
  text.includes(UNREADABLE) || /\p{C}/u.test(text);

export function toNumber(word: string): Whole | undefined {
  if (!NUMBER.test(word)) return undefined;
  if (Number.isSafeInteger(Number(word))) return Number(word);
  return fits64Bits(BigInt(word)) ? toWhole(BigInt(word)) : undefined;
}

function toLine(number: number, words: readonly string[]): Line {
  const text = words.join(" ");
  const values = words.map(toNumber);
  const numbers = values.every((value) => value !== undefined) ? values : [];
  const symbols = words.length > 1 || hasUnprintable(text) ? 0 : [...text].length;
  return { number, text, numbers, width: { numbers: numbers.length, symbols } };
}

function measureRuns(lines: readonly Line[], form: Form): Int32Array {
  const runs = new Int32Array(lines.length).fill(1);
  for (let at = lines.length - 2; at >= 0; at--)
    if (lines[at].width[form] === lines[at + 1].width[form]) runs[at] += runs[at + 1];
  return runs;
}

export function splitSample({ name, text }: SampleText): Sample {
  const lines: Line[] = [];
  text
    .replace(INVISIBLE, "")
    .split(/\r\n?|\n/)
    .forEach((written, at) => {
      const words = written.match(/\S+/g);
      if (words) lines.push(toLine(at + 1, words));
    });
  if (lines.length === 0)
    throw new GridError(
      "empty-input",
      `${escapeControls(name)}: found an empty sample, expected an input to draft a shape from`,
    );
  const runs = { numbers: measureRuns(lines, "numbers"), symbols: measureRuns(lines, "symbols") };
  return { name, lines, runs };
}
