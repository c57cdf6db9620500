// From bytes to text, and from text to the ASCII that the formats are written in.
import {
  getBOMEncoding,
  isomorphicDecode,
  isomorphicEncode,
  legacyHookDecode,
} from "@exodus/bytes/encoding-lite.js";
import { utf8toString } from "@exodus/bytes/utf8.js";
import { isTypedArray, rejectArgument } from "../arguments";
import { GridError } from "../errors";
import { MAX_TEXT_BYTES, TOO_MUCH_TEXT } from "../limits";
import { replaceEach } from "./patterns";

export type Input = string | Uint8Array;

/** Stands for every character that has no ASCII twin. */
const FOREIGN = "\x80";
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
  return ["utf-16le", "utf-16be"].indexOf(getBOMEncoding(start) ?? "");
}

/**
 * Reads UTF-8, or UTF-16 after its byte-order mark, and drops the mark. Bytes with no mark are read
 * in `encoding`, if that is given. It must come from `findEncoding`.
 */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  const text = legacyHookDecode(bytes, encoding);
  const isUnknown = !encoding && text.includes("\ufffd") && findLowByte(bytes) < 0;
  return isUnknown ? fallBackToLatin1(bytes) : text;
}

/** Only the lines that are not UTF-8 are Latin-1: a file may have been through two editors. */
function fallBackToLatin1(bytes: Uint8Array): string {
  const text = replaceEach(isomorphicDecode(bytes), /[\x80-\xff].*/g, ([latin1]) => {
    try {
      return utf8toString(isomorphicEncode(latin1));
    } catch {
      return latin1;
    }
  });
  return text.replace(/^\ufeff/, "");
}

/** Gives one character for each: ASCII, or `FOREIGN`. Full-width forms and odd blanks have twins. */
export function foldToAscii(text: string): string {
  return replaceEach(text, /[\x80-\u{10ffff}]/gu, ([character]) => {
    if (/[\uff01-\uff5e]/.test(character)) return character.normalize("NFKC");
    return /[\xa0\u2000-\u200a\u202f\u3000]/.test(character) ? " " : FOREIGN;
  });
}
