import { performance } from "node:perf_hooks";
import { CAN_MEASURE_WAITING } from "./platform";
import { waitedMilliseconds } from "./proc";
import type { Activity, ProcessTree } from "./process-tree";

export const SAMPLE_MS = 10;

/** The time that the judge has spent working, or waiting for a processor. */
function judgeClock(): number {
  const waited = CAN_MEASURE_WAITING ? waitedMilliseconds(`${process.pid}`) : 0;
  return performance.eventLoopUtilization().active + waited;
}

/**
 * How long a busy judge has held a solution up. It does so only while something waits in a pipe,
 * which shows when the judge reads it: in the same interval as its delay, or in the next.
 */
class WaitForJudge {
  private clock = judgeClock();
  private proven = 0;
  /** The last interval's delay, for which the solution has the benefit of the doubt. */
  private suspected = 0;

  constructor(public hasRead: boolean) {}

  get milliseconds(): number {
    return this.proven + this.suspected;
  }

  add(interval: number): void {
    const clock = judgeClock();
    const busy = Math.min(interval, clock - this.clock);
    // A judge that is paused, as by Ctrl-Z, neither works nor waits. It shows only by coming late.
    const late = interval - SAMPLE_MS;
    const delay = Math.max(busy, late);
    if (this.hasRead) {
      this.proven += this.suspected + delay;
      this.suspected = 0;
    } else {
      this.suspected = delay;
    }
    this.clock = clock;
    this.hasRead = false;
  }
}

/**
 * The time that a run is charged: the wall clock, less what it waited for a processor or for the
 * judge, but never less than the processor time that it used.
 */
export class Stopwatch {
  /** The charge, as of the last tick. */
  milliseconds = 0;
  private readonly startedAt = performance.now();
  private readonly waitForJudge: WaitForJudge;
  private wall = 0;
  private asleep = 0;

  constructor(
    private readonly tree: ProcessTree,
    isDialogue: boolean,
  ) {
    // A dialogue begins with a wait for the judge's first words.
    this.waitForJudge = new WaitForJudge(isDialogue);
  }

  get sinceTick(): number {
    return performance.now() - this.startedAt - this.wall;
  }

  /** The judge has read from a pipe, on which the solution may have been waiting. */
  noteRead(): void {
    this.waitForJudge.hasRead = true;
  }

  tick({ isRunnable, hasEnded }: Activity): void {
    const interval = this.sinceTick;
    this.wall += interval;
    if (!isRunnable) this.asleep += interval;
    this.waitForJudge.add(interval);
    // When it ended is not known, and a judge that comes late must not add to its time.
    const own = hasEnded ? this.milliseconds : this.estimateOwnTime();
    const atLeastCpu = Math.max(own, this.tree.cpuMilliseconds);
    // Threads that work side by side can use more processor time than has passed.
    this.milliseconds = Math.min(atLeastCpu, this.wall);
  }

  /** Either count can be too high: the first misses the waits of a child that lives between two ticks. */
  private estimateOwnTime(): number {
    const notWaiting = this.wall - this.tree.waitedMilliseconds - this.waitForJudge.milliseconds;
    const workingOrAsleep = this.tree.cpuMilliseconds + this.asleep;
    return Math.min(notWaiting, workingOrAsleep);
  }
}
