// For the command and the site. This is not public API, and can change in any release.
export { type Fault, FORMAT, linesOf, readAnswerGrid } from "./answer";
export type { Coverage, Dialogue, Failure, Run, TestCase } from "./judging";
export type { Problem, Reading, Rules } from "./problem";
export { PROBLEMS, type Variant, VARIANTS, variantsOf } from "./problems";
export { createReport, reportCompileError } from "./report/create-report";
export { formatReport, MEANINGS } from "./report/format-report";
export { formatReplay } from "./report/format-replay";
export { forOperator, type Note, wordNotes } from "./report/note";
export { explain } from "./running/explain";
export { illustrate } from "./running/investigate";
export {
  DEFAULT_MEGABYTES,
  Interrupted,
  type Launcher,
  type Limits,
  MEGABYTE,
} from "./running/launcher";
export { prepareCase, type Results, runCases } from "./running/run-cases";
export { type Outcome, reportOn, runJudge } from "./running/run-judge";
export { DEFAULT_SHRINK_SECONDS, type Progress, type Session } from "./running/session";
export { blameReference, describeCrash, Misbehaved } from "./custom/blame";
export { CUSTOM_CASES, CUSTOM_SECONDS, defineCustom } from "./custom/define";
export { admitSample } from "./custom/in-process";
export type { Parts } from "./custom/parts";
export { REFERENCE_TIME } from "./custom/reference";
export { draftFrom, parseShape } from "@grid/shapes";

// For a problem's own commands and playground.
export { checkColoring, claimsImpossible } from "./problems/coloring/check";
export { checkResult } from "./problems/gamejam/check";
export { checkStones } from "./problems/maze/check";
export { FAILED_LINE, REACHED_LINE } from "./problems/maze/dialogue";
