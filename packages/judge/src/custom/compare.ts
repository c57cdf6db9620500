import { locate } from "@grid/grid-io/internal/reader";
import { quote } from "@grid/grid-io/internal/text";
import type { Fault } from "../answer";

export interface Difference extends Fault {
  /** Its place in each of the two texts, counted from 1. */
  readonly line: number;
  readonly expectedLine: number;
  readonly column: number;
  readonly expectedColumn: number;
}

/** What a message calls the two that disagree, the output, and the text that it is compared with. */
export type Sides = readonly [both: string, ours: string, theirs: string];

const LONGEST_QUOTE = 40;
/** Decimals that differ by no more than this may well have been meant to pass. */
const CLOSE = 1e-3;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const WHOLE = /^[+-]?\d+$/;
/** As C prints it, on any system. */
const NOT_A_NUMBER = /^[+-]?nan(\(\w*\))?$/i;

const isNumber = (word: string): boolean => DECIMAL.test(word) && Number.isFinite(Number(word));
const areWhole = (...words: string[]): boolean => words.every((word) => WHOLE.test(word));

function isWithin(word: string, wanted: string, tolerance: number): boolean {
  if (!isNumber(word) || !isNumber(wanted)) return false;
  const scale = Math.max(1, Math.abs(Number(wanted)));
  if (areWhole(word, wanted))
    return Math.abs(Number(BigInt(word) - BigInt(wanted))) <= tolerance * scale;
  // Reading a decimal rounds it, which must not cost an error of just the tolerance.
  return Math.abs(Number(word) - Number(wanted)) <= (tolerance + Number.EPSILON) * scale;
}

export function isSameWord(word: string, wanted: string, tolerance?: number): boolean {
  if (tolerance === undefined) return word === wanted;
  return word === wanted ? !NOT_A_NUMBER.test(word) : isWithin(word, wanted, tolerance);
}

function describeLikeness(word: string, wanted: string, tolerance?: number): string {
  if (word === wanted) return ", but that is not a number";
  if (word.toLowerCase() === wanted.toLowerCase())
    return ", which differ only in upper and lower case";
  const areNumbers = tolerance !== undefined && isNumber(word) && isNumber(wanted);
  return areNumbers ? `, which differ by more than the tolerance of ${tolerance}` : "";
}

/** Compares two outputs word by word. Blanks and line ends only set words apart. */
export function findDifference(
  output: string,
  expected: string,
  { sides, tolerance }: { sides: Sides; tolerance?: number },
): Difference | undefined {
  if (output === expected && tolerance === undefined) return undefined;
  const [ours, theirs] = [output, expected].map((text) => text.matchAll(/[^ \t\r\n]+/g));
  for (;;) {
    const found: (RegExpMatchArray | undefined)[] = [ours.next().value, theirs.next().value];
    const [word, wanted] = found.map((match) => match?.[0] ?? "");
    if (!word && !wanted) return undefined;
    if (isSameWord(word, wanted, tolerance)) continue;
    // In a long word, such as a row, what matters is where the two part.
    let same = 0;
    while (word !== wanted && word[same] === wanted[same]) same++;
    const skipped = same < LONGEST_QUOTE ? 0 : same - LONGEST_QUOTE / 4;
    const show = (text: string): string =>
      text ? quote((skipped ? "..." : "") + text.slice(skipped), LONGEST_QUOTE) : "nothing more";
    const [{ line, column }, theirPlace] = [output, expected].map((text, at) =>
      locate(text, found[at] ? (found[at].index as number) + same : text.trimEnd().length),
    );
    const [both, first, second] = sides;
    const place = word ? `at line ${line}, column ${column}` : "at the end";
    return {
      rule: "different-output",
      message: `${both} disagree ${place} of the output: ${first} has ${show(word)} and ${second} has ${show(wanted)}${describeLikeness(word, wanted, tolerance)}`,
      line,
      column,
      expectedLine: theirPlace.line,
      expectedColumn: theirPlace.column,
      isClose: tolerance === undefined && !areWhole(word, wanted) && isWithin(word, wanted, CLOSE),
    };
  }
}
