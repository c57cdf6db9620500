// Sets of a maze's cells, 32 to a word. Each row begins a new word and ends with a spare bit, and
// there is a spare row at each end. No set holds a spare bit, so a search needs no bounds check.
import type { Grid } from "@grid/grid-io";
import type { Size } from "@grid/grid-io/internal/geometry";

export function wordsPerRow({ cols }: Size): number {
  return (cols >> 5) + 1;
}

export function viewOf(cells: Uint8Array): DataView {
  return new DataView(cells.buffer, cells.byteOffset, cells.length);
}

// Letters are read and written four at a time. The masks are literals so that the engine folds them.

/** Sets bit 0 of each letter that is not a wall: only `#` has both bit 0 and bit 5. */
function openAmong(letters: number): number {
  return ~(letters & (letters >> 5)) & 0x01010101;
}

/** Bit 0 of each of four bytes, as four bits. */
function gather(bytes: number): number {
  return Math.imul(bytes, 0x10204080) >>> 28;
}

/** `#` is 0x23. Adding 0x0b makes it `.`, and 0x25 more makes it `S`. */
function withStones(letters: number, bits: number): number {
  const stones = Math.imul(bits & 15, 0x00204081) & 0x01010101;
  return (0x23232323 + Math.imul(openAmong(letters), 0x0b) + Math.imul(stones, 0x25)) | 0;
}

export function openCellsOf(maze: Grid): Int32Array {
  const { rows, cols, cells } = maze;
  const width = wordsPerRow(maze);
  const open = new Int32Array((rows + 2) * width);
  const letters = viewOf(cells);
  for (let word = width, index = 0; index < cells.length;) {
    for (let left = cols; left >= 0; left -= 32) {
      const count = Math.min(left, 32);
      let bits = 0;
      let bit = 0;
      for (; bit + 4 <= count; bit += 4, index += 4)
        bits |= gather(openAmong(letters.getInt32(index, true))) << bit;
      for (; bit < count; bit++) bits |= (openAmong(cells[index++]) & 1) << bit;
      open[word++] = bits;
    }
  }
  return open;
}

/** The maze's walls, with `S` on the given cells and `.` on all the others. */
export function writeStones(maze: Grid, stones: Int32Array): Uint8Array {
  const { cols, cells } = maze;
  const result = new Uint8Array(cells);
  const letters = viewOf(result);
  for (let word = wordsPerRow(maze), index = 0; index < cells.length;) {
    for (let left = cols; left >= 0; left -= 32) {
      const end = index + Math.min(left, 32);
      let bits = stones[word++];
      for (; index + 4 <= end; index += 4, bits >>= 4)
        letters.setInt32(index, withStones(letters.getInt32(index, true), bits), true);
      for (; index < end; index++, bits >>= 1) result[index] = withStones(cells[index], bits);
    }
  }
  return result;
}

/** The indexes of a set's cells, in order. */
export function* cellsIn(set: Int32Array, size: Size): Generator<number, undefined> {
  const width = wordsPerRow(size);
  for (let word = width; word < set.length; word++) {
    for (let bits = set[word]; bits !== 0; bits &= bits - 1) {
      const col = 32 * (word % width) + 31 - Math.clz32(bits & -bits);
      yield (Math.floor(word / width) - 1) * size.cols + col;
    }
  }
}
