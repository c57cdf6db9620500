import type { Position } from "@grid/grid-io";
import type { Cells } from "../table";
import type { Whole } from "../whole";

/** The rows and columns of a grid that a smaller one keeps, in order. */
export interface Selection {
  readonly rows: readonly number[];
  readonly cols: readonly number[];
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}

/** The numbers below `length`, apart from those from `from` up to `to`. */
export function without(length: number, from: number, to: number): number[] {
  return range(0, from).concat(range(to, length));
}

/** Copies the selected cells of a row-major array into `target`. */
export function selectCells<Target extends Cells>(
  source: Cells,
  width: number,
  { rows, cols }: Selection,
  target: Target,
): Target {
  let at = 0;
  for (const row of rows) for (const col of cols) target[at++] = source[row * width + col];
  return target;
}

/** Where a row or a column ends up, or the closest one if it is not kept. */
export function selectLine(old: Whole, kept: readonly number[]): number {
  const at = kept.findIndex((line) => line >= old);
  return at < 0 ? kept.length - 1 : at;
}

export function selectPosition({ row, col }: Position, { rows, cols }: Selection): Position {
  return { row: selectLine(row, rows), col: selectLine(col, cols) };
}

/** Up to `size` of the numbers below `length`, with `middle` as near their middle as it can be. */
export function around(middle: number, size: number, length: number): number[] {
  const first = Math.max(0, Math.min(length - size, middle - (size >> 1)));
  return range(first, Math.min(length, first + size));
}

/** The numbers below `length` that pass a test. */
export function indicesWhere(length: number, test: (index: number) => boolean): Int32Array {
  const indices = new Int32Array(length);
  let count = 0;
  for (let index = 0; index < length; index++) if (test(index)) indices[count++] = index;
  return indices.subarray(0, count);
}

/** A copy in which the cells at `indices` hold `value`. */
export function overwrite<Copy extends Cells>(
  cells: Copy,
  indices: Iterable<number>,
  value: Whole,
): Copy {
  const copy = cells.slice();
  for (const index of indices) copy[index] = value;
  return copy as Copy;
}
