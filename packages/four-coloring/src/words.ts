// The four-color methods take four cells at a time, as one little-endian 32-bit word.

/** `AAAA`. Subtracting it turns four letters into four colors from 0 to 3. */
export const FOUR_AS = 0x41414141;

/** The bits that no color has. A letter below `A` borrows, and so sets them too. */
export const NOT_COLORS = ~0x03030303;

/** A `DataView`, unlike an `Int32Array`, reads words at any offset. */
export function wordsOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
