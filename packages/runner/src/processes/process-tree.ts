import { basename } from "node:path";
import { CAN_MEASURE } from "./platform";
import { bytesIn, listThreads, readProc, readStat, waitedMilliseconds } from "./proc";

const TICK_MS = 10;
/** Even an idle runtime wakes now and then. This many clock ticks are real work. */
const BUSY_TICKS = 3;

/** A solution and all that it has started, each named by its path below /proc. */
export interface Family {
  /** The solution itself. */
  readonly leader: string;
  list(): string[];
  kill(state: { hasExited: boolean }): void;
}

export interface Activity {
  /** Whether some process has a processor, or waits for one. */
  readonly isRunnable: boolean;
  /** Whether it has worked since it was last seen to. */
  readonly isBusy: boolean;
  /** Whether the solution has ended, though the judge has not been told yet. */
  readonly hasEnded: boolean;
}

/** What a family of processes has used. */
export class ProcessTree {
  peakBytes = 0;
  peakStackBytes = 0;
  cpuMilliseconds = 0;
  /** The wait for a processor, over all threads. */
  waitedMilliseconds = 0;
  private readonly waits = new Map<string, number>();
  private ticksWhenBusy = 0;

  constructor(private readonly family: Family) {}

  /** Brings the figures up to date. */
  sample(): Activity {
    if (!CAN_MEASURE) return { isRunnable: false, isBusy: true, hasEnded: false };
    const members = this.family.list();
    let [ticks, isRunnable, isBusy, hasEnded] = [0, false, false, true];
    for (const pid of members) {
      const { state, threads, ticks: own } = readStat(pid);
      ticks += own;
      isRunnable ||= state === "R";
      isBusy ||= state === "R" || state === "D";
      if (pid === this.family.leader) hasEnded = state === "Z" && threads <= 1;
      for (const thread of threads > 1 ? listThreads(pid) : [pid]) this.addWait(thread);
    }
    this.sampleMemory(members);
    this.cpuMilliseconds = Math.max(this.cpuMilliseconds, ticks * TICK_MS);
    isBusy ||= Math.abs(ticks - this.ticksWhenBusy) >= BUSY_TICKS;
    if (isBusy) this.ticksWhenBusy = ticks;
    return { isRunnable, isBusy, hasEnded };
  }

  /** A process and its first thread are one, under two paths. */
  private addWait(thread: string): void {
    const id = basename(thread);
    const added = waitedMilliseconds(thread) - (this.waits.get(id) ?? 0);
    if (added <= 0) return;
    this.waits.set(id, (this.waits.get(id) ?? 0) + added);
    this.waitedMilliseconds += added;
  }

  private sampleMemory(members: string[]): void {
    let resident = 0;
    for (const pid of members) {
      const status = readProc(pid, "status");
      resident += bytesIn(status, "VmRSS");
      // The kernel's own high-water mark catches a peak between two samples.
      this.peakBytes = Math.max(this.peakBytes, bytesIn(status, "VmHWM"));
      this.peakStackBytes = Math.max(this.peakStackBytes, bytesIn(status, "VmStk"));
    }
    if (members.length > 1 && resident > this.peakBytes) {
      // Forked processes share pages, which only this slower figure counts once.
      const shares = members.map((pid) => bytesIn(readProc(pid, "smaps_rollup"), "Pss"));
      this.peakBytes = Math.max(
        this.peakBytes,
        shares.reduce((sum, share) => sum + share),
      );
    }
  }
}
