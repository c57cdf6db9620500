// Two outputs as grids, where the reference's is one.
import type { Position } from "@grid/grid-io";
import type { Size } from "@grid/grid-io/internal/geometry";
import { linesOf } from "../answer";

/** A larger output is not drawn. */
const LONGEST_OUTPUT = 4_000_000;
/** Nor is one that has more rows or columns than this beyond the reference's, as after an endless loop. */
const MOST_EXTRA = 30;

/** The labels of the cells, by row. A solution's rows may differ in length. */
type Labels = readonly (readonly string[])[];

export interface OutputGrids {
  readonly output: Labels;
  readonly expected: Labels;
  /** In order, with the cells that only one of the two has. */
  readonly differences: readonly Position[];
}

const asWords = (line: string): string[] => line.match(/[^ \t]+/g) ?? [];
const asLetters = (line: string): string[] => [...line.trim()];

function findDifferences(output: Labels, expected: Labels): Position[] {
  const differences = [];
  for (let row = 0; row < Math.max(output.length, expected.length); row++) {
    const [ours, theirs] = [output[row] ?? [], expected[row] ?? []];
    for (let col = 0; col < Math.max(ours.length, theirs.length); col++)
      if (ours[col] !== theirs[col]) differences.push({ row, col });
  }
  return differences;
}

/** An output is a grid if it ends in rows of the input's size, or is all a rectangle that could be no list of answers. */
export function readOutputGrids(
  output: string,
  expected: string,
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
      const differences = findDifferences(mine, right);
      return differences.length > 0 ? { output: mine, expected: right, differences } : undefined;
    }
  }
  return undefined;
}
