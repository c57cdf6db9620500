// Rows of values, as a grid or a list holds them.
import type { Size } from "@grid/grid-io/internal/geometry";
import type { Span } from "./language/read-values";
import type { ValueSet } from "./value-set";
import type { Whole } from "./whole";

/** What typed arrays and plain ones have in common. */
export interface Cells extends Iterable<Whole> {
  [index: number]: Whole;
  readonly length: number;
  slice(from?: number, to?: number): Cells;
  fill(value: Whole): Cells;
  join(separator: string): string;
}

export interface Table extends Size {
  /** Row by row. */
  readonly cells: Cells;
}

/** What the cells of a part may hold. */
export interface Alphabet {
  /** Whether they are characters, and not numbers. */
  readonly isText: boolean;
  /** Where they depend on names, this has all that they could ever be. */
  readonly values: ValueSet;
  /** Set if they do. */
  readonly spans?: readonly Span[];
  /** The value toward which cells shrink. */
  readonly plain: Whole;
  /** The values as the shape writes them. */
  readonly written: string;
}

/** Its cells take the least memory in which any of those values is exact. By default they may hold any. */
export function createTable(
  { rows, cols }: Size,
  values: ValueSet = [[-Infinity, Infinity]],
): Table {
  const ends = values.flat();
  const length = rows * cols;
  if (ends.every((end) => end >= 0 && end < 256))
    return { rows, cols, cells: new Uint8Array(length) };
  if (ends.every(Number.isSafeInteger)) return { rows, cols, cells: new Float64Array(length) };
  return { rows, cols, cells: Array<Whole>(length).fill(0) };
}

/** Lines that are joined soon are cheap to collect, and a long list has millions. */
const LINES_AT_ONCE = 1000;

export function writeRows(
  { cols, cells }: Table,
  writeRow = (row: Cells): string => row.join(" "),
): string {
  const pieces = [];
  for (let start = 0; start < cells.length;) {
    const lines = [];
    for (; start < cells.length && lines.length < LINES_AT_ONCE; start += cols)
      lines.push(writeRow(cells.slice(start, start + cols)));
    pieces.push(`${lines.join("\n")}\n`);
  }
  return pieces.join("");
}
