// The three ways that the judge reads what a solution writes.
import { once } from "node:events";
import { closeSync, fstatSync, readSync } from "node:fs";
import { Socket } from "node:net";
import type { Readable } from "node:stream";
import { errorCode } from "../errors";

export interface Outlet {
  listen(listener: (chunk: Buffer) => void): void;
  /** Passes on what is new, for an outlet that has no events. */
  poll?(): void;
  /** All of it, for an outlet that a solution can rewrite. Call it before `close`. */
  readAll?(): Buffer;
  /** Passes on the rest of a pipe after the solution has ended. False if it can still be written to. */
  close(): Promise<boolean>;
}

/** Only a process that got away can keep a pipe from ending, or fill it for more reads than this. */
const DRAIN_MS = 500;
const DRAIN_READS = 256;
/** Shared, because the larger the judge grows, the longer each process takes to start. */
const scratch = Buffer.allocUnsafe(1 << 16);

export function streamOutlet(stream: Readable): Outlet {
  return {
    listen: (listener) => stream.on("data", listener),
    async close() {
      if (!stream.readableEnded)
        await once(stream, "end", { signal: AbortSignal.timeout(DRAIN_MS) }).catch(() => {});
      stream.destroy();
      return stream.readableEnded;
    },
  };
}

/**
 * macOS never reports that a FIFO's last writer has closed, so the rest is read without waiting.
 * That is all that a quick run needs, so unless it `isUrgent`, a FIFO is watched only once it is polled.
 */
export function fifoOutlet(fd: number, isUrgent: boolean): Outlet {
  let listener: (chunk: Buffer) => void;
  let socket: Socket | undefined;
  function watch(): void {
    socket ??= new Socket({ fd, readable: true, writable: false }).on("data", listener);
  }
  function drain(): boolean {
    for (let reads = 0; reads < DRAIN_READS; reads++) {
      try {
        const length = readSync(fd, scratch);
        if (length === 0) return true;
        listener(Buffer.from(scratch.subarray(0, length)));
      } catch (error) {
        if (errorCode(error) === "EAGAIN") break;
        throw error;
      }
    }
    return false;
  }
  return {
    listen(given) {
      listener = given;
      if (isUrgent) watch();
    },
    poll: watch,
    async close() {
      // A socket that has seen the end has closed its descriptor.
      const isDrained = socket?.destroyed || drain();
      if (socket) socket.destroy();
      else closeSync(fd);
      return isDrained;
    },
  };
}

/** More than any limit on output needs in order to be passed, for a single read. */
const LONGEST_READ = 2 ** 26;

export function fileOutlet(fd: number): Outlet {
  let listener: (chunk: Buffer) => void;
  let passed = 0;
  const read = (from: number, to: number): Buffer => {
    const chunk = Buffer.allocUnsafe(Math.max(0, Math.min(to - from, LONGEST_READ)));
    return chunk.subarray(0, readSync(fd, chunk, 0, chunk.length, from));
  };
  return {
    listen(given) {
      listener = given;
    },
    poll() {
      const chunk = read(passed, fstatSync(fd).size);
      passed += chunk.length;
      if (chunk.length > 0) listener(chunk);
    },
    // Opening /dev/stdout again can empty the file, and timing must not decide what is judged.
    readAll: () => read(0, fstatSync(fd).size),
    async close() {
      closeSync(fd);
      return true;
    },
  };
}
