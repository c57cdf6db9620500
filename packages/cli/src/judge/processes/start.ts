import { type ChildProcess, spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { totalmem } from "node:os";
import { MEGABYTE } from "@grid/judge/internal";
import spawnThroughShell from "cross-spawn";
import { describeError, Trouble } from "../../errors";
import { findProgram } from "./find-program";
import { IS_POSIX } from "./platform";

/**
 * Node cannot set a child's limits, so a shell does and then becomes the solution. The command's
 * words are its arguments, and are never parsed. The limits are soft, since some templates raise them.
 */
const SET_LIMITS = `{
  ulimit -S -s "$1" || ulimit -S -s "$(ulimit -H -s)"; ulimit -S -f "$2"; ulimit -S -c 0
} 2>/dev/null; shift 2; exec "$@"`;
const BLOCK = 512;
const USUAL_STACK = 8 * MEGABYTE;
/** Each thread reserves a whole stack, which the system refuses if it could never supply one. macOS has a cap of its own. */
const LARGEST_STACK = process.platform === "darwin" ? 63 * MEGABYTE : totalmem() / 2;

interface Allowance {
  readonly memoryMegabytes: number;
  /** For any one file. */
  readonly fileMegabytes: number;
}

/** In kB. Memory runs out before this does. With no limit at all, each new thread would get only 2 MB. */
function stackFor(memoryMegabytes: number): number {
  return Math.floor(Math.min(2 * memoryMegabytes * MEGABYTE + USUAL_STACK, LARGEST_STACK) / 1024);
}

/** A command line that has the stack that the judge would give it. */
export function withStack(line: string, memoryMegabytes: number): string {
  return IS_POSIX ? `(ulimit -S -s ${stackFor(memoryMegabytes)}; ${line})` : line;
}

function limitsFor({ memoryMegabytes, fileMegabytes }: Allowance): string[] {
  // One block more, so that a file can be seen to have passed its limit.
  return [`${stackFor(memoryMegabytes)}`, `${(fileMegabytes * MEGABYTE) / BLOCK + 1}`];
}

/** Node's own `spawn` cannot start a .cmd or .bat file, and cross-spawn cannot find an alias. */
function spawnOnWindows(file: string, args: string[], options: SpawnOptions): ChildProcess {
  const path = findProgram(file) ?? file;
  return /\.(exe|com)$/i.test(path)
    ? spawn(path, args, options)
    : spawnThroughShell(file, args, options);
}

/** On POSIX the process leads a session and a group of its own. */
export async function start(
  [file, ...args]: readonly string[],
  allowance: Allowance,
  options: SpawnOptions,
): Promise<ChildProcess> {
  try {
    const script = ["-c", SET_LIMITS, "sh", ...limitsFor(allowance)];
    const child = IS_POSIX
      ? spawn("/bin/sh", [...script, file, ...args], { ...options, detached: true })
      : spawnOnWindows(file, args, { ...options, windowsHide: true });
    if (child.pid === undefined) await once(child, "spawn");
    return child;
  } catch (error) {
    throw new Trouble(`cannot run "${file}": ${describeError(error)}`, { cause: error });
  }
}
