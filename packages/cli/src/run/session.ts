// Plugs a solution into the judge.
import type { Progress, Session } from "@grid/judge/internal";
import { CAN_MEASURE_WAITING, type Language, type Solution } from "@grid/runner";
import type { Context } from "./context";
import { observeRun } from "./verbose";

/** What a solution in this language is held to. */
export function termsFor(
  { settings, rules, cases }: Context,
  language?: Language,
): Omit<Session, "launch"> {
  const { seed, megabytes, shrinkTime, describeCoverage } = settings;
  return {
    judging: rules,
    cases,
    limits: { seconds: settings.secondsFor(language), megabytes },
    seed,
    shrinkTime,
    describeCoverage,
    discountsWaiting: CAN_MEASURE_WAITING,
  };
}

/** With `--verbose` its cases are shown, but not their shrinking. */
export function createSession(
  context: Context,
  solution: Solution,
  jobs: number,
  onProgress: (progress: Progress) => void,
): Session {
  let shown: string | undefined;
  return {
    ...termsFor(context, solution.language),
    jobs,
    launch: (input, limits) =>
      solution.launch(input, limits, { observer: shown ? observeRun(shown) : undefined }),
    prepareChecked: solution.prepareChecked,
    onProgress(progress) {
      if (!context.settings.isVerbose) return onProgress(progress);
      shown =
        progress.stage === "testing" ? `case ${progress.done + 1}: ${progress.name}` : undefined;
    },
  };
}
