import { spawnSync } from "node:child_process";
import { CAN_MEASURE, IS_POSIX } from "./platform";
import {
  bytesIn,
  listProcesses,
  listThreads,
  newestId,
  readProc,
  readStat,
  waitedMilliseconds,
} from "./proc";

const TICK_MS = 10;
/** Even an idle runtime wakes now and then. This many clock ticks are real work. */
const BUSY_TICKS = 3;

function signal(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

export interface Activity {
  /** Whether some process has a processor, or waits for one. */
  readonly isRunnable: boolean;
  /** Whether it has worked since it was last seen to. */
  readonly isBusy: boolean;
  /** Whether the solution has ended, though the judge has not been told yet. */
  readonly hasEnded: boolean;
}

/** A solution and all that it has started. It leads its own session and process group. */
export class ProcessTree {
  peakBytes = 0;
  peakStackBytes = 0;
  cpuMilliseconds = 0;
  /** The wait for a processor, over all threads. */
  waitedMilliseconds = 0;
  private readonly waits = new Map<string, number>();
  private readonly members = new Set<string>();
  private ticksWhenBusy = 0;

  /** `strangers` are the processes known to be none of ours, kept from run to run. */
  constructor(
    private readonly root: number,
    private readonly strangers: Set<string>,
  ) {
    this.members.add(`${root}`);
  }

  /** Brings the figures up to date. */
  sample(): Activity {
    if (!CAN_MEASURE) return { isRunnable: false, isBusy: true, hasEnded: false };
    this.findMembers();
    let [ticks, isRunnable, isBusy, hasEnded] = [0, false, false, false];
    for (const pid of this.members) {
      const { state, threads, ticks: own } = readStat(pid);
      ticks += own;
      isRunnable ||= state === "R";
      isBusy ||= state === "R" || state === "D";
      hasEnded ||= pid === `${this.root}` && state === "Z" && threads <= 1;
      for (const thread of threads > 1 ? listThreads(pid) : [pid]) this.addWait(pid, thread);
    }
    this.sampleMemory();
    this.cpuMilliseconds = Math.max(this.cpuMilliseconds, ticks * TICK_MS);
    isBusy ||= Math.abs(ticks - this.ticksWhenBusy) >= BUSY_TICKS;
    if (isBusy) this.ticksWhenBusy = ticks;
    return { isRunnable, isBusy, hasEnded };
  }

  kill({ hasExited }: { hasExited: boolean }): void {
    if (!IS_POSIX) {
      // Once the root has gone, Windows cannot find its orphans, and its id may be another's.
      if (!hasExited)
        spawnSync("taskkill", ["/pid", `${this.root}`, "/t", "/f"], { stdio: "ignore" });
      return;
    }
    if (CAN_MEASURE) this.findMembers();
    signal(-this.root);
    // Descendants may have left the group, as the child of `timeout` or `setsid` does.
    for (const pid of this.members) if (pid !== `${this.root}`) signal(Number(pid));
  }

  private addWait(pid: string, thread: string): void {
    const added = waitedMilliseconds(pid, thread) - (this.waits.get(thread) ?? 0);
    if (added <= 0) return;
    this.waits.set(thread, (this.waits.get(thread) ?? 0) + added);
    this.waitedMilliseconds += added;
  }

  private sampleMemory(): void {
    let resident = 0;
    for (const pid of this.members) {
      const status = readProc(pid, "status");
      resident += bytesIn(status, "VmRSS");
      // The kernel's own high-water mark catches a peak between two samples.
      this.peakBytes = Math.max(this.peakBytes, bytesIn(status, "VmHWM"));
      this.peakStackBytes = Math.max(this.peakStackBytes, bytesIn(status, "VmStk"));
    }
    if (this.members.size > 1 && resident > this.peakBytes) {
      // Forked processes share pages, which only this slower figure counts once.
      const shares = [...this.members].map((pid) => bytesIn(readProc(pid, "smaps_rollup"), "Pss"));
      this.peakBytes = Math.max(
        this.peakBytes,
        shares.reduce((sum, share) => sum + share),
      );
    }
  }

  private findMembers(): void {
    // Listing every process costs as much as a quick run, which has usually started nothing.
    if (newestId() === this.root) return;
    const alive = new Set(listProcesses());
    // An id that has gone may come back as another process.
    for (const known of [this.members, this.strangers]) {
      for (const pid of known) if (!alive.has(pid)) known.delete(pid);
    }
    for (const pid of alive) {
      if (this.members.has(pid) || this.strangers.has(pid)) continue;
      const { parent, session } = readStat(pid);
      const isOurs = session === `${this.root}` || this.members.has(parent);
      (isOurs ? this.members : this.strangers).add(pid);
    }
  }
}
