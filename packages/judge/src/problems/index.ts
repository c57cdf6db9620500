import type { Judging, ProblemOptions } from "../judging";
import { createColoringJudging } from "./coloring/judging";
import { createMatchJudging } from "./gamejam/judging";
import { createMazeJudging } from "./maze/judging";

/**
 * A problem, by the name that the command gives it.
 *
 * @example
 * ```ts
 * const problem: ProblemName = "coloring";
 * (await judge(problem, () => {}, { cases: 1 })).verdict; // => "WA"
 * ```
 */
export type ProblemName = "maze" | "gamejam" | "coloring";

const JUDGINGS: Record<ProblemName, (options: ProblemOptions) => Judging> = {
  maze: createMazeJudging,
  gamejam: createMatchJudging,
  coloring: createColoringJudging,
};

export const PROBLEM_NAMES = /* @__PURE__ */ Object.keys(JUDGINGS) as readonly ProblemName[];

export function createJudging(problem: ProblemName, options: ProblemOptions = {}): Judging {
  return JUDGINGS[problem](options);
}
