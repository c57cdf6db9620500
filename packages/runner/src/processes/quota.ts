// The limit on the files that one run writes.
import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { performance } from "node:perf_hooks";
import { MEGABYTE, type Rejection } from "@grid/judge/internal/launcher";

export const FILE_MEGABYTES = 256;
/** Even an empty file takes room, and this also bounds how many there can be to count. */
export const LEAST_BYTES = 4096;
/** Counting waits this many times as long as it last took. */
const REST = 10;
/** The slowest flood that is seen through to the limit. */
const MEGABYTES_A_SECOND = 32;

export const TOO_MANY_FILES: Rejection = {
  verdict: "OLE",
  rule: "files",
  message: `the solution wrote more than the limit of ${FILE_MEGABYTES} MB to files`,
};

/** What is said when the system refuses to let one file grow, wherever that file is. */
export const FILE_REFUSED = /File too large|File size limit exceeded|\bEFBIG: /;

/** Stops counting once it is past the limit. */
export function countBytes(root: string): number {
  let bytes = 0;
  for (const folders = [root]; folders.length > 0;) {
    const folder = folders.pop() as string;
    try {
      for (const name of readdirSync(folder)) {
        const stats = lstatSync(join(folder, name), { throwIfNoEntry: false });
        if (stats?.isDirectory()) folders.push(join(folder, name));
        bytes += Math.max(LEAST_BYTES, stats?.size ?? 0);
        if (bytes > FILE_MEGABYTES * MEGABYTE) return bytes;
      }
    } catch {
      // The solution has removed this folder, locked it, or put it out of a path's reach.
    }
  }
  return bytes;
}

/** Watches a run's own folder. */
export class Quota {
  private dueAt = 0;
  private bytes = 0;

  constructor(private readonly count: () => number) {}

  /** How far past its time limit a run may go on, so that a flood is `OLE` on a slow machine too. */
  get graceSeconds(): number {
    return Math.floor(this.bytes / MEGABYTE / MEGABYTES_A_SECOND);
  }

  check(): Rejection | undefined {
    this.bytes = this.count();
    return this.bytes > FILE_MEGABYTES * MEGABYTE ? TOO_MANY_FILES : undefined;
  }

  sample(): Rejection | undefined {
    const startedAt = performance.now();
    if (startedAt < this.dueAt) return undefined;
    const rejection = this.check();
    this.dueAt = startedAt + REST * (performance.now() - startedAt);
    return rejection;
  }
}
