import { spawnSync } from "node:child_process";
import { CAN_MEASURE, IS_POSIX } from "./platform";
import { listProcesses, newestId, readStat } from "./proc";
import type { Family } from "./process-tree";

/** To look at more ids than this is no quicker than to list every process. */
const MOST_IDS = 8;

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
    if (CAN_MEASURE && this.mayHaveOthers()) this.findMembers();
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

  /**
   * Listing every process costs as much as a quick run, which has usually started nothing. Ids are
   * given out in order, so only the few since its own can be its children.
   */
  private mayHaveOthers(): boolean {
    const count = newestId() - this.root;
    if (this.members.size > 1 || !(count >= 0 && count <= MOST_IDS)) return true;
    return Array.from({ length: count }, (_, at) => `${this.root + 1 + at}`).some((pid) =>
      this.owns(pid),
    );
  }

  private owns(pid: string): boolean {
    const { parent, session } = readStat(pid);
    return session === this.leader || this.members.has(parent);
  }

  private findMembers(): void {
    const alive = new Set(listProcesses());
    // An id that has gone may come back as another process.
    for (const known of [this.members, this.strangers]) {
      for (const pid of known) if (!alive.has(pid)) known.delete(pid);
    }
    for (const pid of alive) {
      if (this.members.has(pid) || this.strangers.has(pid)) continue;
      (this.owns(pid) ? this.members : this.strangers).add(pid);
    }
  }
}
