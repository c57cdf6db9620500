import {
  bytesToString,
  CARRIAGE_RETURN,
  COMMA,
  LINE_FEED,
  SEMICOLON,
  SPACE,
  TAB,
  ZERO,
} from "../ascii";
import { GridError } from "../errors";
import { quote } from "../escape";
import { type Input, locate, toAscii } from "./decode";

/** What `skipGap` gives for a gap with a tab, comma or semicolon, whose width means nothing. */
const SEPARATOR = -1;

/** Lines that begin with 1, 2 and 3, or with 1 and 2 where the text ends. */
const LINE_NUMBERS = /^[ \t]*0*1\b.*[\r\n]\s*0*2\b.*(?:[\r\n]\s*0*3\b|\s*(?![^]))/m;

/** A cursor over text, which knows lines, gaps and numbers but no format. */
export class Reader {
  readonly bytes: Uint8Array;
  at = 0;

  /** Starts at the first character that is not blank. */
  constructor(private readonly input: Input) {
    this.bytes = toAscii(input);
    this.skipBlankLines();
    if (this.atEnd()) this.fail("empty-input", "found an empty input, expected a grid", 0);
  }

  /** The byte under the cursor. The end of the text reads as a line end. */
  peek(): number {
    return this.at < this.bytes.length ? this.bytes[this.at] : LINE_FEED;
  }

  atEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  atLineEnd(): boolean {
    const byte = this.peek();
    return byte === LINE_FEED || byte === CARRIAGE_RETURN;
  }

  atDigit(): boolean {
    return (this.peek() - ZERO) >>> 0 < 10;
  }

  /** Moves past the rest of the line, and returns its beginning: enough to tell what it is. */
  takeLine(): string {
    const start = this.at;
    while (!this.atLineEnd()) this.at++;
    return bytesToString(this.bytes.subarray(start, Math.min(this.at, start + 1024)));
  }

  /**
   * Moves to the next character that is not blank, and counts the line ends on the way.
   * A line of nothing but separators is a spreadsheet's blank line.
   */
  skipBlankLines(): number {
    let lineEnds = 0;
    let firstSeparator = -1;
    for (; !this.atEnd(); this.at++) {
      const byte = this.peek();
      if (this.atLineEnd()) {
        if (byte !== LINE_FEED || this.bytes[this.at - 1] !== CARRIAGE_RETURN) lineEnds++;
        firstSeparator = -1;
      } else if (byte === COMMA || byte === SEMICOLON) {
        if (firstSeparator < 0) firstSeparator = this.at;
      } else if (byte !== SPACE && byte !== TAB) {
        if (firstSeparator >= 0) this.failOnEmptyField(firstSeparator);
        break;
      }
    }
    return lineEnds;
  }

  /**
   * Moves past what stands between two values, and returns its width or `SEPARATOR`.
   * Spreadsheets pad a short line with empty fields, which `isPadded` allows.
   */
  skipGap(isPadded = false): number {
    const start = this.at;
    let commas = 0;
    let tabs = 0;
    for (; ; this.at++) {
      const byte = this.peek();
      if (byte === COMMA || byte === SEMICOLON) commas++;
      else if (byte === TAB) tabs++;
      else if (byte !== SPACE) break;
    }
    if (!commas && !tabs) return this.at - start;
    const hasEmptyField = this.atLineEnd() ? commas > 1 && !isPadded : (commas || tabs) > 1;
    if (hasEmptyField) this.failOnEmptyField(start + 1);
    return SEPARATOR;
  }

  /** Reads the digits under the cursor. No digits read as 0. */
  readDigits(): number {
    let value = 0;
    while (this.atDigit()) value = value * 10 + this.bytes[this.at++] - ZERO;
    return value;
  }

  /** Says what stands at an offset, for a message. */
  describe(offset = this.at): string {
    if (offset >= this.bytes.length) return "the end of the input";
    const { word } = locate(this.input, offset);
    return /^[\r\n]/.test(word) ? "the end of the line" : quote(word);
  }

  /** Fails on the one character under the cursor. */
  failOnLetter(expected: string): never {
    const found = this.atLineEnd()
      ? this.describe()
      : quote([...locate(this.input, this.at).word][0]);
    this.fail("unknown-letter", `found ${found}, expected ${expected}`);
  }

  fail(code: string, message: string, offset = this.at): never {
    // Pasted line numbers break a format in many ways, and are the cause to name in all of them.
    const numbered = LINE_NUMBERS.exec(bytesToString(this.bytes.subarray(0, 16_384)));
    if (numbered && code !== "missing-row" && code !== "too-large") {
      code = "line-numbers";
      message = "found a column of line numbers, expected the input without them";
      offset = numbered.index;
    }
    throw new GridError(code, message, locate(this.input, offset));
  }

  private failOnEmptyField(offset: number): never {
    this.fail("empty-field", "found an empty field, expected a value", offset);
  }
}
