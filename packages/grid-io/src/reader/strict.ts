import { GridError } from "../errors";
import { quote } from "../escape";
import type { Size } from "../types";
import { type Input, locate } from "./decode";
import type { Reader } from "./reader";

/** Fails unless both sides of a grid are within a contest's bounds. */
export function assertContestSize(reader: Reader, size: Size, least: number, most: number): void {
  const { rows, cols } = size;
  if (Math.min(rows, cols) < least || Math.max(rows, cols) > most) {
    const message = `found the size ${rows} x ${cols}, expected sides from ${least} to ${most}`;
    reader.fail("contest-bounds", message, 0);
  }
}

/**
 * The exact format is whatever the formatter writes, so strict reading is one comparison.
 * The last newline may be missing, as it is in published samples.
 */
export function assertExactText(input: Input, exact: string): void {
  const codeAt = (at: number): number =>
    typeof input === "string" ? input.charCodeAt(at) : input[at];
  let at = 0;
  while (at < input.length && codeAt(at) === exact.charCodeAt(at)) at++;
  if (at === input.length && at >= exact.length - 1) return;
  const show = (code: number): string => {
    if (code > 127) return "non-ASCII text";
    return code >= 0 ? quote(String.fromCharCode(code)) : "the end of the input";
  };
  const message = `found ${show(codeAt(at))}, expected ${show(exact.charCodeAt(at))} in the exact format`;
  throw new GridError("not-strict", message, locate(input, at));
}
