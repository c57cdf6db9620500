import { GridError, type GridErrorCode } from "@grid/grid-io";
import {
  decodeText,
  foldToAscii,
  INVISIBLE,
  readMark,
  UNREADABLE,
} from "@grid/grid-io/internal/reader";
import { bytesToString, CARRIAGE_RETURN, LINE_FEED, SPACE, TAB } from "@grid/grid-io/internal/text";
import type { Source } from "./source";

/** Lines are cut at this many bytes, so that a stream without line ends is not waited for. */
const LONGEST_LINE = 4096;
const LONGEST_MARK = 3;
const END = -1;

/** A line of input, as it arrives. */
export interface Line {
  /** Counted from 1. */
  readonly number: number;
  /** What it says, without blanks at the ends. */
  readonly text: string;
  /** The same, as the reader folds it. */
  readonly folded: string;
  /** Whether it is plain ASCII ended by LF, with no blank line before it and no blank at its ends. */
  readonly isExact: boolean;
}

/**
 * Gives each line of a source as soon as it is complete, however the bytes are split. It only finds
 * the line ends, and leaves the decoding to the reader.
 */
export class LineStream {
  private number = 1;
  private bytes: Uint8Array = new Uint8Array();
  /** Where the line begins, and where the next unit does. */
  private start = 0;
  private at = 0;
  private previous = END;
  private readonly encoding?: string;
  /** Where the low byte of each UTF-16 unit is, 0 or 1, or -1 in any other encoding. */
  private readonly lowByte: number;

  constructor(private readonly source: Source) {
    // Nothing is answered before the second line, so this wait holds up no dialogue.
    this.waitFor(LONGEST_MARK);
    this.encoding = readMark(this.bytes) ?? source.options.encoding;
    this.lowByte = ["utf-16le", "utf-16be"].indexOf(this.encoding ?? "");
  }

  /** The next line that is not blank, or nothing at the end. */
  next(): Line | undefined {
    for (let isExact = true; ; isExact = false) {
      this.start = this.at;
      const { number } = this;
      let unit = this.readUnit();
      if (unit === END) return undefined;
      if (isLineEnd(unit) || unit === SPACE || unit === TAB) continue;
      while (!isLineEnd(unit) && this.at - this.start < LONGEST_LINE) unit = this.readUnit();

      const written = this.bytes.subarray(this.start, this.at);
      const text = decodeText(written, this.encoding).replace(INVISIBLE, "").trim();
      const folded = foldToAscii(text);
      isExact &&= bytesToString(written) === (unit === END ? folded : `${folded}\n`);
      if (folded) return { number, text, folded, isExact };
    }
  }

  /** Fails on a line, or else where the stream has come to. */
  fail(code: GridErrorCode, message: string, line?: Line): never {
    // That fails with the byte's own place.
    if (line?.text.includes(UNREADABLE)) this.source.textSoFar();
    throw new GridError(code, message, { line: line?.number ?? this.number, column: 1 });
  }

  /** Takes a byte, or two of UTF-16. */
  private readUnit(): number {
    const width = this.lowByte < 0 ? 1 : 2;
    if (!this.waitFor(width)) return END;
    const { bytes, at, lowByte } = this;
    const unit = lowByte < 0 ? bytes[at] : bytes[at + lowByte] | (bytes[at + 1 - lowByte] << 8);
    this.at += width;
    if (unit === CARRIAGE_RETURN || (unit === LINE_FEED && this.previous !== CARRIAGE_RETURN))
      this.number++;
    return (this.previous = unit);
  }

  private waitFor(count: number): boolean {
    while (this.at + count > this.bytes.length) {
      const chunk = this.source.read();
      if (!chunk) return false;
      const kept = this.bytes.subarray(this.start);
      this.bytes = kept.length ? Buffer.concat([kept, chunk]) : chunk;
      this.at -= this.start;
      this.start = 0;
    }
    return true;
  }
}

function isLineEnd(unit: number): boolean {
  return unit === LINE_FEED || unit === CARRIAGE_RETURN || unit === END;
}
