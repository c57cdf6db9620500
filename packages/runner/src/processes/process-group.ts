import { spawnSync } from "node:child_process";
import { CAN_MEASURE, IS_POSIX } from "./platform";
import { listProcesses, newestId, readStat } from "./proc";
import type { Family } from "./process-tree";

export function killProcess(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** A solution outside the sandbox, and all that it has started. It leads its own session and group. */
export class ProcessGroup implements Family {
  readonly leader: string;
  private readonly members: Set<string>;

  /** `strangers` are the processes known to be none of ours, kept from run to run. */
  constructor(
    private readonly root: number,
    private readonly strangers: Set<string>,
  ) {
    this.leader = `${root}`;
    this.members = new Set([this.leader]);
  }

  list(): string[] {
    // Listing every process costs as much as a quick run, which has usually started nothing.
    if (CAN_MEASURE && newestId() !== this.root) this.findMembers();
    return [...this.members];
  }

  kill({ hasExited }: { hasExited: boolean }): void {
    if (!IS_POSIX) {
      // Once the root has gone, Windows cannot find its orphans, and its id may be another's.
      if (!hasExited) spawnSync("taskkill", ["/pid", this.leader, "/t", "/f"], { stdio: "ignore" });
      return;
    }
    const members = this.list();
    killProcess(-this.root);
    // Descendants may have left the group, as the child of `timeout` or `setsid` does.
    for (const pid of members) if (pid !== this.leader) killProcess(Number(pid));
  }

  private findMembers(): void {
    const alive = new Set(listProcesses());
    // An id that has gone may come back as another process.
    for (const known of [this.members, this.strangers]) {
      for (const pid of known) if (!alive.has(pid)) known.delete(pid);
    }
    for (const pid of alive) {
      if (this.members.has(pid) || this.strangers.has(pid)) continue;
      const { parent, session } = readStat(pid);
      const isOurs = session === this.leader || this.members.has(parent);
      (isOurs ? this.members : this.strangers).add(pid);
    }
  }
}
