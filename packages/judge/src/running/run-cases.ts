import type { Picture } from "@grid/grid-io";
import type { Coverage, Failure, Judging, Launch, NamedCase, TestCase } from "../judging";
import type { Note } from "../report/note";
import { Interrupted } from "./launcher";
import type { Session } from "./session";

/** An exhaustive run gives up after this many of these in a row, since each takes a whole limit. */
const COSTLY = { verdicts: ["TLE", "ILE", "OLE"], inARow: 3 };

export interface CaseResult {
  readonly name: string;
  readonly verdict: Failure["verdict"] | "AC" | "skipped";
  /** The most that any of its runs took. */
  readonly seconds: number;
  readonly megabytes: number;
  readonly coverage?: Coverage;
  /** Whether its output was held to an answer or to rules. */
  readonly isChecked?: boolean;
}

/** A case that failed. `investigate` adds the optional parts. */
export interface Finding<Case = unknown> {
  readonly name: Note;
  readonly input: Case;
  readonly failure: Failure;
  readonly isSmaller?: boolean;
  readonly notes?: readonly Note[];
  readonly picture?: Picture;
}

export interface Results<Case = unknown> {
  /** In order, without the cases at the end that were not run. */
  readonly results: readonly CaseResult[];
  /** The first failure. */
  readonly finding?: Finding<Case>;
}

/** Makes a case, and gives it with its name, unless the problem has run out of inputs. */
export async function prepareCase<Case>(
  judging: Judging<Case>,
  { name, create }: TestCase<Case>,
): Promise<NamedCase<Case> | undefined> {
  const input = await create();
  if (input === undefined) return undefined;
  return judging.prepare ? judging.prepare({ name, input }) : { name, input };
}

async function runCase<Case>(
  session: Session<Case>,
  testCase: TestCase<Case>,
  isNeeded: () => boolean,
): Promise<{ result: CaseResult; finding?: Finding<Case> }> {
  const { judging, limits, seed, discountsWaiting } = session;
  let [seconds, megabytes] = [0, 0];
  const launch: Launch = async (input) => {
    if (!isNeeded()) throw new Interrupted();
    const run = await session.launch(input, { ...limits, margin: 1 });
    seconds = Math.max(seconds, run.seconds);
    megabytes = Math.max(megabytes, run.megabytes ?? 0);
    return run;
  };
  const prepared = await prepareCase(judging, testCase);
  if (!prepared) return { result: { name: testCase.name, verdict: "skipped", seconds, megabytes } };
  const { name, input, isUnchecked } = prepared;
  let coverage: Coverage | undefined;
  const trial = { seed, isShrinking: false, onCoverage: (told: Coverage) => (coverage = told) };
  let failure = await judging.test(input, launch, trial);
  if (failure?.verdict === "TLE" && !discountsWaiting) {
    seconds = 0;
    failure = await judging.test(input, launch, trial);
  }
  const result: CaseResult = {
    name,
    verdict: failure?.verdict ?? "AC",
    seconds,
    megabytes,
    coverage,
    isChecked: !isUnchecked && (!failure || failure.verdict === "WA"),
  };
  // A case's whole name may hold its seed, which is a grading's secret.
  const names = { operator: name, author: testCase.slug ?? name };
  return { result, finding: failure && { name: names, input, failure } };
}

/** Gives what running the cases one by one would give, however many run side by side. */
export async function runCases<Case>(session: Session<Case>): Promise<Results<Case>> {
  const { cases, jobs = 1, isExhaustive, onProgress } = session;
  const results: CaseResult[] = [];
  let first: { at: number; finding: Finding<Case> } | undefined;
  // Cases are taken in order, and `end` only falls, so every case before it runs to its end.
  let [next, done, end] = [0, 0, cases.length];
  let thrown: { at: number; error: unknown } | undefined;

  function endAfterCostlyStreak(): void {
    for (let at = 0, streak = 0; at < end; at++) {
      streak = COSTLY.verdicts.includes(results[at]?.verdict) ? streak + 1 : 0;
      if (streak === COSTLY.inARow) end = at + 1;
    }
  }

  async function work(): Promise<void> {
    for (let at = next++; at < end; at = next++) {
      try {
        onProgress?.({ stage: "testing", done, total: cases.length, name: cases[at].name });
        const { result, finding } = await runCase(session, cases[at], () => at < end);
        results[at] = result;
        done++;
        if (!finding) continue;
        if (!first || at < first.at) first = { at, finding };
        if (isExhaustive) endAfterCostlyStreak();
        else end = Math.min(end, at + 1);
      } catch (error) {
        if (at >= end) return;
        thrown = { at, error };
        end = at;
      }
    }
  }
  await Promise.all(Array.from({ length: jobs }, work));
  // An error comes too late if an earlier case has ended the run.
  if (thrown && (isExhaustive || !first || thrown.at < first.at)) throw thrown.error;
  return { results: results.slice(0, end), finding: first?.finding };
}
