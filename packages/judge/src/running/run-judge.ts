import type { Failure } from "../judging";
import { createReport } from "../report/create-report";
import type { Report } from "../report/report";
import { investigate } from "./investigate";
import { type Results, runCases } from "./run-cases";
import type { Session } from "./session";

export interface Outcome {
  readonly report: Report;
  /** The shrunk failure, with its runs. */
  readonly failure?: Failure;
}

/** Shrinks the first failure among the results, and reports on them. */
export async function reportOn<Case>(
  session: Session<Case>,
  { results, finding }: Results<Case>,
): Promise<Outcome> {
  const found = finding && (await investigate(session, finding));
  return { report: createReport(session, results, found), failure: found?.failure };
}

/** Throws `Interrupted` only if the launcher does before any case has failed. */
export async function runJudge<Case>(session: Session<Case>): Promise<Outcome> {
  const { report, failure } = await reportOn(session, await runCases(session));
  const notes = session.judging.conclude?.(!failure) ?? [];
  return { report: { ...report, notes: [...report.notes, ...notes] }, failure };
}
