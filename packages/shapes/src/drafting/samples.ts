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
export type Form = "numbers" | "symbols" | "fields";

export interface Line {
  /** With one blank between its fields, and none around them. */
  readonly text: string;
  readonly fields: readonly string[];
  /** One for each field. That of a word is NaN. */
  readonly numbers: readonly Whole[];
  /**
   * How many cells it has in each form, or 0 if it cannot be read so. For named fields, it is a code
   * for how many there are and which of them are text.
   */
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
  /** Whether some digits are no number, as with 007. */
  readonly hasDigitWords: boolean;
}

/** A longer line is taken for an array. */
export const MOST_FIELDS = 8;

/** Only as a shape would write it. A program must still get the zeros of `007`. */
const NUMBER = /^(?:0|-?[1-9]\d{0,19})$/;

/** The reader takes some wide blanks for a space, and no others. */
const foldBlank = (blank: string): string => (foldToAscii(blank) === " " ? " " : blank);

export const hasWord = (line: Line): boolean => line.width.numbers === 0;

export const isNumber = (value: Whole): boolean => !Number.isNaN(value);

/** Whether it is a word whatever stands in the lines around it. */
export const isText = (field: string): boolean => !/^[-+]?\d+$/.test(field);

export const isFraction = (field: string): boolean => /^[-+]?\d+\.\d+(?:e[-+]?\d+)?$/i.test(field);

export const hasUnprintable = (text: string): boolean =>
  text.includes(UNREADABLE) || /(?! )[\p{C}\p{Z}]/u.test(text);

function toNumber(field: string): Whole {
  if (!NUMBER.test(field)) return NaN;
  if (Number.isSafeInteger(Number(field))) return Number(field);
  return fits64Bits(BigInt(field)) ? toWhole(BigInt(field)) : NaN;
}

function encodeFields(fields: readonly string[]): number {
  if (fields.length > MOST_FIELDS || fields.some(isFraction)) return 0;
  return fields.reduce((code, field) => 2 * code + Number(isText(field)), 1);
}

function toLine(written: string): Line {
  const fields = written.match(/[^ \t]+/g) ?? [];
  const text = fields.join(" ");
  const numbers = fields.map(toNumber);
  const areNumbers = numbers.every(isNumber);
  const isReadable = areNumbers ? findEmptyField(written) < 0 : !hasUnprintable(text);
  const width = {
    numbers: isReadable && areNumbers ? fields.length : 0,
    symbols: isReadable && fields.length === 1 ? [...text].length : 0,
    fields: isReadable ? encodeFields(fields) : 0,
  };
  return { text, fields, numbers, width };
}

const hasDigitWord = ({ fields, numbers }: Line): boolean =>
  numbers.some((value, at) => !isNumber(value) && !isText(fields[at]));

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
  const runs = {
    numbers: measureRuns(lines, "numbers"),
    symbols: measureRuns(lines, "symbols"),
    fields: measureRuns(lines, "fields"),
  };
  return { name, lines, places, runs, hasDigitWords: [...known.values()].some(hasDigitWord) };
}
