// What a format's parser is made of, and the limits on its input.
export { MAX_CELLS, MAX_TEXT_BYTES, TOO_MANY_CELLS, TOO_MUCH_TEXT } from "../limits";
export { readGrid } from "../parse-grid";
export {
  createLetterTable,
  matchHeader,
  readCleanRows,
  toBytes,
  toUnmarkedBytes,
} from "../reader/clean";
export {
  decodeText,
  foldToAscii,
  type Input,
  INVISIBLE,
  readMark,
  UNREADABLE,
} from "../reader/decode";
export {
  assertReadable,
  describe,
  fail,
  failOnLetter,
  failOnLine,
  locate,
  offsetOf,
  SAMPLE,
} from "../reader/fail";
export { countCells, EMPTY_FIELD, findEmptyField, hasStranger } from "../reader/fields";
export { atNumber, readNumberLine, toSize } from "../reader/header";
export { createReader, nextLine } from "../reader/lines";
export type { Reader } from "../reader/reader";
export { expectEnd, failOnLongRow, failOnShortRow, readRows } from "../reader/rows";
export { assertContestSize, assertExactText } from "../reader/strict";
export { skipTitle } from "../reader/title";
