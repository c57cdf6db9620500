import { findViolations, solveColoring, type Violation } from "@grid/four-coloring";
import { cellAt, type Grid } from "@grid/grid-io";
import { describePosition } from "@grid/grid-io/internal/geometry";
import { quote } from "@grid/grid-io/internal/text";
import { type Fault, FORMAT, readAnswerGrid } from "../../answer";
import { IMPOSSIBLE } from "./solve";

export function claimsImpossible(answer: readonly string[]): boolean {
  return answer.length === 1 && answer[0] === IMPOSSIBLE;
}

function describeViolation(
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

function findFault(before: Grid, answer: readonly string[], colors: number): Fault | undefined {
  const after = readAnswerGrid(answer, before);
  if ("rule" in after) return after;
  const [violation] = findViolations(before, after, { colors, limit: 1 });
  if (!violation) return undefined;
  const { kind, ...cells } = violation;
  return { rule: kind, message: describeViolation(violation, after, colors), ...cells };
}

export function checkColoring(
  before: Grid,
  answer: readonly string[],
  colors: number,
): Fault | undefined {
  const isImpossible = (): boolean =>
    colors < 4 && solveColoring(before, { colors }).status === "impossible";
  if (answer[0] === IMPOSSIBLE && answer.length > 1) {
    return { rule: FORMAT, message: `line 2, ${quote(answer[1])}, follows ${IMPOSSIBLE}` };
  }
  if (claimsImpossible(answer)) {
    if (isImpossible()) return undefined;
    return {
      rule: "not-impossible",
      message: `the output is ${IMPOSSIBLE}, but this grid has an answer`,
    };
  }
  const fault = findFault(before, answer, colors);
  if (!fault || !isImpossible()) return fault;
  return { ...fault, message: `${fault.message}; the right output is ${IMPOSSIBLE}` };
}
