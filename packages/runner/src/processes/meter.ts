import {
  IDLE,
  type Limits,
  MEGABYTE,
  type Rejection,
  tooSlow,
} from "@grid/judge/internal/launcher";
import type { ProcessTree } from "./process-tree";
import { SAMPLE_MS, Stopwatch } from "./stopwatch";

/** A solution that has been idle this long, while the judge waits for a move, is stuck. */
const IDLE_MS = 2000;

/** Holds one run to its limits on time and memory. */
export class Meter {
  private readonly stopwatch: Stopwatch;
  private lastActive = 0;
  private hasStarted = false;

  constructor(
    private readonly limits: Limits,
    private readonly tree: ProcessTree,
    isDialogue: boolean,
  ) {
    this.stopwatch = new Stopwatch(tree, isDialogue);
  }

  noteStderr(): void {
    this.stopwatch.noteRead();
  }

  noteSpeech(): void {
    this.stopwatch.noteRead();
    this.lastActive = this.stopwatch.milliseconds;
    this.hasStarted = true;
  }

  /**
   * `awaitsMove` says that the judge is waiting for the solution's next line. A run is not
   * stopped during `graceSeconds`, though it is still too slow if it ends then.
   */
  sample(awaitsMove: boolean, graceSeconds: number): Rejection | undefined {
    const activity = this.tree.sample();
    this.stopwatch.tick(activity);
    const { milliseconds } = this.stopwatch;
    if (activity.isBusy) this.lastActive = milliseconds;
    const overLimit = this.check(milliseconds - 1000 * graceSeconds);
    if (!awaitsMove || overLimit?.verdict === "MLE") return overLimit;
    // Until its first output, a solution that is idle may only be slow to start.
    const patience = this.hasStarted ? IDLE_MS : Infinity;
    const atTheLimit = Math.min(IDLE_MS, milliseconds / 3);
    return milliseconds - this.lastActive > (overLimit ? atTheLimit : patience) ? IDLE : overLimit;
  }

  /** For a solution that has exited. Its last moments count for no more than one sample. */
  finish(): { seconds: number; overLimit?: Rejection } {
    const milliseconds =
      this.stopwatch.milliseconds + Math.min(this.stopwatch.sinceTick, SAMPLE_MS);
    return { seconds: milliseconds / 1000, overLimit: this.check(milliseconds) };
  }

  private check(milliseconds: number): Rejection | undefined {
    const { seconds, megabytes, margin } = this.limits;
    const { peakBytes, peakStackBytes } = this.tree;
    if (peakBytes > megabytes * MEGABYTE * margin) {
      const cause =
        2 * peakStackBytes > peakBytes
          ? ", mostly for the stack, as a recursion with no end does"
          : "";
      return tooMuchMemory(this.limits, cause);
    }
    return milliseconds > seconds * 1000 * margin ? tooSlow(this.limits) : undefined;
  }
}

export function tooMuchMemory({ megabytes }: Limits, cause = ""): Rejection {
  const message = `the solution needed more memory than the limit of ${megabytes} MB${cause}`;
  return { verdict: "MLE", rule: "memory", message };
}
