// What Linux's /proc says about a process. One can end at any moment, and then reads as empty.
import { readdirSync, readFileSync } from "node:fs";

export function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return "";
  }
}

function listIds(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => /^\d+$/.test(name));
  } catch {
    return [];
  }
}

/** `below` is the path to a sandbox's own /proc. */
export const listProcesses = (below = ""): string[] => listIds(`/proc/${below}`);
export const listThreads = (pid: string): string[] =>
  listIds(`/proc/${pid}/task`).map((id) => `${pid}/task/${id}`);

/** The id that the system gave out last. */
export function newestId(): number {
  return Number(readProc(".", "loadavg").split(" ")[4]);
}

/** How long a thread has been ready to run, with no processor free. */
export function waitedMilliseconds(thread: string): number {
  return Number(readProc(thread, "schedstat").split(" ")[1] ?? 0) / 1e6;
}

export function bytesIn(text: string, field: string): number {
  return 1024 * Number(new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(text)?.[1] ?? 0);
}

interface Stat {
  readonly state: string;
  readonly parent: string;
  readonly session: string;
  readonly ticks: number;
  readonly threads: number;
}

export function readStat(pid: string): Stat {
  const text = readProc(pid, "stat");
  // The name, in parentheses, may hold anything. The fields after it are listed in proc(5).
  const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
  const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  return {
    state: fields[0],
    parent: fields[1],
    session: fields[3],
    ticks,
    threads: Number(fields[17]),
  };
}
