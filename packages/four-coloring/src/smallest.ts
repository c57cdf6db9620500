// The smallest answer: row by row, each cell takes the first letter that differs from its old one,
// the one to its left and the one above. That never needs a letter past D.
import type { Grid } from "@grid/grid-io";
import { A } from "./palette";
import { FOUR_AS, NOT_COLORS, wordsOf } from "./words";

/** The lowest color other than these three. For a missing neighbor, pass the old color again. */
function firstFree(old: number, left: number, above: number): number {
  const taken = (1 << old) | (1 << left) | (1 << above);
  return 31 - Math.clz32(~taken & (taken + 1));
}

function colorCell({ cols, cells }: Grid, result: Uint8Array, index: number, col: number): void {
  const old = cells[index] - A;
  const left = col > 0 ? result[index - 1] - A : old;
  const color = firstFree(old, left, index >= cols ? result[index - cols] - A : old);
  result[index] = A + color;
}

/** For any palette of four or more. The letters must have been checked. */
export function smallestByCell(grid: Grid): Uint8Array {
  const result = new Uint8Array(grid.cells.length);
  for (let index = 0; index < result.length;) {
    for (let col = 0; col < grid.cols; col++) colorCell(grid, result, index++, col);
  }
  return result;
}

/**
 * Settles two cells at once. The index holds two bits each of, from the top: the second cell's
 * above and old, the first cell's above and old, and the left. The value holds a color a byte.
 */
function createPairTable(): Uint16Array {
  const table = new Uint16Array(1024);
  for (let key = 0; key < 1024; key++) {
    const first = firstFree((key >> 2) & 3, key & 3, (key >> 4) & 3);
    table[key] = first | (firstFree((key >> 6) & 3, first, key >> 8) << 8);
  }
  return table;
}

/** For four colors, without branches. Returns nothing if a letter is not from A to D. */
export function smallestByWord(grid: Grid): Uint8Array | undefined {
  const { cols, cells } = grid;
  const result = new Uint8Array(cells.length);
  const oldWords = wordsOf(cells);
  const newWords = wordsOf(result);
  const table = createPairTable();
  let seen = 0;
  for (let start = 0; start < cells.length; start += cols) {
    // What is missing, above the first row and left of the first column, repeats the old color.
    const aboveWords = start > 0 ? newWords : oldWords;
    const aboveOffset = start > 0 ? cols : 0;
    const end = start + cols;
    let left = (cells[start] - A) & 3;
    let index = start;
    for (; index + 4 <= end; index += 4) {
      const old = (oldWords.getInt32(index, true) - FOUR_AS) | 0;
      const above = (aboveWords.getInt32(index - aboveOffset, true) - FOUR_AS) | 0;
      seen |= old;
      const nibbles = old | (above << 2);
      const pairs = nibbles | (nibbles >> 4);
      const low = table[((pairs << 2) & 0x3fc) | left];
      const high = table[((pairs >> 14) & 0x3fc) | (low >> 8)];
      left = high >> 8;
      newWords.setInt32(index, (low | (high << 16)) + FOUR_AS, true);
    }
    for (; index < end; index++) {
      seen |= cells[index] - A;
      colorCell(grid, result, index, index - start);
    }
  }
  return seen & NOT_COLORS ? undefined : result;
}
