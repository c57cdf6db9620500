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
 * The time that a run is charged: the wall clock, less what it waited for a processor or for the
 * judge, but never less than the processor time that it used.
 */
export class Stopwatch {
  /** As of the last tick. */
  milliseconds = 0;
  private readonly startedAt = performance.now();
  private wall = 0;
  private asleep = 0;
  private judgeAt = judgeClock();
  private heldUp = 0;
  /** The judge's last delay, which held the solution up only if a pipe proves to have been waiting. */
  private unsettled = 0;

  /** `hasWaited` says that the solution cannot begin until the judge has spoken. */
  constructor(
    private readonly tree: ProcessTree,
    private hasWaited: boolean,
  ) {}

  get sinceTick(): number {
    return performance.now() - this.startedAt - this.wall;
  }

  /** The judge has read from a pipe, on which the solution may have been waiting. */
  noteRead(): void {
    this.hasWaited = true;
  }

  tick({ isRunnable, hasEnded }: Activity): void {
    const { cpuMilliseconds: cpu, waitedMilliseconds: waited } = this.tree;
    const interval = this.sinceTick;
    this.wall += interval;
    if (!isRunnable) this.asleep += interval;
    this.discountJudge(interval);
    // A child that lives between two ticks takes its wait with it, and leaves its processor time.
    const own = Math.min(this.wall - waited - this.heldUp - this.unsettled, cpu + this.asleep);
    // When it ended is not known, and a judge that comes late must not add to its time.
    this.milliseconds = Math.min(this.wall, Math.max(cpu, hasEnded ? this.milliseconds : own));
  }

  private discountJudge(interval: number): void {
    const now = judgeClock();
    // A judge that is paused, as by Ctrl-Z, neither works nor waits. It shows only by coming late.
    const delay = Math.max(Math.min(interval, now - this.judgeAt), interval - SAMPLE_MS);
    if (this.hasWaited) this.heldUp += this.unsettled + delay;
    this.unsettled = this.hasWaited ? 0 : delay;
    [this.judgeAt, this.hasWaited] = [now, false];
  }
}
