import { GridError } from "@grid/grid-io";
import type { Source } from "./source";
import { decoderFor, foldText } from "./text";

/** Longer lines are cut here, so that a stream without line ends is not waited for. */
const LONGEST_LINE = 1024;

/** Gives each line of a source as soon as it is complete, however the bytes are split. */
export class LineStream {
  /** The number of the line that `next` gave last, counted from 1. */
  private line = 1;
  private pending = "";
  private endedInReturn = false;
  private decoder?: ReturnType<typeof decoderFor>;

  constructor(private readonly source: Source) {}

  /** The next line that is not blank, trimmed, or nothing at the end. */
  next(): string | undefined {
    for (let hasMore = true; ; hasMore = this.fill()) {
      this.skipBlanks();
      let end = this.pending.indexOf("\n");
      if (end < 0 && hasMore && this.pending.length < LONGEST_LINE) continue;
      if (this.pending === "") return undefined;
      if (end < 0) end = this.pending.length;
      const text = this.pending.slice(0, Math.min(end, LONGEST_LINE));
      this.pending = this.pending.slice(end);
      return text.trimEnd();
    }
  }

  fail(code: string, message: string): never {
    throw new GridError(code, message, { line: this.line, column: 1 });
  }

  private skipBlanks(): void {
    const rest = this.pending.trimStart();
    for (let at = this.pending.length - rest.length - 1; at >= 0; at--) {
      if (this.pending.charCodeAt(at) === 10) this.line++;
    }
    this.pending = rest;
  }

  private fill(): boolean {
    let chunk = this.source.read();
    if (!chunk) return false;
    if (!this.decoder && chunk.length === 1 && chunk[0] >= 0xfe) {
      // Half of a byte-order mark.
      chunk = Buffer.concat([chunk, this.source.read() ?? new Uint8Array()]);
    }
    this.decoder ??= decoderFor(chunk);
    const text = this.decoder.decode(chunk, { stream: true });
    const fresh = this.endedInReturn && text.startsWith("\n") ? text.slice(1) : text;
    if (text) this.endedInReturn = text.endsWith("\r");
    this.pending += foldText(fresh.replace(/\r\n?/g, "\n"));
    return true;
  }
}
