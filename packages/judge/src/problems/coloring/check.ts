import { findViolations, solveColoring } from "@grid/four-coloring";
import { describeViolation, IMPOSSIBLE } from "@grid/four-coloring/internal";
import type { Grid } from "@grid/grid-io";
import { quote } from "@grid/grid-io/internal/text";
import { type Fault, FORMAT, linesOf, readAnswerGrid } from "../../answer";

export function claimsImpossible(output: string): boolean {
  const [line, extra] = linesOf(output);
  return line === IMPOSSIBLE && extra === undefined;
}

function findFault(before: Grid, output: string, colors: number): Fault | undefined {
  const after = readAnswerGrid(output, before);
  if ("rule" in after) return after;
  const [violation] = findViolations(before, after, { colors, limit: 1 });
  if (!violation) return undefined;
  const { kind, ...cells } = violation;
  return { rule: kind, message: describeViolation(violation, after, colors), ...cells };
}

export function checkColoring(before: Grid, output: string, colors: number): Fault | undefined {
  const isImpossible = (): boolean =>
    colors < 4 && solveColoring(before, { colors }).status === "impossible";
  const [line, extra] = linesOf(output);
  if (line === IMPOSSIBLE) {
    if (extra !== undefined)
      return { rule: FORMAT, message: `line 2, ${quote(extra)}, follows ${IMPOSSIBLE}` };
    if (isImpossible()) return undefined;
    return {
      rule: "not-impossible",
      message: `the output is ${IMPOSSIBLE}, but this grid has an answer`,
    };
  }
  const fault = findFault(before, output, colors);
  if (!fault || !isImpossible()) return fault;
  return { ...fault, message: `${fault.message}; the right output is ${IMPOSSIBLE}` };
}
