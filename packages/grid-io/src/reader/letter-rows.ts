import { COMMA, SEMICOLON, SPACE } from "../ascii";
import { plural } from "../plural";
import { MAX_CELLS, TOO_MANY_CELLS } from "../limits";
import type { Grid, Size } from "../types";
import { couldBeRow } from "./header";
import type { Reader } from "./reader";

/** For each byte, the cell that it stands for, or 0. */
function createLetterTable(alphabet: string): Uint8Array {
  const table = new Uint8Array(256);
  for (const letter of alphabet) table[letter.toLowerCase().charCodeAt(0)] = letter.charCodeAt(0);
  // A second pass, so that a lowercase letter in the alphabet stands for itself.
  for (const letter of alphabet) table[letter.charCodeAt(0)] = letter.charCodeAt(0);
  return table;
}

/** The fast path: copies up to `end - filled` adjacent letters, which is all of a clean row. */
function copyLetters(
  reader: Reader,
  table: Uint8Array,
  cells: Uint8Array,
  filled: number,
  end: number,
): number {
  const { bytes, at: start } = reader;
  const most = Math.min(end - filled, bytes.length - start);
  let count = 0;
  for (; count < most; count++) {
    const cell = table[bytes[start + count]];
    if (cell === 0) break;
    cells[filled + count] = cell;
  }
  reader.at += count;
  return count;
}

export function failOnMissingRow(reader: Reader, found: number, expected: number): never {
  reader.fail("missing-row", `found ${plural(found, "row")}, expected ${expected}`);
}

export function failOnShortRow(reader: Reader, found: number, expected: number): never {
  reader.fail("short-row", `found a row of ${plural(found, "cell")}, expected ${expected}`);
}

export function failOnLongRow(reader: Reader, cols: number): never {
  const found = `found ${reader.describe()} after ${plural(cols, "cell")}`;
  reader.fail("long-row", `${found}, expected the end of the row`);
}

/** Fails unless the text ends here, after its `rows` rows. */
export function expectEnd(reader: Reader, rows: number, alphabet: string): void {
  if (reader.atEnd()) return;
  const start = reader.at;
  const code = couldBeRow(reader.takeLine(), alphabet) ? "extra-row" : "trailing-text";
  const found = `found ${reader.describe(start)} after ${plural(rows, "row")}`;
  reader.fail(code, `${found}, expected the end of the input`, start);
}

/** Reads rows of single-letter cells to the end. With no `size`, the first row sets the width. */
export function readLetterRows(reader: Reader, alphabet: string, size?: Size): Grid {
  const table = createLetterTable(alphabet);
  const hasFloor = alphabet.includes(".");
  const mostCells = size ? size.rows * size.cols : MAX_CELLS;
  // A header can lie, so the text's own length bounds the memory too.
  const cells = new Uint8Array(Math.min(mostCells, reader.bytes.length - reader.at));
  let cols = size?.cols ?? 0;
  let rows = 0;
  let filled = 0;
  let rowSpacing = 0;

  while (!reader.atEnd() && rows !== size?.rows) {
    const rowEnd = Math.min(cols ? filled + cols : Infinity, mostCells);
    // Cells all touch or all stand apart. Where blanks could be floor, the gaps must match too.
    for (let lastGap = 0; ;) {
      const runStart = reader.at;
      const run = copyLetters(reader, table, cells, filled, rowEnd);
      filled += run;
      const gap = reader.skipGap();
      const isLast = reader.atLineEnd();
      if (!isLast && !table[reader.peek()])
        reader.failOnLetter(`one of ${[...alphabet].join(" ")}`);
      if (!isLast && filled === rowEnd) {
        if (filled === (rows + 1) * cols) failOnLongRow(reader, cols);
        reader.fail("too-large", `found more cells, ${TOO_MANY_CELLS}`);
      }
      const gapsDiffer = hasFloor && !isLast && gap > 0 && lastGap > 0 && gap !== lastGap;
      if (gapsDiffer || (run > 1 && (lastGap || !isLast))) {
        const message = "found uneven blanks between cells, expected even ones or none";
        reader.fail("uneven-spacing", message, runStart);
      }
      if (isLast) break;
      lastGap = gap;
    }
    cols ||= filled;
    if (filled < (rows + 1) * cols) failOnShortRow(reader, filled - rows * cols, cols);
    rows++;

    const lineEnds = reader.skipBlankLines();
    rowSpacing ||= lineEnds;
    if (!size && !reader.atEnd() && lineEnds !== rowSpacing) {
      const message = "found rows split by a blank line, expected one grid";
      reader.fail("split-grid", message);
    }
  }
  if (size && rows < size.rows) failOnMissingRow(reader, rows, size.rows);
  expectEnd(reader, rows, alphabet);
  return { rows, cols, cells: filled < cells.length ? cells.slice(0, filled) : cells };
}

/** Finds a cell again, in rows that `readLetterRows` read from `start`. */
export function offsetOfCell({ bytes }: Reader, start: number, index: number): number {
  let offset = start;
  for (let passed = 0; ; offset++) {
    const byte = bytes[offset];
    if (byte > SPACE && byte !== COMMA && byte !== SEMICOLON && passed++ === index) return offset;
  }
}
