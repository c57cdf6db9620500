import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { IS_POSIX } from "./pipes";

/** Memory and idleness are read from Linux's /proc. */
export const CAN_MEASURE = process.platform === "linux" && existsSync("/proc/self/status");

const TICK_MS = 10;
/** Even an idle runtime wakes now and then. This many clock ticks are real work. */
const BUSY_TICKS = 3;

/** A process can end at any moment, and then reads as empty. */
function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return "";
  }
}

function bytesIn(text: string, field: string): number {
  return 1024 * Number(new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(text)?.[1] ?? 0);
}

interface Stat {
  readonly state: string;
  readonly parent: string;
  readonly session: string;
  readonly ticks: number;
}

function readStat(pid: string): Stat {
  const text = readProc(pid, "stat");
  // The name, in parentheses, may hold anything. The fields after it are listed in proc(5).
  const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
  const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  return { state: fields[0], parent: fields[1], session: fields[3], ticks };
}

function signal(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** A solution and all that it has started. It leads its own session and process group. */
export class ProcessTree {
  peakBytes = 0;
  cpuMilliseconds = 0;
  private readonly members = new Set<string>();
  private ticksWhenBusy = 0;

  /** `strangers` are the processes known to be none of ours, kept from run to run. */
  constructor(
    private readonly root: number,
    private readonly strangers: Set<string>,
  ) {
    this.members.add(`${root}`);
  }

  /** Updates the peak memory, and tells whether the solution has been working. */
  sample(): { isBusy: boolean } {
    if (!CAN_MEASURE) return { isBusy: true };
    this.findMembers();
    let resident = 0;
    let ticks = 0;
    let isRunning = false;
    for (const pid of this.members) {
      const status = readProc(pid, "status");
      resident += bytesIn(status, "VmRSS");
      // The kernel's own high-water mark catches a peak between two samples.
      this.peakBytes = Math.max(this.peakBytes, bytesIn(status, "VmHWM"));
      const stat = readStat(pid);
      ticks += stat.ticks;
      isRunning ||= stat.state === "R" || stat.state === "D";
    }
    if (this.members.size > 1 && resident > this.peakBytes) {
      // Forked processes share pages, which only this slower figure counts once.
      const shares = [...this.members].map((pid) => bytesIn(readProc(pid, "smaps_rollup"), "Pss"));
      this.peakBytes = Math.max(
        this.peakBytes,
        shares.reduce((sum, share) => sum + share),
      );
    }
    this.cpuMilliseconds = Math.max(this.cpuMilliseconds, ticks * TICK_MS);
    const isBusy = isRunning || Math.abs(ticks - this.ticksWhenBusy) >= BUSY_TICKS;
    if (isBusy) this.ticksWhenBusy = ticks;
    return { isBusy };
  }

  kill(): void {
    if (!IS_POSIX) {
      spawnSync("taskkill", ["/pid", `${this.root}`, "/t", "/f"], { stdio: "ignore" });
      return;
    }
    if (CAN_MEASURE) this.findMembers();
    signal(-this.root);
    // Descendants may have left the group, as the child of `timeout` or `setsid` does.
    for (const pid of this.members) if (pid !== `${this.root}`) signal(Number(pid));
  }

  private findMembers(): void {
    const alive = new Set(readdirSync("/proc").filter((name) => /^\d+$/.test(name)));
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
