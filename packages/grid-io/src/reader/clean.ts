// The fast path. It takes only what is plainly right, and leaves all else, errors too, to `Reader`.
import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import { bytesToString, CARRIAGE_RETURN, LINE_FEED } from "../ascii";
import { MAX_CELLS } from "../limits";
import type { Grid } from "../types";
import { assertInput, decodeText, type Input, readMark } from "./decode";

const LONGEST_HEADER = 48;

/** Bytes are returned as they are. What is not ASCII in a string stays so. */
export function toBytes(input: Input): Uint8Array {
  if (typeof input !== "string") return input;
  const bytes = new Uint8Array(input.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = Math.min(input.charCodeAt(at), 0x80);
  return bytes;
}

/** The bytes for a fast path, without the byte-order mark that Windows programs put first. */
export function toUnmarkedBytes(input: Input): Uint8Array {
  assertInput(input);
  if (typeof input === "string") return toBytes(input).subarray(input[0] === "\ufeff" ? 1 : 0);
  const mark = readMark(input);
  if (mark === "utf-8") return input.subarray(3);
  return mark ? utf8fromStringLoose(decodeText(input)) : input;
}

/** What a pattern matches and captures at the start of the bytes. It may match nothing. */
export function matchHeader(bytes: Uint8Array, header: RegExp): string[] {
  return header.exec(bytesToString(bytes.subarray(0, LONGEST_HEADER))) ?? [""];
}

/** For each byte, the cell that it stands for, or 0. A lowercase letter may stand for itself. */
export function createLetterTable(alphabet: string): Uint8Array {
  const table = new Uint8Array(256);
  for (const written of [alphabet.toLowerCase(), alphabet]) {
    for (let at = 0; at < alphabet.length; at++)
      table[written.charCodeAt(at)] = alphabet.charCodeAt(at);
  }
  return table;
}

/** Copies letters up to the first other byte, and counts them. A loop of its own is optimized soon. */
function copyLetters(
  bytes: Uint8Array,
  start: number,
  table: Uint8Array,
  cells: Uint8Array,
  filled: number,
): number {
  const most = Math.min(cells.length - filled, bytes.length - start);
  let count = 0;
  for (; count < most; count++) {
    const cell = table[bytes[start + count]];
    if (cell === 0) break;
    cells[filled + count] = cell;
  }
  return count;
}

/**
 * Reads rows of adjacent letters, ended by LF or CRLF, or gives nothing. They may follow a header
 * from which the pattern captures the rows and the columns, or one number for both.
 */
export function readCleanRows(input: Input, alphabet: string, header = /^/): Grid | undefined {
  const bytes = toUnmarkedBytes(input);
  const table = createLetterTable(alphabet);
  const [headerText, ...sides] = matchHeader(bytes, header);
  const size = headerText ? { rows: +sides[0], cols: +(sides[1] ?? sides[0]) } : undefined;
  // A header can lie, so the text's own length bounds the memory too.
  const room = Math.min(size ? size.rows * size.cols : Infinity, MAX_CELLS, bytes.length);
  const cells = new Uint8Array(room);
  let at = headerText.length;
  let rows = 0;
  let cols = 0;
  for (; ; rows++) {
    const count = copyLetters(bytes, at, table, cells, rows * cols);
    if (count === 0) break;
    cols ||= count;
    at += count;
    if (bytes[at] === CARRIAGE_RETURN) at++;
    if (count !== cols || (at < bytes.length && bytes[at++] !== LINE_FEED)) return undefined;
  }
  while (bytes[at] === LINE_FEED || bytes[at] === CARRIAGE_RETURN) at++;
  if (rows === 0 || at < bytes.length) return undefined;
  if (!size) return { rows, cols, cells: cells.slice(0, rows * cols) };
  return rows === size.rows && cols === size.cols ? { rows, cols, cells } : undefined;
}
