// Turns any input into one byte per character, so that the rest of the reader knows only ASCII.
import { isTypedArray, rejectArgument } from "../arguments";
import { CARRIAGE_RETURN, LINE_FEED, SPACE } from "../ascii";
import { GridError } from "../errors";
import { MAX_TEXT_BYTES, TOO_MUCH_TEXT } from "../limits";

export type Input = string | Uint8Array;

/** Stands for every character that has no ASCII twin. */
const FOREIGN = 0x80;
const INVISIBLE = -1;

/** Visits each code point until `visit` returns true. A byte that is not UTF-8 counts as Latin-1. */
function forEachCodePoint(input: Input, visit: (code: number) => boolean): void {
  const { length } = input;
  if (typeof input === "string") {
    for (let at = 0; at < length;) {
      const code = input.codePointAt(at) as number;
      if (visit(code)) return;
      at += code > 0xffff ? 2 : 1;
    }
  } else if (input[0] >= 0xfe && input[0] + input[1] === 0xfe + 0xff) {
    const low = input[0] === 0xff ? 0 : 1;
    for (let at = 0; at < length; at += 2) {
      const isWhole = at + 1 < length;
      if (visit(isWhole ? input[at + low] | (input[at + 1 - low] << 8) : 0xfffd)) return;
    }
  } else {
    for (let at = 0; at < length;) {
      let code = input[at++];
      if (code >= 0xc2 && code <= 0xf4) {
        const tail = code < 0xe0 ? 1 : code < 0xf0 ? 2 : 3;
        let joined = code & (0x3f >> tail);
        let end = at;
        while (end < at + tail && input[end] >> 6 === 2)
          joined = (joined << 6) | (input[end++] & 63);
        if (end === at + tail && joined >= 0x80 && joined <= 0x10ffff) {
          code = joined;
          at = end;
        }
      }
      if (visit(code)) return;
    }
  }
}

function fold(code: number): number {
  if (code < 0x80) return code;
  const isFullWidth = code >= 0xff01 && code <= 0xff5e;
  if (isFullWidth) return code - 0xfee0;
  const isBlank =
    code === 0xa0 || code === 0x202f || code === 0x3000 || (code >= 0x2000 && code <= 0x200a);
  if (isBlank) return SPACE;
  const isZeroWidth = code === 0xfeff || code === 0x2060 || (code >= 0x200b && code <= 0x200f);
  return isZeroWidth ? INVISIBLE : FOREIGN;
}

/** Takes sixteen bytes a turn, because a short run ends before the engine optimizes this loop. */
function isAscii(bytes: Uint8Array): boolean {
  // A view that is not aligned for words goes byte by byte.
  const count = bytes.byteOffset % 4 === 0 ? (bytes.length >> 4) * 4 : 0;
  const words = new Int32Array(bytes.buffer, count && bytes.byteOffset, count);
  let seen = 0;
  for (let at = 0; at < count; at += 4)
    seen |= words[at] | words[at + 1] | words[at + 2] | words[at + 3];
  for (let at = count * 4; at < bytes.length; at++) seen |= bytes[at];
  return (seen & 0x80808080) === 0;
}

/** Clean ASCII bytes are returned as they are, without a copy. */
export function toAscii(input: Input): Uint8Array {
  const isString = typeof input === "string";
  if (!isString && !isTypedArray(input, "Uint8Array")) {
    rejectArgument("input", input, "a string or a Uint8Array");
  }
  const { length } = input;
  if (length > MAX_TEXT_BYTES) throw new GridError("too-large", TOO_MUCH_TEXT);

  if (!isString && isAscii(input)) return input;

  const folded = new Uint8Array(length);
  if (isString && !/[\x80-\uffff]/.test(input)) {
    for (let at = 0; at < length; at++) folded[at] = input.charCodeAt(at);
    return folded;
  }
  let count = 0;
  forEachCodePoint(input, (code) => {
    const byte = fold(code);
    if (byte !== INVISIBLE) folded[count++] = byte;
    return false;
  });
  return folded.subarray(0, count);
}

export interface Place {
  line: number;
  column: number;
  /** What the input really says there, up to the next blank. */
  word: string;
}

/** Finds an offset of `toAscii(input)` in the input. Only errors pay for lines and columns. */
export function locate(input: Input, offset: number): Place {
  const place = { line: 1, column: 1, word: "" };
  let previous = 0;
  let passed = 0;
  forEachCodePoint(input, (code) => {
    const byte = fold(code);
    if (byte === INVISIBLE) return false;
    if (passed++ >= offset) {
      if (place.word && ((byte && byte <= SPACE) || place.word.length > 32)) return true;
      place.word += String.fromCodePoint(code);
    } else if (byte === LINE_FEED || byte === CARRIAGE_RETURN) {
      if (byte !== LINE_FEED || previous !== CARRIAGE_RETURN) place.line++;
      place.column = 1;
    } else {
      place.column++;
    }
    previous = byte;
    return false;
  });
  return place;
}
