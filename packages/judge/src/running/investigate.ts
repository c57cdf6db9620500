import type { Failure } from "../judging";
import { failsAlike, shrink } from "../shrinking/shrink";
import { explain } from "./explain";
import { Interrupted, type Limits } from "./launcher";
import type { Finding } from "./run-cases";
import { DEFAULT_SHRINK_SECONDS, type Session } from "./session";

const LIMIT_MARGIN = 1.25;
/** A quick case is rerun often, and a slow one once. */
const RERUNS = { most: 10, seconds: 0.5 };

export interface Investigation<Case = unknown> extends Finding<Case> {
  readonly isSmaller: boolean;
  readonly notes: readonly string[];
  /** The one of them that says why shrinking stopped early. */
  readonly cutShort?: string;
}

function limitsForShrinking({ limits }: Pick<Session, "limits">, failure: Failure): Limits {
  if (failure.verdict === "TLE" || failure.verdict === "MLE")
    return { ...limits, margin: LIMIT_MARGIN };
  // It has had its whole limit to make a first move once, and will have it again in the rerun.
  const isSilent = failure.verdict === "ILE" && failure.moves === 0;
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

/** Shrinks a failure and reruns it. If the launcher is interrupted, the best so far stands. */
export async function investigate<Case>(
  session: Session<Case>,
  finding: Finding<Case>,
): Promise<Investigation<Case>> {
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

  const notes: string[] = [];
  if (shrunk.stop && shrinkTime > 0) {
    const when = mustStop() ? `after ${shrinkTime} s` : "when its time ran out";
    notes.push(
      shrunk.stop === "out-of-work" || mustStop()
        ? `Shrinking stopped ${when}, so a smaller case may fail too. A longer shrink time would go on.`
        : "Shrinking was interrupted, so a smaller case may fail too.",
    );
  }
  const [cutShort] = notes;
  try {
    if (!(await failsEveryTime(session, shrunk))) {
      notes.push(
        "This case does not fail every time: a rerun ended differently. Look for a variable with no first value, an index out of bounds, randomness, or a time close to the limit.",
      );
    }
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
  }
  if (shrunk.failure.hint) notes.push(shrunk.failure.hint);
  const { input, isSmaller } = shrunk;
  const failure = await explain(session, shrunk);
  return { name: finding.name, input, failure, isSmaller, notes, cutShort };
}
