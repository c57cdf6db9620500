// Two outputs as grids, where the expected one is a grid.
import type { Position } from "@grid/grid-io";
import type { Size } from "@grid/grid-io/internal/geometry";
import { linesOf } from "../answer";

/** A larger output is not drawn. */
const LONGEST_OUTPUT = 4_000_000;
/** Nor is one that has more rows or columns than this beyond the expected one's, as after an endless loop. */
const MOST_EXTRA = 30;

/** The labels of the cells, by row. A solution's rows may differ in length. */
type Labels = readonly (readonly string[])[];

export interface OutputGrids {
  readonly output: Labels;
  readonly expected: Labels;
  /** In order, with the cells that only one of the two has. */
  readonly differences: readonly Position[];
  /** Whether no line stands above them. */
  readonly areWhole: boolean;
}

/** Two outputs that were compared word by word, and the line of the first at which they part. */
export interface Disagreement {
  readonly output: string;
  readonly expected: string;
  readonly line?: number;
  /** Whether a word of the output may stand for an expected one. By default they must be equal. */
  readonly isSame?: (word: string, expected: string) => boolean;
}

export const asWords = (line: string): string[] => line.match(/[^ \t]+/g) ?? [];
export const asLetters = (line: string): string[] => [...line.trim()];

export function findDifferences(
  output: Labels,
  expected: Labels,
  isSame: Disagreement["isSame"] = Object.is,
): Position[] {
  const differences = [];
  for (let row = 0; row < Math.max(output.length, expected.length); row++) {
    const [ours, theirs] = [output[row] ?? [], expected[row] ?? []];
    for (let col = 0; col < Math.max(ours.length, theirs.length); col++)
      if (!(col in ours && col in theirs && isSame(ours[col], theirs[col])))
        differences.push({ row, col });
  }
  return differences;
}

/** An output is a grid if it ends in rows of the input's size, or is all a rectangle that could be no list of answers. */
export function readOutputGrids(
  { output, expected, isSame }: Disagreement,
  input?: Size,
): OutputGrids | undefined {
  if (Math.max(output.length, expected.length) > LONGEST_OUTPUT) return undefined;
  const [ours, theirs] = [output, expected].map((text) => [...linesOf(text)]);
  for (const split of [asWords, asLetters]) {
    const whole = { rows: theirs.length, cols: split(theirs[0] ?? "").length };
    const couldBeAnswers = split === asLetters && /^[\w\s-]*$/.test(expected);
    const isRectangle = whole.rows > 1 && whole.cols > 1 && !couldBeAnswers;
    // A lone word or number, such as YES, can be as long as a row by chance.
    const isOneWord = /^\s*-?\w+\s*$/.test(expected);
    for (const { rows, cols } of [
      ...(input && !isOneWord ? [input] : []),
      ...(isRectangle ? [whole] : []),
    ]) {
      const first = theirs.length - rows;
      if (
        first < 0 ||
        rows * cols < 2 ||
        theirs.slice(first).some((line) => split(line).length !== cols)
      )
        continue;
      // Otherwise there is no telling where the solution's grid begins.
      const beginsAlike =
        ours.length === theirs.length ||
        theirs.slice(0, first).every((line, at) => line === ours[at]);
      if (!beginsAlike || ours.length <= first || ours.length > theirs.length + MOST_EXTRA)
        return undefined;
      const [mine, right] = [ours, theirs].map((lines) => lines.slice(first).map(split));
      if (mine.some(({ length }) => length > cols + MOST_EXTRA)) return undefined;
      // A tolerance is for numbers, and not for the digits of a row.
      const differences = findDifferences(mine, right, split === asWords ? isSame : undefined);
      const grids = { output: mine, expected: right, differences, areWhole: first === 0 };
      return differences.length > 0 ? grids : undefined;
    }
  }
  return undefined;
}
