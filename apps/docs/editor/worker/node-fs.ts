// Node's `fs`, for the three standard streams and a folder that holds only the program.
import { resolve } from "pathe";
import { fromBytes, toBytes } from "./node-bytes";
import { missing } from "./node-missing";
import type { Streams } from "./streams";

type File = number | string;
type Data = string | Uint8Array;

export const FOLDER = "/work";
export const PROGRAM = `${FOLDER}/solution.js`;
const PATHS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

/** What lies outside the program's folder depends on the machine, so it is not known to be absent. */
function isAbsent(file: File): boolean {
  if (typeof file !== "string") return false;
  const path = resolve(FOLDER, file);
  return path.startsWith(`${FOLDER}/`) && path !== PROGRAM;
}

export function createFs(streams: Streams): object {
  function descriptorOf(file: File, ...allowed: number[]): number {
    const fd = typeof file === "number" ? file : PATHS.indexOf(file);
    return allowed.includes(fd) ? fd : missing(streams, `the file ${file}`);
  }

  function openToRead(file: File): number {
    if (!isAbsent(file)) return descriptorOf(file, 0);
    const message = `ENOENT: no such file or directory, open '${file}'`;
    throw Object.assign(new Error(message), { code: "ENOENT" });
  }

  function readToEnd(): Uint8Array {
    const bytes = streams.read(Infinity);
    // In a dialogue the end is not there yet, and asking for it ends the run.
    streams.read(Infinity);
    return bytes;
  }

  function writeSync(file: File, data: Data, offset = 0, length = Infinity): number {
    const bytes =
      data instanceof Uint8Array ? data.subarray(offset, offset + length) : toBytes(data);
    streams.write(descriptorOf(file, 1, 2), bytes);
    return bytes.length;
  }

  return {
    writeSync,
    writeFileSync: (file: File, data: Data): void => void writeSync(file, data),
    existsSync: (file: File): boolean => !isAbsent(file) && descriptorOf(file, 0, 1, 2) >= 0,
    openSync: (file: File, flags = "r"): number =>
      flags === "r" ? openToRead(file) : descriptorOf(file, 0, 1, 2),
    readSync(
      file: File,
      buffer: Uint8Array,
      from: number | { offset?: number; length?: number } | null,
      most?: number,
    ): number {
      descriptorOf(file, 0);
      const range = typeof from === "number" ? { offset: from, length: most } : from;
      const room = buffer.subarray(range?.offset).subarray(0, range?.length);
      const bytes = streams.read(room.length);
      room.set(bytes);
      return bytes.length;
    },
    readFileSync(file: File, options?: string | { encoding?: string }): unknown {
      openToRead(file);
      // A whole input is a file, which its path opens anew.
      const bytes = (file !== 0 && streams.wholeInput) || readToEnd();
      return fromBytes(bytes, typeof options === "string" ? options : options?.encoding);
    },
  };
}
