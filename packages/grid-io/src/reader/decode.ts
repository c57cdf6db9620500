// The one decoder: from bytes to text, and from text to the ASCII that the formats are written in.
import { isTypedArray, rejectArgument } from "../arguments";
import { bytesToString } from "../ascii";
import { GridError } from "../errors";
import { MAX_TEXT_BYTES, TOO_MUCH_TEXT } from "../limits";

export type Input = string | Uint8Array;

/** Stands for every character that has no ASCII twin. */
export const FOREIGN = "\x80";
/** Zero-width characters, the byte-order mark among them, and the selectors of an emoji's style. */
export const INVISIBLE = /[\u200b-\u200f\u2060\ufeff]|\ufe0e|\ufe0f/g;

export function assertInput(input: Input): void {
  if (typeof input !== "string" && !isTypedArray(input, "Uint8Array")) {
    rejectArgument("input", input, "a string or a Uint8Array");
  }
  if (input.length > MAX_TEXT_BYTES) throw new GridError("too-large", TOO_MUCH_TEXT);
}

/** Where the low byte of each UTF-16 unit is, 0 or 1, or -1 if there is no such byte-order mark. */
export function findLowByte(start: Uint8Array): number {
  return start[0] + start[1] === 0xfe + 0xff ? 0xff - start[0] : -1;
}

/** Reads UTF-16 after its byte-order mark, or else UTF-8. A line that is not UTF-8 is Latin-1. */
export function decodeText(input: Input): string {
  if (typeof input === "string") return input;
  const low = findLowByte(input);
  if (low >= 0) {
    const units = new Uint16Array((input.length + 1) >> 1);
    // Half a unit at the end becomes a lone surrogate, so a file that was cut short is not whole.
    return bytesToString(
      units.map((_, at) => input[2 * at + low] | ((input[2 * at + 1 - low] ?? 0xd8) << 8)),
    );
  }
  return bytesToString(input).replace(/[\x80-\xff].*/g, (line) => {
    try {
      // The only UTF-8 decoder that is part of the language.
      return decodeURIComponent(escape(line));
    } catch {
      return line;
    }
  });
}

/** Gives one character for each: ASCII, or `FOREIGN`. Full-width forms and odd blanks have twins. */
export function foldToAscii(text: string): string {
  return text.replace(/[\x80-\u{10ffff}]/gu, (character) => {
    if (/[\uff01-\uff5e]/.test(character)) return character.normalize("NFKC");
    return /[\xa0\u2000-\u200a\u202f\u3000]/.test(character) ? " " : FOREIGN;
  });
}

/** The line and column of an offset. Only errors pay for them. */
export function locate(text: string, offset: number): { line: number; column: number } {
  let line = 1;
  let column = 1;
  let previous = "";
  for (const character of text.slice(0, offset)) {
    if (character === "\r" || (character === "\n" && previous !== "\r")) line++;
    column = character === "\r" || character === "\n" ? 1 : column + 1;
    previous = character;
  }
  return { line, column };
}
