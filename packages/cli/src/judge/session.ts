import type { Progress, Session } from "@grid/judge/internal";
import type { Solution } from "@grid/runner";
import type { Plan } from "./plan";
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
      solution.launch(input, limits, { observer: shown ? observeRun(shown) : undefined }),
    prepareChecked: solution.prepareChecked,
    onProgress(progress) {
      if (!verbose) return onProgress(progress);
      shown =
        progress.stage === "testing" ? `case ${progress.done + 1}: ${progress.name}` : undefined;
    },
  };
}
