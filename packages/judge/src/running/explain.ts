import type { Failure } from "../judging";
import { Interrupted } from "./launcher";
import type { Finding } from "./run-cases";
import type { Session } from "./session";

/** A build that checks itself gets this many times the limits. */
const CHECKED = { seconds: 10, megabytes: 4 };

const lastCause = (failure?: Failure): string | undefined => failure?.runs.at(-1)?.cause;

async function rerunChecked<Case>(
  { judging, prepareChecked, limits, seed }: Session<Case>,
  input: Case,
  failure: Failure,
): Promise<Failure | undefined> {
  const wider = {
    seconds: CHECKED.seconds * limits.seconds,
    megabytes: CHECKED.megabytes * limits.megabytes,
    margin: 1,
  };
  try {
    const launch = await prepareChecked?.();
    const trial = { seed, isShrinking: false, repeats: failure };
    return launch && (await judging.test(input, (text) => launch(text, wider), trial));
  } catch (error) {
    if (error instanceof Interrupted) return undefined;
    throw error;
  }
}

/** Adds to a failure's message what went wrong inside the solution. The verdict stays as it is. */
export async function explain<Case>(
  session: Session<Case>,
  finding: Finding<Case>,
): Promise<Finding<Case>> {
  const { input, failure } = finding;
  const checked =
    failure.verdict === "RE" ? await rerunChecked(session, input, failure) : undefined;
  const cause = lastCause(checked) ?? lastCause(failure);
  if (!cause) return finding;
  return { ...finding, failure: { ...failure, cause, message: `${failure.message}; ${cause}` } };
}
