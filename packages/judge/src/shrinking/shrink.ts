import type { Failure, Judging, Launch, Shrinker } from "../judging";
import { Interrupted } from "../running/launcher";

/** After this many refusals in a row, ranges of one size are given up for smaller ones. */
const PATIENCE = 16;

export function failsAlike(a: Failure, b: Failure): boolean {
  return a.verdict === b.verdict && a.rule === b.rule && a.runs.length === b.runs.length;
}

class GreedyShrinker<Case> implements Shrinker<Case> {
  successes = 0;
  private readonly tried = new Set<string>();

  constructor(
    public input: Case,
    public failure: Failure,
    private readonly format: (input: Case) => string,
    private readonly mustStop: () => boolean,
    private readonly test: (input: Case) => Promise<Failure | undefined>,
  ) {
    this.isNew(input);
  }

  async offer(candidate: Case | undefined): Promise<boolean> {
    if (this.mustStop()) throw new Interrupted();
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
    return this.tried.size < this.tried.add(this.format(input)).size;
  }
}

export interface Shrunk<Case> {
  readonly input: Case;
  readonly failure: Failure;
  readonly isSmaller: boolean;
  /** Whether it was stopped while it still had candidates. */
  readonly wasStopped: boolean;
}

/** Makes a failing case smaller until nothing more helps, or it is stopped. It reads no clock. */
export async function shrink<Case>(
  judging: Judging<Case>,
  found: { input: Case; failure: Failure },
  { launch, seed, mustStop }: { launch: Launch; seed: number; mustStop: () => boolean },
): Promise<Shrunk<Case>> {
  const shrinker = new GreedyShrinker(
    found.input,
    found.failure,
    judging.format,
    mustStop,
    (input) => judging.test(input, launch, { seed, isShrinking: true }),
  );
  let wasStopped = false;
  try {
    for (let before = -1; before < shrinker.successes;) {
      before = shrinker.successes;
      await judging.shrink(shrinker);
    }
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    wasStopped = true;
  }
  const { input, failure, successes } = shrinker;
  return { input, failure, isSmaller: successes > 0, wasStopped };
}
