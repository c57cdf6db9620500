import { findViolations, solveColoring, type Violation } from "@grid/four-coloring";
import { IMPOSSIBLE } from "@grid/four-coloring/internal";
import { cellAt, type Grid } from "@grid/grid-io";
import { describePosition } from "@grid/grid-io/internal/geometry";
import { quote } from "@grid/grid-io/internal/text";
import { type Fault, FORMAT, linesOf, readAnswerGrid } from "../../answer";

export function claimsImpossible(output: string): boolean {
  const [line, extra] = linesOf(output);
  return line === IMPOSSIBLE && extra === undefined;
}

export function describeViolation(
  { kind, position, neighbor }: Violation,
  after: Grid,
  colors: number,
): string {
  const place = describePosition(position);
  const letter = cellAt(after, position);
  if (neighbor) {
    const side = neighbor.row === position.row ? "its right neighbor" : "its neighbor below";
    return `${place} equals ${side}: both are ${letter}`;
  }
  if (kind === "unchanged") return `${place} is unchanged: it is still ${letter}`;
  return `${place} is ${quote(letter)}, expected a letter from A to ${String.fromCharCode(64 + colors)}`;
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
