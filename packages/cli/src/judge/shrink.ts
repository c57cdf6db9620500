import { createHash } from "node:crypto";
import type { Failure, Judging, Launch, Shrinker } from "./judging";
import type { Limits } from "./limits";
import type { Runner } from "./runner";

const LIMIT_MARGIN = 1.25;
/** After this many refusals in a row, ranges of one size are given up for smaller ones. */
const PATIENCE = 16;

class OutOfTime extends Error {}

function failsAlike(a: Failure, b: Failure): boolean {
  return a.verdict === b.verdict && a.rule === b.rule && a.runs.length === b.runs.length;
}

class GreedyShrinker<Case> implements Shrinker<Case> {
  successes = 0;
  private readonly tried = new Set<string>();

  constructor(
    public input: Case,
    public failure: Failure,
    private readonly format: (input: Case) => string,
    private readonly deadline: number,
    private readonly test: (input: Case) => Promise<Failure | undefined>,
  ) {
    this.isNew(input);
  }

  async offer(candidate: Case | undefined): Promise<boolean> {
    // Candidates that are passed over start no process, and so would never let a timer fire.
    if (performance.now() >= this.deadline) throw new OutOfTime();
    if (candidate === undefined || !this.isNew(candidate)) return false;
    const failure = await this.test(candidate);
    if (!failure || !failsAlike(failure, this.failure)) return false;
    this.input = candidate;
    this.failure = failure;
    this.successes++;
    return true;
  }

  async reduce(
    length: () => number,
    change: (from: number, to: number) => Case | undefined,
  ): Promise<void> {
    for (let size = length(); size >= 1; size = size > 1 ? Math.ceil(size / 2) : 0) {
      for (let from = 0, refusals = 0; from < length() && refusals < PATIENCE;) {
        const triedBefore = this.tried.size;
        // After a success the same range is tried again, because other items may have moved in.
        if (await this.offer(change(from, Math.min(from + size, length())))) {
          refusals = 0;
        } else {
          from += size;
          refusals += this.tried.size - triedBefore;
        }
      }
    }
  }

  private isNew(input: Case): boolean {
    const hash = createHash("sha256").update(this.format(input)).digest("base64");
    return this.tried.size < this.tried.add(hash).size;
  }
}

export interface Shrunk<Case> {
  readonly input: Case;
  readonly failure: Failure;
  readonly isSmaller: boolean;
  readonly ranOutOfTime: boolean;
}

/** Makes a failing case smaller until nothing more helps or the time is up. */
export async function shrink<Case>(
  judging: Judging<Case>,
  found: { input: Case; failure: Failure },
  {
    runner,
    limits,
    seed,
    seconds,
  }: { runner: Runner; limits: Limits; seed: number; seconds: number },
): Promise<Shrunk<Case>> {
  const deadline = performance.now() + seconds * 1000;
  let ranOutOfTime = false;
  const timer = setTimeout(() => {
    ranOutOfTime = true;
    runner.interrupt();
  }, seconds * 1000);
  const margin = ["TLE", "MLE"].includes(found.failure.verdict) ? LIMIT_MARGIN : 1;
  const launch: Launch = async (input) => {
    const run = await runner.run(input, { ...limits, margin });
    // The run may have been cut short, so it says nothing.
    if (ranOutOfTime) throw new OutOfTime();
    return run;
  };
  const shrinker = new GreedyShrinker(
    found.input,
    found.failure,
    judging.format,
    deadline,
    (input) => judging.test(input, launch, { seed, isShrinking: true }),
  );
  try {
    for (let before = -1; before < shrinker.successes;) {
      before = shrinker.successes;
      await judging.shrink(shrinker);
    }
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    ranOutOfTime = true;
  } finally {
    clearTimeout(timer);
  }
  return {
    input: shrinker.input,
    failure: shrinker.failure,
    isSmaller: shrinker.successes > 0,
    ranOutOfTime,
  };
}
