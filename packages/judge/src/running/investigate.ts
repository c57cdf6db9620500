import { isGridError } from "@grid/grid-io";
import type { Failure } from "../judging";
import { forOperator, type Note } from "../report/note";
import { failsAlike, shrink } from "../shrinking/shrink";
import { explain } from "./explain";
import { Interrupted, type Limits } from "./launcher";
import type { Finding } from "./run-cases";
import { DEFAULT_SHRINK_SECONDS, type Session } from "./session";

const LIMIT_MARGIN = 1.25;
/** A quick case is rerun often, and a slow one once. */
const RERUNS = { most: 10, seconds: 0.5 };

function limitsForShrinking({ limits }: Pick<Session, "limits">, failure: Failure): Limits {
  if (failure.verdict === "TLE" || failure.verdict === "MLE")
    return { ...limits, margin: LIMIT_MARGIN };
  // It has had its whole limit to make a first move once, and will have it again in the rerun.
  const hasSaidLine = failure.runs.at(-1)?.output.trimStart().includes("\n");
  const isSilent = failure.verdict === "ILE" && !hasSaidLine;
  return { ...limits, seconds: isSilent ? Math.min(limits.seconds, 1) : limits.seconds, margin: 1 };
}

async function failsEveryTime<Case>(
  { judging, launch, limits, seed }: Session<Case>,
  { input, failure }: { input: Case; failure: Failure },
): Promise<boolean> {
  const until = Date.now() + RERUNS.seconds * 1000;
  for (let count = 0; count < RERUNS.most && (count === 0 || Date.now() < until); count++) {
    const again = await judging.test(input, (text) => launch(text, { ...limits, margin: 1 }), {
      seed,
      isShrinking: false,
      repeats: failure,
    });
    if (!again || !failsAlike(again, failure)) return false;
  }
  return true;
}

/** Adds a failure's hint and its picture. A user's own test can be too large to draw. */
export function illustrate<Case>(finding: Finding<Case>): Finding<Case> {
  const { verdict, message, hint, draw } = finding.failure;
  const notes = [...(finding.notes ?? []), ...(hint ? [hint] : [])];
  try {
    return { ...finding, notes, picture: draw(`${verdict}: ${message}`) };
  } catch (error) {
    if (!isGridError(error) || error.code !== "too-large") throw error;
    return { ...finding, notes: [...notes, `There is no picture: ${error.message}.`] };
  }
}

/** Shrinks a failure and reruns it. If the launcher is interrupted, the best so far stands. */
export async function investigate<Case>(
  session: Session<Case>,
  finding: Finding<Case>,
): Promise<Finding<Case>> {
  const { judging, launch, seed, shrinkTime = DEFAULT_SHRINK_SECONDS } = session;
  session.onProgress?.({ stage: "shrinking", failure: finding.failure });
  const deadline = Date.now() + shrinkTime * 1000;
  const mustStop = (): boolean => Date.now() >= deadline;
  const limits = { ...limitsForShrinking(session, finding.failure), deadline };
  const shrunk = await shrink(judging, finding, {
    launch: (input) => launch(input, limits),
    seed,
    mustStop,
    persistence: Math.max(1, shrinkTime / DEFAULT_SHRINK_SECONDS),
  });

  const notes: Note[] = [];
  if (shrunk.stop && shrinkTime > 0) {
    const when = mustStop() ? `after ${shrinkTime} s` : "when its time ran out";
    const why =
      shrunk.stop === "out-of-work" || mustStop()
        ? `Shrinking stopped ${when}, so a smaller case may fail too.${session.hasFixedLimits ? "" : " A longer shrink time would go on."}`
        : "Shrinking was interrupted, so a smaller case may fail too.";
    notes.push(forOperator(why));
  }
  session.onProgress?.({ stage: "rerunning", failure: shrunk.failure });
  try {
    if (!(await failsEveryTime(session, shrunk))) {
      const advice =
        shrunk.failure.verdict === "TLE"
          ? `Its time is probably close to the limit${session.hasFixedLimits ? "" : ", and a longer limit would let the other cases run"}.`
          : "Look for a variable with no first value, an index out of bounds, or randomness.";
      notes.push(`This case does not fail every time: a rerun ended differently. ${advice}`);
    }
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
  }
  const { input, failure, isSmaller } = shrunk;
  return illustrate(await explain(session, { ...finding, input, failure, isSmaller, notes }));
}
