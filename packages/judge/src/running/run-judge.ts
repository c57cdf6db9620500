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
  /** Those of the report's notes that come before the verdict. */
  readonly opening?: readonly string[];
}

/** Shrinks the first failure among the results, and reports on them. */
export async function reportOn<Case>(
  session: Session<Case>,
  { results, finding }: Results<Case>,
): Promise<Outcome> {
  const found = finding && (await investigate(session, finding));
  return { report: createReport(session, results, found), failure: found?.failure };
}

/** Runs the cases, and if they pass, any that the problem adds to make up their number. */
async function runAll<Case>(
  session: Session<Case>,
): Promise<Results<Case> & Pick<Session<Case>, "cases">> {
  let { cases } = session;
  let { results, finding } = await runCases(session);
  for (let more; !finding && (more = session.judging.makeUp?.())?.length;) {
    const before = cases.length;
    const added = await runCases({
      ...session,
      cases: more,
      onProgress: (progress) =>
        session.onProgress?.(
          progress.stage === "testing"
            ? { ...progress, done: before + progress.done, total: before + progress.total }
            : progress,
        ),
    });
    [cases, results, finding] = [
      [...cases, ...more],
      [...results, ...added.results],
      added.finding,
    ];
  }
  return { cases, results, finding };
}

/** Throws `Interrupted` only if the launcher does before any case has failed. */
export async function runJudge<Case>(session: Session<Case>): Promise<Outcome> {
  const { cases, ...results } = await runAll(session);
  const { report, failure } = await reportOn({ ...session, cases }, results);
  const { warning, notes = [] } = session.judging.conclude?.(!failure) ?? {};
  const opening = warning ? [warning] : [];
  return {
    report: { ...report, notes: [...opening, ...report.notes, ...notes] },
    failure,
    opening,
  };
}
