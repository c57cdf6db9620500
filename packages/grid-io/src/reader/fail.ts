// How the reader says what is wrong, and where.
import { GridError, type GridErrorCode } from "../errors";
import { quote } from "../escape";
import type { Position } from "../types";
import { locate } from "./decode";
import type { Reader } from "./reader";

/** How much text an error looks at. */
export const SAMPLE = 4096;
const LONGEST_QUOTE = 80;

/** Finds a character of the line in the text. By default, it is the first that is not blank. */
export function offsetOf(reader: Reader, index = reader.line.search(/\S|$/)): number {
  // Wrappers only add characters, so those of the line come in the same order.
  const written = reader.text.slice(reader.start, reader.end);
  let at = 0;
  for (const character of reader.raw) {
    at = Math.max(at, written.indexOf(character, at));
    if (index-- === 0) break;
    at += character.length;
  }
  return reader.start + at;
}

/** Says what stands at an offset, for a message: a word, or as much as `extent` matches. */
export function describe({ text }: Reader, offset: number, extent = /^.\S*/): string {
  const found = extent.exec(text.slice(offset));
  if (found) return quote(found[0], LONGEST_QUOTE);
  return `the end of the ${offset < text.length ? "line" : "input"}`;
}

/** Fails, and quotes the whole line. */
export function failOnLine(reader: Reader, code: GridErrorCode, expected: string): never {
  fail(reader, code, `found ${describe(reader, offsetOf(reader), /^.*\S/)}, expected ${expected}`);
}

/**
 * Pasted line numbers break a format in many ways, and are the cause to name in all of them. Where
 * they could as well be cells, or a header above a typo, they are only a hint.
 */
export function fail(
  reader: Reader,
  code: GridErrorCode,
  message: string,
  offset = offsetOf(reader),
  position?: Position,
): never {
  const { text, named, hint } = reader;
  const head = text.slice(0, SAMPLE);
  // Lines that begin with 1, 2 and 3, or with 1 and 2 where the text ends.
  const first = head.search(/^[ \t]*0*1\b.*[\r\n]\s*0*2\b.*(?:[\r\n]\s*0*3\b|\s*(?![^]))/m);
  if (first >= 0 && !/missing-row|too-large/.test(code)) {
    // The numbers stand alone in a gutter, or the last line too has one, and then cells.
    if (
      /^\s*1\s+2\s+3\s*[\r\n]|[\r\n][ \t]*\d+[^\w\r\n].*[a-z.#][\s\d]*$/i.test(head.slice(first)) &&
      !/\d/.test(named)
    ) {
      throw new GridError(
        "line-numbers",
        "found a column of line numbers, expected the input without them",
        locate(text, first),
      );
    }
    message += "; remove any column of line numbers";
  }
  if (position && hint) message += hint(reader, code);
  throw new GridError(code, message, { ...locate(text, offset), position });
}
