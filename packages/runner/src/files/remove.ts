import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { IS_POSIX } from "../processes/platform";

/** Unlike Node, these reach into a locked folder, and into one that is too deep for a path. */
const FORCE_REMOVAL = `PATH="$PATH:/usr/bin:/bin"; chmod -R u+rwx "$1"; rm -rf "$1"`;

/** A solution can leave files that cannot be removed, which must not cost anyone a verdict. */
export function tryToRemove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    if (IS_POSIX) spawnSync("/bin/sh", ["-c", FORCE_REMOVAL, "sh", folder], { stdio: "ignore" });
  }
}
