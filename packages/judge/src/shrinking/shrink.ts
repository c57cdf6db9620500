import type { Position } from "@grid/grid-io";
import { type Cut, hashText } from "@grid/shapes";
import type { Failure, Judging, Launch, Shrinker } from "../judging";
import { Interrupted } from "../running/launcher";
import { Effort, QUICK_ALLOWANCE } from "./effort";

/**
 * After this many refusals in a row, ranges of one size are given up for smaller ones. Passes over
 * a large case are hasty for as long as that helps, so that no kind of cut waits long for its turn.
 */
const REFUSALS = { hasty: 2, thorough: 16 };
/** The most characters in a small case. */
const SMALL = 1600;

class NoLongerHelps extends Error {}
class OutOfWork extends Error {}

export function failsAlike(a: Failure, b: Failure): boolean {
  return a.verdict === b.verdict && a.rule === b.rule && a.runs.length === b.runs.length;
}

/** Whether a range repeats the one before it, so that cutting either gives the same case. */
function repeatsPrevious(items: Int32Array, from: number, size: number): boolean {
  if (from + size > items.length) return false;
  return items.subarray(from, from + size).every((item, at) => item === items[from - size + at]);
}

export interface ShrinkOptions {
  readonly launch: Launch;
  readonly seed: number;
  readonly mustStop: () => boolean;
  /** How many times the usual work a quick solution gets. The default is 1. */
  readonly persistence?: number;
}

class GreedyShrinker<Case> implements Shrinker<Case> {
  successes = 0;
  private isHasty = true;
  private textLength: number;
  private readonly tried = new Set<number>();
  private readonly effort: Effort;

  constructor(
    public input: Case,
    public failure: Failure,
    private readonly judging: Judging<Case>,
    private readonly options: ShrinkOptions,
  ) {
    const text = judging.format(input);
    this.tried.add(hashText(text));
    this.textLength = text.length;
    // A run that ends at a limit is slow in any language, so it needs all the time there is.
    const endsAtOnce = failure.verdict === "WA" || failure.verdict === "RE";
    this.effort = new Effort(
      { length: text.length, detail: judging.countDetail(input) },
      endsAtOnce ? QUICK_ALLOWANCE * (options.persistence ?? 1) : Infinity,
    );
  }

  get spot(): Position | undefined {
    return this.failure.position;
  }

  get isSmall(): boolean {
    return this.textLength <= SMALL;
  }

  private get mostRefusals(): number {
    return this.isHasty && !this.isSmall ? REFUSALS.hasty : REFUSALS.thorough;
  }

  async run(): Promise<void> {
    for (;;) {
      const before = this.successes;
      await this.judging.shrink(this);
      const helped = this.successes > before;
      if (!helped && this.mostRefusals === REFUSALS.thorough) return;
      this.isHasty = helped;
    }
  }

  async offer(candidate: Case | undefined): Promise<boolean> {
    const { judging, effort, tried } = this;
    this.checkEffort();
    const text = candidate === undefined ? undefined : judging.format(candidate);
    effort.chargeBuilding(text?.length ?? this.textLength);
    if (candidate === undefined || text === undefined) return false;
    const hash = hashText(text);
    if (tried.has(hash)) return false;
    tried.add(hash);

    const trial = { seed: this.options.seed, isShrinking: true, shrinks: this.failure };
    const failure = await judging.test(candidate, this.launch, trial);
    if (!failure || !failsAlike(failure, this.failure)) return false;
    [this.input, this.failure, this.textLength] = [candidate, failure, text.length];
    this.successes++;
    effort.noteProgress({ length: text.length, detail: judging.countDetail(candidate) });
    return true;
  }

  async reduce(plan: (input: Case) => Cut<Case>): Promise<void> {
    let { items, without } = plan(this.input);
    for (let size = items.length; size >= 1; size = size > 1 ? Math.ceil(size / 2) : 0) {
      let [from, refusals, wasRefused] = [0, 0, false];
      while (from < items.length && refusals < this.mostRefusals) {
        const triedBefore = this.tried.size;
        const to = Math.min(from + size, items.length);
        const isRepeat: boolean = wasRefused && repeatsPrevious(items, from, size);
        wasRefused = isRepeat || !(await this.offer(without(from, to)));
        if (wasRefused) {
          from += size;
          // Building is cheap for a small case, so there only a real trial counts.
          refusals += this.isSmall ? this.tried.size - triedBefore : Number(!isRepeat);
        } else {
          // The same range is tried again, because other items have moved in.
          ({ items, without } = plan(this.input));
          refusals = 0;
        }
      }
    }
  }

  private readonly launch: Launch = async (input) => {
    this.checkEffort();
    const run = await this.options.launch(input);
    this.effort.chargeRun(input, run);
    return run;
  };

  private checkEffort(): void {
    if (this.options.mustStop()) throw new Interrupted();
    if (this.effort.hasStoppedHelping) throw new NoLongerHelps();
    if (this.effort.isSpent) throw new OutOfWork();
  }
}

export interface Shrunk<Case> {
  readonly input: Case;
  readonly failure: Failure;
  readonly isSmaller: boolean;
  /** Set if it ended while it was still helping. */
  readonly stop?: "interrupted" | "out-of-work";
}

/** Makes a failing case smaller until that no longer helps, or it is stopped. It reads no clock. */
export async function shrink<Case>(
  judging: Judging<Case>,
  found: { input: Case; failure: Failure },
  options: ShrinkOptions,
): Promise<Shrunk<Case>> {
  const shrinker = new GreedyShrinker(found.input, found.failure, judging, options);
  let stop: Shrunk<Case>["stop"];
  try {
    await shrinker.run();
  } catch (error) {
    if (error instanceof Interrupted) stop = "interrupted";
    else if (error instanceof OutOfWork) stop = "out-of-work";
    else if (!(error instanceof NoLongerHelps)) throw error;
  }
  const { input, failure, successes } = shrinker;
  return { input, failure, isSmaller: successes > 0, stop };
}
