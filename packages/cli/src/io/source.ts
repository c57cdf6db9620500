import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { GridError, isGridError } from "@grid/grid-io";
import {
  assertReadable,
  decodeText,
  type Input,
  MAX_TEXT_BYTES,
  readMark,
  TOO_MUCH_TEXT,
} from "@grid/grid-io/internal/reader";
import { decodeStated, UsageError, within } from "@grid/runner";
import { whenReady } from "./blocking";
import { advisingEncoding } from "./encoding";
import { isTerminal, note, STDIN } from "./output";

const CHUNK_BYTES = 1 << 20;
const HEADER_BYTES = 256;

export interface SourceOptions {
  /** What the text is in if it has no byte-order mark. The default is UTF-8. */
  readonly encoding?: string;
  /** Set where `encoding` is also that of programs, and so may not be meant for a file in UTF-8. */
  readonly keepsUtf8?: boolean;
}

/** A file or standard input, read as it arrives and never past the limit on text. */
export class Source {
  readonly name: string;
  private readonly fd: number;
  private buffer = Buffer.allocUnsafe(0);
  private readonly chunks: Uint8Array[] = [];
  private length = 0;
  private hasEnded = false;

  constructor(
    path = "-",
    readonly options: SourceOptions,
  ) {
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

  /** Everything, as a solution's output is read: nothing is folded. */
  readText(): string {
    while (this.read());
    return this.textSoFar();
  }

  /** What `read` has given. Fails on a byte that cannot be decoded. */
  textSoFar(): string {
    const text = this.decode(this.bytes);
    advisingEncoding(() => assertReadable(text));
    return text;
  }

  /** Reads to the end and parses. Errors name the file. */
  parse<Value>(parse: (input: Input) => Value): Value {
    return within(this.name, () => {
      this.refuseHugeHeader(parse);
      while (this.length < HEADER_BYTES && this.read()) this.refuseHugeHeader(parse);
      while (this.read());
      const { bytes } = this;
      // The reader decodes the rest itself, and strict reading must see a byte-order mark.
      const input = this.options.encoding && !readMark(bytes) ? this.decode(bytes) : bytes;
      return advisingEncoding(() => parse(input));
    });
  }

  private get bytes(): Uint8Array {
    return this.chunks.length === 1 ? this.chunks[0] : Buffer.concat(this.chunks);
  }

  private decode(bytes: Uint8Array): string {
    const { encoding, keepsUtf8 } = this.options;
    return keepsUtf8 ? decodeStated(bytes, encoding) : decodeText(bytes, encoding);
  }

  /** A stream may never end, so the lines that came first are tried alone. */
  private refuseHugeHeader(parse: (input: Input) => unknown): void {
    if (this.length === 0) return;
    const head = Buffer.concat(this.chunks, Math.min(this.length, HEADER_BYTES));
    // Only whole lines count, and only a number of four digits or more can be too large. A very long
    // one is more likely a row.
    const lines = /^[^]*(?<!\d)\d{4,20}(?!\d)[^]*[\r\n]/.exec(this.decode(head))?.[0];
    if (!lines) return;
    try {
      // No format takes the last character, so this trial never passes for the whole input.
      parse(`${lines}\0`);
    } catch (error) {
      if (isGridError(error) && error.code === "too-large") throw error;
    }
  }
}
