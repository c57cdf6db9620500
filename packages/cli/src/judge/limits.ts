import { performance } from "node:perf_hooks";
import type { Rejection } from "./judging";
import type { ProcessTree } from "./process-tree";

export const MEGABYTE = 2 ** 20;
const OUTPUT_MEGABYTES = 16;
/** A solution that has been idle this long, while the judge waits for a move, is stuck. */
const IDLE_MS = 2000;
/** A dialogue that keeps the judge busy could stop its own clock, so the wall clock is watched too. */
const WALL_ALLOWANCE_MS = 5000;

export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
  /**
   * How far past a limit a run must go to be rejected. Shrinking asks for a margin, or it would
   * stop at a case that fails only half the time.
   */
  readonly margin: number;
}

/** The time that the judge has spent with nothing to do. */
function waitingClock(): number {
  return performance.eventLoopUtilization().idle;
}

/** Holds one run to its limits. */
export class Meter {
  private readonly startedAt = waitingClock();
  private readonly wallStart = performance.now();
  private lastActive = 0;

  /** `input` is the whole of a batch run's input. */
  constructor(
    private readonly limits: Limits,
    private readonly tree: ProcessTree,
    private readonly input: string | undefined,
  ) {}

  /**
   * A batch run never waits for the judge, so it is charged the wall clock. In a dialogue the clock
   * runs while the judge waits, though never for less than the solution has kept a processor busy.
   */
  get milliseconds(): number {
    const wall = performance.now() - this.wallStart;
    if (this.input !== undefined) return wall;
    return Math.max(waitingClock() - this.startedAt, Math.min(wall, this.tree.cpuMilliseconds));
  }

  noteActivity(): void {
    this.lastActive = this.milliseconds;
  }

  /** `awaitsMove` says that the judge is waiting for the solution's next line. */
  check(awaitsMove: boolean): Rejection | undefined {
    const { seconds, megabytes, margin } = this.limits;
    if (this.tree.peakBytes > megabytes * MEGABYTE * margin) {
      const used = Math.ceil(this.tree.peakBytes / MEGABYTE);
      return {
        verdict: "MLE",
        rule: "memory",
        message: `the solution used ${used} MB, over the limit of ${megabytes} MB`,
      };
    }
    const allowed = seconds * 1000 * margin;
    const isLate =
      this.milliseconds > allowed ||
      performance.now() - this.wallStart > 2 * allowed + WALL_ALLOWANCE_MS;
    const idle = this.milliseconds - this.lastActive;
    if (awaitsMove && idle > (isLate ? Math.min(IDLE_MS, allowed / 3) : IDLE_MS)) {
      const message =
        "the solution is idle while the judge waits for a move. Either it did not flush its " +
        "output, newline included, or it is reading to the end of its input, which stays open";
      return { verdict: "ILE", rule: "idle", message };
    }
    if (!isLate) return undefined;
    return {
      verdict: "TLE",
      rule: "time",
      message: `the solution ran past the time limit of ${seconds} s`,
    };
  }

  checkOutput(bytes: number): Rejection | undefined {
    // The answer to a user's own huge test is as long as its input.
    const megabytes = Math.max(
      OUTPUT_MEGABYTES,
      Math.ceil((2 * (this.input?.length ?? 0)) / MEGABYTE),
    );
    if (bytes <= megabytes * MEGABYTE) return undefined;
    return {
      verdict: "OLE",
      rule: "output",
      message: `the solution wrote more than the limit of ${megabytes} MB`,
    };
  }
}
