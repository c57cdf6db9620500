import type { Coverage } from "../judging";
import type { CaseResult, Finding } from "../running/run-cases";
import type { Session } from "../running/session";
import { type Note, wordNotes } from "./note";
import type { Report } from "./report";

function sumCoverage(results: readonly CaseResult[]): Coverage {
  const sum = (part: keyof Coverage): number =>
    results.reduce((count, { coverage }) => count + (coverage?.[part] ?? 0), 0);
  return { tried: sum("tried"), total: sum("total") };
}

export function createReport<Case>(
  { judging, cases, seed, limits, describeCoverage, reader }: Omit<Session<Case>, "launch">,
  results: readonly CaseResult[],
  found?: Finding<Case>,
): Report {
  let slowest = { name: cases[0].name, seconds: 0 };
  let peak = 0;
  const run = results.filter(({ verdict }) => verdict !== "skipped");
  for (const result of run) {
    if (result.seconds >= slowest.seconds) slowest = result;
    peak = Math.max(peak, result.megabytes);
  }
  const notes = wordNotes(found?.notes ?? [], reader);
  const coverage = sumCoverage(results);
  if (!found && describeCoverage && coverage.total > 0) notes.push(describeCoverage(coverage));
  const failedAt = run.findIndex(({ verdict }) => verdict !== "AC");
  const report: Report = {
    verdict: found?.failure.verdict ?? "AC",
    passed: failedAt < 0 ? run.length : failedAt,
    total: cases.length - (results.length - run.length),
    checked: results.filter(({ isChecked }) => isChecked).length,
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
    case: wordNotes([found.name], reader)[0],
    shrunk: found.isSmaller ?? false,
    input: judging.format(found.input),
    ...(start && { start }),
    ...(position && { position }),
    ...((expected !== undefined || rule === "checker") && { output: runs[0].output }),
    ...(expected !== undefined && { expected }),
    stderr: runs[runs.length - 1].stderrTail,
    picture: found.picture,
  };
  return { ...report, failure };
}

/** For a solution that does not compile, and so has no case to blame. */
export function reportCompileError(
  session: Omit<Session, "launch">,
  { message, stderr, notes = [] }: { message: string; stderr: string; notes?: readonly Note[] },
): Required<Report> {
  const failure = { message, rule: "compile", case: "", shrunk: false, input: "", stderr };
  return {
    ...createReport(session, []),
    verdict: "CE",
    notes: wordNotes(notes, session.reader),
    failure,
  };
}
