// How other judges call a checker, and what they expect back. Each gives the exit status.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isGridError } from "@grid/grid-io";
import { type Fault, FORMAT } from "@grid/judge/internal";
import { describeError, UsageError, within } from "./errors";
import { writeError } from "./io/output";
import { Source } from "./io/source";
import type { CommonFlags, Problem } from "./problem";

/** For the checker's own failures. To testlib, our usual status 2 would blame the solution. */
export const TESTLIB_FAIL = 3;

/** A fault in the output is a result. Only a bad input, or a file that is not there, throws. */
export function checkFiles(
  problem: Problem,
  inputPath: string,
  outputPath: string,
  flags: CommonFlags,
): Fault | undefined {
  if (inputPath === "-" && outputPath === "-") {
    throw new UsageError("INPUT and OUTPUT cannot both be standard input");
  }
  const input = new Source(inputPath).parse((bytes) => problem.parse(bytes, flags));
  let output: string;
  try {
    output = new Source(outputPath).readText();
  } catch (error) {
    if (isGridError(error)) return { rule: FORMAT, message: error.message };
    throw error;
  }
  return problem.check(input, output, flags);
}

function testlib(problem: Problem, files: string[], flags: CommonFlags): number {
  const [input, output, , report] = files;
  try {
    if (files.length < 3 || files.length > 4)
      throw new UsageError("expected INPUT OUTPUT ANSWER [REPORT]");
    const fault = checkFiles(problem, input, output, flags);
    const [status, verdict] = !fault
      ? [0, "ok"]
      : fault.rule === FORMAT
        ? [2, "wrong output format"]
        : [1, "wrong answer"];
    const line = `${verdict} ${fault?.message ?? problem.accepted}\n`;
    if (report) within(`cannot write ${report}`, () => writeFileSync(report, line));
    writeError(line);
    return status;
  } catch (error) {
    writeError(`FAIL ${describeError(error)}\n`);
    return TESTLIB_FAIL;
  }
}

function kattis(problem: Problem, files: string[], flags: CommonFlags): number {
  if (files.length !== 3) {
    throw new UsageError("expected INPUT ANSWER FEEDBACK_DIR, with the output on standard input");
  }
  const fault = checkFiles(problem, files[0], "-", flags);
  const feedback = join(files[2], "judgemessage.txt");
  within(`cannot write ${feedback}`, () =>
    writeFileSync(feedback, `${fault?.message ?? problem.accepted}\n`),
  );
  return fault ? 43 : 42;
}

export const PROTOCOLS = { testlib, kattis };
