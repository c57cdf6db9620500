// Whether a checker can do without an answer. One that compares with it would judge by an empty file.
import { Misbehaved } from "./blame";
import type { Case, Parts } from "./parts";

/** A word alone would pass a comparison with NaN, and one number a bound on its other side. */
export const NONSENSE = ["-987654321\n", "987654321\n", "nonsense\n"];

type Check = NonNullable<Parts["check"]>;

async function accepts(check: Check, ...texts: Parameters<Check>): Promise<boolean> {
  try {
    return (await check(...texts)) === undefined;
  } catch (error) {
    if (error instanceof Misbehaved) return false;
    throw error;
  }
}

/** Its verdicts on the samples must be the same with their answers and without. */
export async function ignoresAnswers(
  check: Check,
  samples: ReadonlyMap<Case, string>,
): Promise<boolean> {
  for (const [{ text }, answer] of samples)
    for (const output of [answer, "", ...NONSENSE]) {
      const [given, alone] = await Promise.all(
        [answer, ""].map((each) => accepts(check, text, output, each)),
      );
      if (given !== alone) return false;
    }
  return true;
}

/** With no answers to go by: to accept silence everywhere, but not a word, is to compare with the empty file. */
export async function comparesWithNothing(
  check: Check,
  first: Case,
  others: AsyncIterable<Case>,
): Promise<boolean> {
  const wantsSilence = async ({ text }: Case): Promise<boolean> =>
    (await accepts(check, text, "", "")) && !(await accepts(check, text, NONSENSE[0], ""));
  if (!(await wantsSilence(first))) return false;
  for await (const input of others) if (!(await wantsSilence(input))) return false;
  return true;
}
