// What a report shows of a failing input.
import { casesOf, describeNumbers, describeSize, type Input, showCase } from "@grid/shapes";
import type { Failure } from "../judging";
import { drawInput } from "./draw";
import { readOutputGrids } from "./output-grids";

/** Two outputs that were compared word by word, and the line of the first at which they part. */
export interface Disagreement {
  readonly output: string;
  readonly expected: string;
  readonly line?: number;
  /** Whether a word of the output may stand for an expected one. By default they must be equal. */
  readonly isSame?: (word: string, expected: string) => boolean;
}

/** `input` is left out for one that has no shape. */
export function showFailure(
  input?: Input,
  disagreement?: Disagreement,
): Pick<Failure, "position" | "summary" | "draw"> {
  const cases = input ? casesOf(input.fill) : [];
  const only = cases.length === 1 ? cases[0] : undefined;
  const grids =
    disagreement && only
      ? readOutputGrids(disagreement.output, disagreement.expected, showCase(only)[0])
      : undefined;
  return {
    position: grids?.differences[0],
    summary: input && ((only && describeNumbers(only)) || describeSize(input.fill)),
    draw: (title) => drawInput(cases, title, grids),
  };
}
