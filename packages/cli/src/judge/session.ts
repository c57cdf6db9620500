import type { Report } from "@grid/judge";
import { createReport, type Progress, type Session } from "@grid/judge/internal";
import type { Plan } from "./plan";
import type { Refusal, Solution } from "./solution";
import type { Language } from "./sources/languages";
import { observeRun } from "./verbose";

/** Plugs a solution into the judge. With `--verbose` its cases are shown, but not their shrinking. */
export function createSession(
  plan: Plan,
  solution: Solution,
  onProgress: (progress: Progress) => void,
): Session {
  const { verbose } = plan.flags;
  let shown: string | undefined;
  return {
    ...plan.sessionFor(solution.language),
    launch: (input, limits) =>
      solution.launch(input, limits, shown ? observeRun(shown) : undefined),
    onProgress(progress) {
      if (!verbose) return onProgress(progress);
      shown =
        progress.stage === "testing" ? `case ${progress.done + 1}: ${progress.name}` : undefined;
    },
  };
}

export function reportRefusal(
  plan: Plan,
  language: Language | undefined,
  refusal: Refusal,
): Report {
  const { message, compilerOutput: stderr } = refusal;
  const failure = { message, rule: "compile", case: "", shrunk: false, input: "", stderr };
  return { ...createReport(plan.sessionFor(language), []), verdict: "CE", failure };
}
