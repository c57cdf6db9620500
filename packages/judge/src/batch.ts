import type { Picture } from "@grid/grid-io";
import type { Rules } from "./problem";

interface Batch<Case> extends Pick<Rules<Case>, "format" | "check"> {
  readonly drawFailure: (input: Case, title: string, output: string) => Picture;
}

/** The parts of the `Rules` for a problem that reads one input and prints one answer. */
export function batch<Case>({
  format,
  check,
  drawFailure,
}: Batch<Case>): Pick<Rules<Case>, "format" | "check" | "test"> {
  return {
    format,
    check,
    async test(input, launch) {
      const run = await launch(format(input));
      // A crash or a limit comes before the answer.
      const fault = run.rejection ?? (await check(input, run.output));
      const draw = (title: string): Picture => drawFailure(input, title, run.output);
      return fault && { verdict: "WA", ...fault, runs: [run], draw };
    },
  };
}
