import { isGridError, type Picture } from "@grid/grid-io";
import type { Coverage, Failure } from "../judging";
import type { Investigation } from "../running/investigate";
import type { CaseResult } from "../running/run-cases";
import type { Session } from "../running/session";
import type { Report } from "./report";

/** A user's own test can be too large to draw. */
function tryToDraw(failure: Failure, notes: string[]): Picture | undefined {
  try {
    return failure.draw(`${failure.verdict}: ${failure.message}`);
  } catch (error) {
    if (!isGridError(error) || error.code !== "too-large") throw error;
    notes.push(`There is no picture: ${error.message}.`);
    return undefined;
  }
}

function sumCoverage(results: readonly CaseResult[]): Coverage {
  const sum = (part: keyof Coverage): number =>
    results.reduce((count, { coverage }) => count + (coverage?.[part] ?? 0), 0);
  return { tried: sum("tried"), total: sum("total") };
}

export function createReport<Case>(
  { judging, cases, seed, limits, describeCoverage }: Omit<Session<Case>, "launch">,
  results: readonly CaseResult[],
  found?: Investigation<Case>,
): Report {
  let slowest = { name: cases[0].name, seconds: 0 };
  let peak = 0;
  const run = results.filter(({ verdict }) => verdict !== "skipped");
  for (const result of run) {
    if (result.seconds >= slowest.seconds) slowest = result;
    peak = Math.max(peak, result.megabytes);
  }
  const notes = [...(found?.notes ?? [])];
  const coverage = sumCoverage(results);
  if (!found && describeCoverage && coverage.total > 0) notes.push(describeCoverage(coverage));
  const report: Report = {
    verdict: found?.failure.verdict ?? "AC",
    passed: results.filter(({ verdict }) => verdict === "AC").length,
    total: cases.length - (results.length - run.length),
    seed,
    limits,
    slowest: { case: slowest.name, seconds: Math.round(slowest.seconds * 1000) / 1000 },
    peakMegabytes: Math.ceil(peak) || null,
    notes,
  };
  if (!found) return report;
  const { message, rule, start, position, runs, expected } = found.failure;
  const failure = {
    message,
    rule,
    case: found.name,
    shrunk: found.isSmaller,
    input: judging.format(found.input),
    ...(start && { start }),
    ...(position && { position }),
    ...(expected !== undefined && { output: runs[0].output, expected }),
    stderr: runs[runs.length - 1].stderrTail,
    picture: tryToDraw(found.failure, notes),
  };
  return { ...report, failure };
}

/** For a solution that does not compile, and so has no case to blame. */
export function reportCompileError(
  session: Omit<Session, "launch">,
  { message, stderr, notes = [] }: { message: string; stderr: string; notes?: readonly string[] },
): Required<Report> {
  const failure = { message, rule: "compile", case: "", shrunk: false, input: "", stderr };
  return { ...createReport(session, []), verdict: "CE", notes, failure };
}
