import type { Grid } from "@grid/grid-io";
import { A } from "./palette";
import { FOUR_AS, NOT_COLORS, wordsOf } from "./words";

const LOW_BITS = 0x01010101;
/** The colors of `ACAC` and `CACA`. */
const EVEN_ROW = 0x02000200;
const ODD_ROW = 0x00020002;

/** In each byte: the wanted color, 0 or 2, or the one after it if the old color was the same. */
function avoid(old: number, wanted: number): number {
  const difference = old ^ wanted;
  return wanted | (~(difference | (difference >> 1)) & LOW_BITS);
}

/**
 * Cells with even row + column take A or B and the others C or D, so no cell depends on another.
 * Returns nothing if a letter is not from A to D.
 */
export function checkerboard({ rows, cols, cells }: Grid): Uint8Array | undefined {
  const result = new Uint8Array(cells.length);
  const oldWords = wordsOf(cells);
  const newWords = wordsOf(result);
  let seen = 0;
  for (let row = 0; row < rows; row++) {
    const end = (row + 1) * cols;
    let wanted = row % 2 === 0 ? EVEN_ROW : ODD_ROW;
    let index = row * cols;
    for (; index + 4 <= end; index += 4) {
      const old = (oldWords.getInt32(index, true) - FOUR_AS) | 0;
      seen |= old;
      newWords.setInt32(index, avoid(old, wanted) + FOUR_AS, true);
    }
    for (; index < end; index++, wanted >>= 8) {
      const old = cells[index] - A;
      seen |= old;
      result[index] = A + (avoid(old, wanted) & 3);
    }
  }
  return seen & NOT_COLORS ? undefined : result;
}
