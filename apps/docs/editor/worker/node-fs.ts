// Node's `fs`, for the three standard streams alone.
import { toBuffer } from "./node-buffer";
import { missing } from "./node-missing";
import type { Streams } from "./streams";

type File = number | string;
type Data = string | Uint8Array;

const PATHS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

function descriptorOf(file: File, ...allowed: number[]): number {
  const fd = typeof file === "number" ? file : PATHS.indexOf(file);
  if (!allowed.includes(fd)) throw missing(`The file ${file}`);
  return fd;
}

export function createFs(streams: Streams): object {
  const writeSync = (file: File, data: Data, offset = 0, length = Infinity): number => {
    const bytes =
      data instanceof Uint8Array ? data.subarray(offset, offset + length) : toBuffer(data);
    streams.write(descriptorOf(file, 1, 2), bytes);
    return bytes.length;
  };
  return {
    writeSync,
    writeFileSync: (file: File, data: Data): void => void writeSync(file, data),
    openSync: (file: File): number => descriptorOf(file, 0, 1, 2),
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
    readFileSync(file: File, options?: string | { encoding?: string }): Data {
      descriptorOf(file, 0);
      const bytes = toBuffer(streams.read(Infinity));
      // In a dialogue the end is not there yet, and asking for it ends the run.
      streams.read(Infinity);
      return (typeof options === "string" ? options : options?.encoding) ? `${bytes}` : bytes;
    },
  };
}
