// When `grid stress` may fork a started interpreter, and how it makes sure of what that found.
import { isGridError } from "@grid/grid-io";
import { detailsOf } from "@grid/grid-io/internal/text";
import {
  type Failure,
  failsAlike,
  Interrupted,
  type Outcome,
  type Progress,
  type Rules,
  type Run,
  runJudge,
  type Session,
} from "@grid/judge/internal";
import type { Workshop } from "@grid/runner";

/** The last cases are the largest, and their time is the point. */
const LARGEST = 10;
/** A mistake that depends on chance, or on the order of a set, may need several tries. */
const TRIES = { most: 20, seconds: 2 };

const UNCONFIRMED = "There was no time to confirm this failure in a fresh process.";

const isForked = (run: Run): boolean => "isForked" in run && run.isForked === true;

function mayFork(progress: Progress): boolean {
  if (progress.stage === "testing") return progress.total - progress.done > LARGEST;
  return progress.stage === "shrinking";
}

/** The input is read anew, so that the reference answers it again too. */
async function testAgain(
  { launch, limits, seed }: Session,
  rules: Rules,
  text: string,
  repeats?: Failure,
): Promise<Failure | undefined> {
  const input = rules.parse(text);
  if (await rules.objectTo?.(input)) return undefined;
  if (repeats?.isAnswerGiven) await rules.takeAnswer?.(input, repeats.expected ?? "");
  const trial = { seed, isShrinking: false, repeats };
  return rules.test(input, (given) => launch(given, { ...limits, margin: 1 }), trial);
}

async function confirm(
  session: Session,
  rules: Rules,
  outcome: Outcome,
): Promise<Outcome | undefined> {
  const { failure, report } = outcome;
  if (!failure || !report.failure) return outcome;
  // Only a wrong answer rests on the runs of other programs.
  if (failure.verdict !== "WA" && !failure.runs.some(isForked)) return outcome;
  const until = Date.now() + TRIES.seconds * 1000;
  try {
    for (let tries = 0; tries < TRIES.most && Date.now() < until; tries++) {
      const again = await testAgain(session, rules, report.failure.input, failure);
      if (again && failsAlike(again, failure)) return outcome;
    }
  } catch (error) {
    if (error instanceof Interrupted)
      return { ...outcome, report: { ...report, notes: [...report.notes, UNCONFIRMED] } };
    if (!isGridError(error)) throw error;
  }
  return undefined;
}

/** Whether an error may be one that only forked runs of the problem's own programs have. */
async function isDoubtful(error: unknown, session: Session, rules: Rules): Promise<boolean> {
  if (!isGridError(error)) return false;
  if (error.code === "bad-generator") return true;
  const { input } = detailsOf(error);
  if (input === undefined) return false;
  return testAgain(session, rules, input).then(
    () => true,
    (again: unknown) => {
      if (!isGridError(again)) throw again;
      return again.code !== error.code;
    },
  );
}

/** Like `runJudge`. It gives nothing if what went wrong does not go wrong in fresh processes. */
export async function runForking(
  session: Session,
  rules: Rules,
  { parents }: Workshop,
): Promise<Outcome | undefined> {
  function onProgress(progress: Progress): void {
    parents.areOn = mayFork(progress);
    session.onProgress?.(progress);
  }
  try {
    const outcome = await runJudge({ ...session, onProgress }).finally(
      () => (parents.areOn = false),
    );
    return parents.haveForked ? await confirm(session, rules, outcome) : outcome;
  } catch (error) {
    if (parents.haveForked && (await isDoubtful(error, session, rules))) return undefined;
    throw error;
  }
}
