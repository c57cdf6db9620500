import { findPlanViolations, findViolations } from "@grid/four-coloring";
import {
  describeViolation,
  fillOrBlame,
  hasAnswer,
  IMPOSSIBLE,
} from "@grid/four-coloring/internal";
import { type Grid, isGridError } from "@grid/grid-io";
import { quote } from "@grid/grid-io/internal/text";
import { type Fault, FORMAT, linesOf, readAnswerGrid } from "../../answer";

export function claimsImpossible(output: string): boolean {
  const [line, extra] = linesOf(output);
  return line === IMPOSSIBLE && extra === undefined;
}

function findFault(
  before: Grid,
  output: string,
  colors: number,
  isPlan: boolean,
): Fault | undefined {
  const after = readAnswerGrid(output, before);
  if ("rule" in after) return after;
  const find = isPlan ? findPlanViolations : findViolations;
  const [violation] = find(before, after, { colors, limit: 1 });
  if (!violation) return undefined;
  const { kind, ...cells } = violation;
  return { rule: kind, message: describeViolation(violation, before, after, colors), ...cells };
}

/** A wrong filling is wrong whether or not the search for a right one ends. */
function isKnownImpossible(isImpossible: () => boolean): boolean {
  try {
    return isImpossible();
  } catch (error) {
    if (isGridError(error) && error.code === "search-limit") return false;
    throw error;
  }
}

export function checkColoring(
  before: Grid,
  output: string,
  colors: number,
  isPlan = false,
): Fault | undefined {
  const isImpossible = (): boolean =>
    isPlan ? "message" in fillOrBlame(before, { colors }) : !hasAnswer(before, colors);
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
  const fault = findFault(before, output, colors, isPlan);
  if (!fault || !isKnownImpossible(isImpossible)) return fault;
  return { ...fault, message: `${fault.message}; the right output is ${IMPOSSIBLE}` };
}
