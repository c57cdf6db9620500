// One run's sandbox as the judge sees it from outside: its processes, and its scratch space.
import { closeSync, openSync, statfsSync } from "node:fs";
import { listProcesses } from "../processes/proc";
import { killProcess } from "../processes/process-group";
import type { Family } from "../processes/process-tree";
import { LEAST_BYTES } from "../processes/quota";
import { SCRATCH } from "./mounts";

/** Inside, 1 is bubblewrap's own process and 2 our shell. Neither counts toward a limit. */
export const PROGRAM = 3;

export class Cell implements Family {
  readonly leader: string;
  /** The sandbox's own /proc, by its path below ours. It lists no other process, and misses none. */
  private readonly proc: string;
  /** Keeps the scratch space, so that it can be counted after the program has ended. */
  private readonly scratch: number;

  /** `first` is our id for the sandbox's first process. All the others end with it. */
  constructor(private readonly first: number) {
    this.proc = `${first}/root/proc`;
    this.leader = `${this.proc}/${PROGRAM}`;
    this.scratch = openSync(`/proc/${first}/root${SCRATCH}`, "r");
  }

  list(): string[] {
    return listProcesses(this.proc)
      .filter((id) => Number(id) >= PROGRAM)
      .map((id) => `${this.proc}/${id}`);
  }

  kill({ hasExited }: { hasExited: boolean }): void {
    // Once bubblewrap has gone, the system has ended the rest, and the id may be another's.
    if (!hasExited) killProcess(this.first);
  }

  countBytes(): number {
    const { blocks, bfree, bsize, files, ffree } = statfsSync(`/proc/self/fd/${this.scratch}`);
    return Math.max((blocks - bfree) * bsize, (files - ffree) * LEAST_BYTES);
  }

  close(): void {
    closeSync(this.scratch);
  }
}
