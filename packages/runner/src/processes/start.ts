import { type ChildProcess, spawn, type SpawnOptions, type StdioOptions } from "node:child_process";
import { once } from "node:events";
import { totalmem } from "node:os";
import {
  type Dialogue,
  type Limits,
  MEGABYTE,
  outputMegabytes,
} from "@grid/judge/internal/launcher";
import { describeError, Trouble } from "../errors";
import { findProgram } from "./find-program";
import type { Connection, Pipes, Streams } from "./pipes";
import { IS_POSIX } from "./platform";
import { ProcessGroup } from "./process-group";
import type { Family } from "./process-tree";
import { FILE_MEGABYTES } from "./quota";
import type { Scratch } from "./scratch";

/** What one run after another can share. */
export interface Lane {
  readonly number: number;
  readonly pipes: Pipes;
  readonly scratch: Scratch;
  readonly strangers: Set<string>;
}

export interface Request {
  readonly words: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly cwd?: string;
  readonly allowance: Allowance;
  readonly connection: Connection;
  readonly lane: Lane;
  readonly ending: AbortSignal;
}

export interface Exit {
  readonly code: number;
  readonly signal: string | null;
  /** Set if the program cannot have caused it. It says what did. */
  readonly trouble?: string;
}

export interface Started {
  readonly streams: Streams;
  readonly exit: Promise<Exit>;
  readonly family: Family;
  /** How much it has written to files. */
  readonly countBytes: () => number;
  /** Removes those files. */
  close(): void;
}

/**
 * Node cannot set a child's limits, so a shell does and then becomes the solution. The command's
 * words are its arguments, and are never parsed. The limits are soft, since some templates raise them.
 */
export const SET_LIMITS = `{
  ulimit -S -s "$1" || ulimit -S -s "$(ulimit -H -s)"; ulimit -S -f "$2"; ulimit -S -c 0
} 2>/dev/null`;
const BECOME = `${SET_LIMITS}; shift 2; exec "$@"`;
/** Before version 10, .NET cannot start under a limit on the size of files without this. */
const FOR_DOTNET = { DOTNET_EnableWriteXorExecute: "0" };
const BLOCK = 512;
const USUAL_STACK = 8 * MEGABYTE;
/** Each thread reserves a whole stack, which the system refuses if it could never supply one. macOS has a cap of its own. */
const LARGEST_STACK = process.platform === "darwin" ? 63 * MEGABYTE : totalmem() / 2;

interface Allowance {
  readonly memoryMegabytes: number;
  /** For any one file. */
  readonly fileMegabytes: number;
}

export function allowanceFor(input: string | Dialogue, { megabytes }: Limits): Allowance {
  return {
    memoryMegabytes: megabytes,
    fileMegabytes: Math.max(FILE_MEGABYTES, outputMegabytes(input)),
  };
}

/** In kB. Memory runs out before this does. With no limit at all, each new thread would get only 2 MB. */
function stackFor(memoryMegabytes: number): number {
  return Math.floor(Math.min(2 * memoryMegabytes * MEGABYTE + USUAL_STACK, LARGEST_STACK) / 1024);
}

/** A command line that has the stack that the judge would give it. */
export function withStack(line: string, memoryMegabytes: number): string {
  return IS_POSIX ? `(ulimit -S -s ${stackFor(memoryMegabytes)}; ${line})` : line;
}

export function limitsFor({ memoryMegabytes, fileMegabytes }: Allowance): string[] {
  // One block more, so that a file can be seen to have passed its limit.
  return [`${stackFor(memoryMegabytes)}`, `${(fileMegabytes * MEGABYTE) / BLOCK + 1}`];
}

/** Node's own `spawn` cannot start a .cmd or .bat file, and cross-spawn cannot find an alias. */
async function spawnOnWindows(
  file: string,
  args: string[],
  options: SpawnOptions,
): Promise<ChildProcess> {
  const path = findProgram(file) ?? file;
  if (/\.(exe|com)$/i.test(path)) return spawn(path, args, options);
  const { default: spawnThroughShell } = await import("cross-spawn");
  return spawnThroughShell(file, args, options);
}

/** On POSIX the process leads a session and a group of its own. `folder` is for its files. */
export async function spawnLimited(
  request: Pick<Request, "words" | "env" | "cwd" | "allowance">,
  folder: string,
  stdio: StdioOptions,
): Promise<ChildProcess> {
  const { words, cwd = folder, allowance } = request;
  const [file, ...args] = words;
  const env = { ...FOR_DOTNET, ...request.env, TMPDIR: folder, TMP: folder, TEMP: folder };
  try {
    const script = ["-c", BECOME, "sh", ...limitsFor(allowance)];
    const child = IS_POSIX
      ? spawn("/bin/sh", [...script, ...words], { stdio, env, cwd, detached: true })
      : await spawnOnWindows(file, args, { stdio, env, cwd, windowsHide: true });
    if (child.pid === undefined) await once(child, "spawn");
    return child;
  } catch (error) {
    throw new Trouble(`cannot run "${file}": ${describeError(error)}`, { cause: error });
  }
}

/** For a process that leads a group, and has its streams. `child` is left out if it is not ours. */
export function watchGroup(
  { pid, exit, child }: { pid: number; exit: Promise<Exit>; child?: ChildProcess },
  { connection, lane }: Request,
): Started {
  return {
    streams: connection.attach(child),
    exit,
    family: new ProcessGroup(pid, lane.strangers),
    countBytes: () => lane.scratch.countBytes(),
    close: () => lane.scratch.clear(),
  };
}

/** Starts a program outside the sandbox. */
export async function start(request: Request): Promise<Started> {
  const child = await spawnLimited(request, request.lane.scratch.open(), request.connection.open());
  const exit = once(child, "exit").then(([code, signal]) => ({ code, signal }));
  return watchGroup({ pid: child.pid as number, exit, child }, request);
}
