// From bytes to text, and from text to the ASCII that the formats are written in.
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isTypedArray, rejectArgument } from "../arguments";
import { GridError } from "../errors";
import { MAX_TEXT_BYTES, TOO_MUCH_TEXT } from "../limits";
import { replaceEach } from "./patterns";

export type Input = string | Uint8Array;

/** Stands for every character that has no ASCII twin. */
export const FOREIGN = "\x80";
export const UNREADABLE = "\ufffd";
/** Zero-width characters, the byte-order mark among them, and the selectors of an emoji's style. */
export const INVISIBLE = /[\u200b-\u200f\u2060\ufeff]|\ufe0e|\ufe0f/g;

export function assertInput(input: Input): void {
  if (typeof input !== "string" && !isTypedArray(input, "Uint8Array")) {
    rejectArgument("input", input, "a string or a Uint8Array");
  }
  if (input.length > MAX_TEXT_BYTES) throw new GridError("too-large", TOO_MUCH_TEXT);
}

/** The encoding that a byte-order mark names, if the bytes begin with one. */
export function readMark(bytes: Uint8Array): string | undefined {
  return getBOMEncoding(bytes) ?? undefined;
}

/**
 * Reads bytes as their byte-order mark says, and drops the mark. With none, they are in `encoding`,
 * which must come from `findEncoding`, or else in UTF-8. What cannot be read becomes `UNREADABLE`.
 */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  return legacyHookDecode(bytes, encoding);
}

/** Gives one character for each: ASCII, or `FOREIGN`. Full-width forms and odd blanks have twins. */
export function foldToAscii(text: string): string {
  return replaceEach(text, /[\x80-\u{10ffff}]/gu, ([character]) => {
    if (/[\uff01-\uff5e]/.test(character)) return character.normalize("NFKC");
    return /[\xa0\u2000-\u200a\u202f\u3000]/.test(character) ? " " : FOREIGN;
  });
}
