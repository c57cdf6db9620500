import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { GridError, isGridError } from "@grid/grid-io";
import { decodeText, MAX_TEXT_BYTES, TOO_MUCH_TEXT } from "@grid/grid-io/internal/reader";
import { UsageError, within } from "@grid/runner";
import { whenReady } from "./blocking";
import { isTerminal, note, STDIN } from "./output";

const CHUNK_BYTES = 1 << 20;
const HEADER_BYTES = 256;

/** A file or standard input, read as it arrives and never past the limit on text. */
export class Source {
  readonly name: string;
  private readonly fd: number;
  private buffer = Buffer.allocUnsafe(0);
  private readonly chunks: Uint8Array[] = [];
  private length = 0;
  private hasEnded = false;

  constructor(path = "-") {
    this.name = path === "-" ? "standard input" : path;
    this.fd = path === "-" ? STDIN : within(`cannot read ${path}`, () => openSync(path, "r"));
    const stats = fstatSync(this.fd);
    if (stats.isDirectory()) throw new UsageError(`cannot read ${this.name}: it is a folder`);
    if (stats.isFile() && stats.size <= MAX_TEXT_BYTES)
      this.buffer = Buffer.allocUnsafe(stats.size + 1);
    if (this.fd === STDIN && isTerminal(STDIN)) {
      const key = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
      note(`waiting for input; type or paste it, then press ${key}`);
    }
  }

  /** Waits for more bytes, and gives nothing at the end. */
  read(): Uint8Array | undefined {
    if (this.hasEnded) return undefined;
    if (this.buffer.length === 0) this.buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    const count = whenReady(() => readSync(this.fd, this.buffer));
    if (count === 0) {
      this.hasEnded = true;
      if (this.fd !== STDIN) closeSync(this.fd);
      return undefined;
    }
    this.length += count;
    if (this.length > MAX_TEXT_BYTES) throw new GridError("too-large", TOO_MUCH_TEXT);
    const chunk = this.buffer.subarray(0, count);
    this.buffer = this.buffer.subarray(count);
    this.chunks.push(chunk);
    return chunk;
  }

  /** Everything, including what `read` has given already. */
  readAll(): Uint8Array {
    while (this.read());
    return this.chunks.length === 1 ? this.chunks[0] : Buffer.concat(this.chunks);
  }

  /** Everything, as a solution's output is read: nothing is folded. */
  readText(): string {
    return decodeText(this.readAll());
  }

  /** Reads to the end and parses. Errors name the file. */
  parse<Value>(parse: (bytes: Uint8Array) => Value): Value {
    return within(this.name, () => {
      this.refuseHugeHeader(parse);
      while (this.length < HEADER_BYTES && this.read()) this.refuseHugeHeader(parse);
      return parse(this.readAll());
    });
  }

  /** A stream may never end, so the lines that came first are tried alone. */
  private refuseHugeHeader(parse: (bytes: Uint8Array) => unknown): void {
    if (this.length === 0) return;
    const head = Buffer.concat(this.chunks, Math.min(this.length, HEADER_BYTES));
    // Only whole lines count, and only a number of four digits or more can be too large. A very long
    // one is more likely a row.
    const lines = /^[^]*(?<!\d)\d{4,20}(?!\d)[^]*[\r\n]/.exec(decodeText(head))?.[0];
    if (!lines) return;
    try {
      // No format takes the last character, so this trial never passes for the whole input.
      parse(Buffer.from(`${lines}\0`));
    } catch (error) {
      if (isGridError(error) && error.code === "too-large") throw error;
    }
  }
}
