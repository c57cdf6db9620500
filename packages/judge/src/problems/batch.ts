import type { Picture } from "@grid/grid-io";
import type { Fault } from "../answer";
import type { Failure, Run } from "../judging";

/** Judges a run that was given its whole input. A crash or a limit comes before the answer. */
export function judgeBatch(
  run: Run,
  check: (output: string) => Fault | undefined,
  draw: (title: string) => Picture,
): Failure | undefined {
  if (run.rejection) return { ...run.rejection, runs: [run], draw };
  const fault = check(run.output);
  return fault && { ...fault, verdict: "WA", runs: [run], draw };
}
