import { type ChildProcess, spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import spawnOnWindows from "cross-spawn";
import { describeError, UsageError } from "../../errors";
import { IS_POSIX } from "./platform";

/**
 * Contest judges lift the limit on the stack, and Node cannot, so a shell does and then becomes the
 * solution. The command's words are its arguments, and are never parsed.
 */
const LIFT_STACK = `{ ulimit -s unlimited || ulimit -s "$(ulimit -H -s)"; } 2>/dev/null; exec "$@"`;

/** On POSIX the process leads a session and a group of its own. */
export async function start(
  [file, ...args]: readonly string[],
  options: SpawnOptions,
): Promise<ChildProcess> {
  try {
    // On Windows, Node's own `spawn` cannot start a .cmd or .bat file.
    const child = IS_POSIX
      ? spawn("/bin/sh", ["-c", LIFT_STACK, "sh", file, ...args], { ...options, detached: true })
      : spawnOnWindows(file, args, { ...options, windowsHide: true });
    if (child.pid === undefined) await once(child, "spawn");
    return child;
  } catch (error) {
    throw new UsageError(`cannot run "${file}": ${describeError(error)}`, { cause: error });
  }
}
