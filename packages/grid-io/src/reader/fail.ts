// How the reader says what is wrong, and where. Only an error pays for finding its place.
import { type Advice, withDetails } from "../error-details";
import { GridError, type GridErrorCode } from "../errors";
import { quote } from "../escape";
import type { Position } from "../types";
import { UNREADABLE } from "./decode";
import { hasStranger } from "./fields";
import type { Reader } from "./reader";

/** How much text an error looks at. */
export const SAMPLE = 4096;
const LONGEST_QUOTE = 80;
/** The errors that a cell left blank can cause. A long row may follow a first row that had one. */
const FROM_BLANKS = ["empty-field", "short-row", "long-row", "uneven-spacing"];
const WORD =
  /[A-Z][a-z]{2}|[a-z]{3}|[A-Z]{2} [A-Z]{2}|[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7a3]{2}/;

/** The line and column of an offset. */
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

/** Fails on the first byte between two offsets that could not be decoded. */
export function assertReadable(text: string, start = 0, end = text.length): void {
  const offset = text.indexOf(UNREADABLE, start);
  if (offset < 0 || offset >= end) return;
  const message = "found a byte that cannot be read, so the text is in another encoding";
  throw new GridError("bad-encoding", message, locate(text, offset));
}

/** Finds a character of the line in the text. By default, it is the first that is not blank. */
export function offsetOf(reader: Reader, index = reader.line.search(/\S|$/)): number {
  // Wrappers only add characters, so those of the line come in the same order, or as JSON escapes.
  const written = reader.text.slice(reader.start, reader.end);
  const escaped = new Set<string>();
  let at = 0;
  for (const character of reader.raw) {
    const next = escaped.has(character) ? -1 : written.indexOf(character, at);
    if (next < 0) escaped.add(character);
    else at = next;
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

/** Fails, and quotes one character of the line. */
export function failOnLetter(reader: Reader, index: number, expected: string, at: Position): never {
  const offset = offsetOf(reader, index);
  const message = `found ${describe(reader, offset, /^./u)}, expected ${expected}`;
  fail(reader, "unknown-letter", message, offset, at);
}

/** Fails if the rows are in a JSON object, or in the braces of an array in C or Java. */
function refuseBraces({ text, named }: Reader): void {
  const brace = /\{\s*(?:(".*?"\s*:)|[{"']|\d\s*,)/.exec(text.slice(0, SAMPLE));
  if (!brace || /[{}]/.test(named) || !/\}[\s,;`~]*$/.test(text.slice(-SAMPLE))) return;
  const found = brace[1] ? "a JSON object" : "rows in braces";
  const message = `found ${found}, expected an array of rows in brackets, such as [[...], [...]]`;
  throw new GridError("bad-json", message, locate(text, brace.index));
}

/** Fails on pasted line numbers. Where they could be cells, or a header, it only gives a hint. */
function refuseOrHintAtLineNumbers({ text, named }: Reader): string {
  const head = text.slice(0, SAMPLE);
  // Lines that begin with 1, 2 and 3, or with 1 and 2 where the text ends.
  const first = head.search(/^[ \t]*0*1\b.*[\r\n]\s*0*2\b.*(?:[\r\n]\s*0*3\b|\s*(?![^]))/m);
  if (first < 0) return "";
  const standAlone = /^\s*1\s+2\s+3\s*[\r\n]/.test(head.slice(first));
  const lastHasCells = /[\r\n][ \t]*\d+[^\w\r\n].*[a-z.#][\s\d]*$/i.test(head.slice(first));
  if (/\d/.test(named) || !(standAlone || lastHasCells))
    return "; remove any column of line numbers";
  const message = "found a column of line numbers, expected the input without them";
  throw new GridError("line-numbers", message, locate(text, first));
}

function hintAtTitle({ mayBeTitle, raw, row, alphabet }: Reader): string {
  // A row of capitals or of signs is no word, though it may have typos or need a legend.
  const isWordy = hasStranger(row, alphabet) ? WORD : /[A-Z][a-z]{2}/;
  return mayBeTitle && isWordy.test(raw) ? "; if this line is a title, remove it" : "";
}

export function fail(
  reader: Reader,
  code: GridErrorCode,
  message: string,
  offset = offsetOf(reader),
  position?: Position,
  advice: Advice | undefined = position && reader.advise?.(reader, code),
): never {
  const { text } = reader;
  if (code !== "missing-row" && code !== "too-large") {
    // These break a format in many ways, and are the cause to name in all of them.
    assertReadable(text, reader.start, reader.end);
    refuseBraces(reader);
    message += refuseOrHintAtLineNumbers(reader) + hintAtTitle(reader);
  }
  if (reader.blankHint && FROM_BLANKS.includes(code)) message += `; ${reader.blankHint}`;
  const [found] = code === "unknown-letter" ? text.slice(offset) : [];
  const error = new GridError(code, message, { ...locate(text, offset), position });
  throw withDetails(error, { found, advice });
}
