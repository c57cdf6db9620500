// Decides whether a timeout is the program's fault. A browser tells only real time, which on a
// busy device passes while the program waits for a processor.
import { Interrupted } from "@grid/judge/internal/launcher";
import { alone, beside, unlessStopped } from "./turns";

/** With less of a processor than this, the device is not keeping up. */
const LEAST_SHARE = 0.4;
/** Shares within this ratio count as the same. Shrinking's margin is as wide. */
const ALIKE = 0.8;
const MOST_REPEATS = 2;

/** Thrown in place of a timeout that may be the device's fault. It is worth trying again. */
export class TooBusy extends Interrupted {
  constructor() {
    super(
      "This device is too busy to tell whether the program is too slow, so close other tabs or programs and try again.",
    );
  }
}

export interface Timed {
  readonly isLate: boolean;
  /** How much of its time limit it took, where 1 is all. */
  readonly used: number;
}

/** Runs a program with its time limit multiplied by `stretch`. */
type Try<Result> = (stretch: number) => Promise<Result>;

/** Looks into the timeouts of one program, for one press of a button. */
export class Timeouts {
  private found?: "slow program" | "busy device";

  constructor(
    private readonly measureShare: () => Promise<number>,
    private readonly stop: AbortSignal,
  ) {}

  /** Gives a late result only if the program is to blame. A run that is in time costs nothing more. */
  async run<Result extends Timed>(attempt: Try<Result>): Promise<Result> {
    const first = await beside(() => attempt(1), this.stop);
    return first.isLate ? alone(() => this.confirm(first, attempt), this.stop) : first;
  }

  private async confirm<Result extends Timed>(
    first: Result,
    attempt: Try<Result>,
  ): Promise<Result> {
    if (this.found === "busy device") throw new TooBusy();
    const measure = (): Promise<number> => unlessStopped(this.measureShare(), this.stop);
    let before = await measure();
    // This spares a repeat for each case that ran beside the first, and for each step of shrinking.
    if (this.found === "slow program" && before >= ALIKE) return first;

    for (let count = 0; count < MOST_REPEATS; count++) {
      // The limit is stretched to make up for the time that goes to other programs.
      const stretch = before >= LEAST_SHARE ? 1 / before : 1;
      const again = await attempt(stretch);
      if (!again.isLate && again.used <= 1) return again;
      const after = await measure();
      if (!again.isLate && again.used * after * ALIKE <= 1) return again;
      if (again.isLate && before >= LEAST_SHARE && after >= Math.max(LEAST_SHARE, before * ALIKE)) {
        this.found = "slow program";
        return again;
      }
      before = after;
    }
    this.found = "busy device";
    throw new TooBusy();
  }
}
