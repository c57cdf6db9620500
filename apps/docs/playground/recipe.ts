// In a link, a generated input travels as its recipe, and the lines edited since as splices. A
// generator's output is fixed for good, so such a link opens the same in every release.
import { hasShape, isCount, isListOf, isText } from "./checks";
import { applySplice, findSplice, type Splice } from "./splice";

/** The largest side that the libraries draw. */
export const LONGEST_SIDE = 512;

export interface Recipe {
  readonly family: string;
  readonly size: number;
  readonly seed: number;
  readonly colors?: number;
}

export const isRecipe = hasShape({
  family: isText,
  size: (size) => isCount(size) && (size as number) <= LONGEST_SIDE,
  seed: isCount,
});

export type LineEdit = [line: number, ...splice: Splice];

export const areLineEdits = isListOf(hasShape({ 0: isCount, 1: isCount, 2: isText, 3: isText }));

/** Nothing if lines were added or removed. */
export function findLineEdits(generated: string, input: string): LineEdit[] | undefined {
  const [before, after] = [generated.split("\n"), input.split("\n")];
  if (before.length !== after.length) return undefined;
  return after.flatMap((line, at): LineEdit[] =>
    line === before[at] ? [] : [[at, ...findSplice(before[at], line)]],
  );
}

export function applyLineEdits(generated: string, edits: readonly LineEdit[]): string {
  const lines = generated.split("\n");
  for (const [at, ...splice] of edits) lines[at] = applySplice(lines[at], splice);
  return lines.join("\n");
}
