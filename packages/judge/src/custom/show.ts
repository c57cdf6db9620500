// What a report shows of a failing input.
import { locate } from "@grid/grid-io/internal/reader";
import {
  casesOf,
  describeNumbers,
  describeSize,
  type Input,
  readInput,
  showCase,
  writeFill,
} from "@grid/shapes";
import type { FailedCase, Failure } from "../judging";
import { drawInput, drawOutputs } from "./draw";
import { type Attribution, findFailedCase } from "./failed-case";
import { type Disagreement, readOutputGrids } from "./output-grids";

export type { Disagreement };

function describeCase({ fill, text }: Input, { index, reason }: Attribution): FailedCase {
  // Only a case that was read from a text knows where it begins.
  const cases = casesOf(readInput(fill.block.shape, text).fill);
  const { line: first } = locate(text, cases[index].offset ?? 0);
  const last = first + writeFill(cases[index]).split("\n").length - 2;
  const lines = first === last ? `line ${first}` : `lines ${first} to ${last}`;
  const sentence = `The outputs part in the input's case ${index + 1} of ${cases.length} (${lines}), since ${reason}.`;
  return { sentence, first, last };
}

/** `input` is left out for one that has no shape. */
export function showFailure(
  input?: Input,
  disagreement?: Disagreement,
): Pick<Failure, "position" | "summary" | "draw" | "examine"> {
  const cases = input ? casesOf(input.fill) : [];
  const only = cases.length === 1 ? cases[0] : undefined;
  const grids =
    disagreement && cases.length <= 1
      ? readOutputGrids(disagreement, only && showCase(only)[0])
      : undefined;
  const findFailed = (): Attribution | undefined =>
    disagreement && findFailedCase(cases, disagreement);
  return {
    position: grids?.differences[0],
    summary: input && ((only && describeNumbers(only)) || describeSize(input.fill)),
    draw: (title) => drawInput(cases, title, { failed: findFailed()?.index, outputs: grids }),
    examine() {
      const failed = findFailed();
      return {
        failedCase: input && failed && describeCase(input, failed),
        drawOutputs: grids?.areWhole ? () => drawOutputs(grids) : undefined,
      };
    },
  };
}
