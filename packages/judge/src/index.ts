/**
 * Judges a function on a built-in problem, or stress tests it on a problem of your own, and shrinks
 * and draws the case that it fails.
 *
 * @module judge
 */
export { draftShape } from "./custom/draft";
export { judge, type JudgeOptions } from "./judge";
export type { ProblemName } from "./problems";
export type { Report, Verdict } from "./report/report";
export type { CustomProblem } from "./custom/in-process";
export type { Program } from "./running/in-process";
