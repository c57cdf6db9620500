import { MAX_CELLS } from "../limits";
import { plural } from "../plural";
import type { Grid, Position, Size } from "../types";
import { readCleanRows } from "./clean";
import { cellsOf, countStrangers, escapeClass, EMPTY_FIELD, findEmptyField } from "./fields";
import { toSize } from "./header";
import { describe, fail, failOnLine, offsetOf } from "./fail";
import { nextLine } from "./lines";
import type { Reader } from "./reader";

const SEPARATOR = /[\t,;]/;

export function failOnShortRow(reader: Reader, position: Position, cols: number): never {
  const message = `found a row of ${plural(position.col, "cell")}, expected ${cols}`;
  fail(reader, "short-row", message, offsetOf(reader, Infinity), position);
}

export function failOnLongRow(reader: Reader, offset: number, position: Position): never {
  const found = `found ${describe(reader, offset)} after ${plural(position.col, "cell")}`;
  fail(reader, "long-row", `${found}, expected the end of the row`, offset, position);
}

/** Fails unless the text ends here, after as many rows as were expected. */
export function expectEnd(reader: Reader, rows: number, expected: number, letters: string): void {
  if (rows < expected)
    fail(reader, "missing-row", `found ${plural(rows, "row")}, expected ${expected}`);
  if (!reader.line) return;
  const code = countStrangers(reader.row, letters) ? "trailing-text" : "extra-row";
  failOnLine(reader, code, `the end of the input after ${plural(rows, "row")}`);
}

/** Cells all touch or all stand apart. Where blanks could be floor, the gaps must match too. */
function findUnevenCell(row: string, hasFloor: boolean): number {
  const touching = /[^\s,;][\s,;]+[^\s,;]/.test(row) ? row.search(/[^\s,;]{2}/) : -1;
  return touching < 0 && hasFloor
    ? row.search(/[^\s,;](?<=[^\s,;]( +).)(?!\1\S) +[^\s,;]/)
    : touching;
}

/**
 * Reads rows of single-letter cells to the end. With no `size`, the first row sets the width.
 *
 * If the legend names a blank, the longest row does, and the others are padded. Every character is
 * a cell then or, if the first row has a separator, every field.
 *
 * @param mindsEmptyRows Refuses a line of empty fields between rows with no `size`.
 * @param visit Is called for each row, with a way to find its cells in the text.
 */
export function readRows(
  reader: Reader,
  size?: Size,
  mindsEmptyRows?: boolean,
  visit?: (row: number, offsetOfCell: (col: number) => number) => void,
): Grid {
  const { alphabet, legend, fences } = reader;
  const blank = legend.get(" ");
  const hasFields = SEPARATOR.test(reader.row);
  const stranger = new RegExp(
    `[^${escapeClass(alphabet + alphabet.toLowerCase())} ${blank && !hasFields ? "" : "\t,;"}]`,
  );
  const rows: string[] = [];
  let cols = size?.cols ?? 0;
  let rowSpacing = 0;

  const toCells = (row: string): string => {
    if (!blank) return cellsOf(row);
    if (!hasFields) return row.replaceAll(" ", blank);
    return row
      .split(SEPARATOR)
      .map((field) => field.trim() || blank)
      .join("");
  };
  const positionAt = (index: number): Position => ({
    row: rows.length,
    col: toCells(`${reader.row.slice(0, index)}#`).length - 1,
  });
  const offsetOfCell = (col: number): number => {
    let index = 0;
    for (let step = 1 << 28; step > 0; step >>= 1) {
      if (index + step < reader.row.length && positionAt(index + step).col <= col) index += step;
    }
    return offsetOf(reader, index);
  };
  const refuse = (index: number, code: string, message: string): void => {
    if (index >= 0) fail(reader, code, message, offsetOf(reader, index), positionAt(index));
  };

  while (reader.line && rows.length !== size?.rows) {
    const { row, end } = reader;
    const index = row.search(stranger);
    if (index >= 0) {
      const found = describe(reader, offsetOf(reader, index), /^./u);
      refuse(index, "unknown-letter", `found ${found}, expected one of ${[...alphabet].join(" ")}`);
    }
    if (!blank) refuse(findEmptyField(row), "empty-field", EMPTY_FIELD);
    if (!blank || hasFields) {
      const uneven = blank
        ? row.search(/[^\s,;] *[^\s,;]/)
        : findUnevenCell(row, alphabet.includes("."));
      refuse(
        uneven,
        "uneven-spacing",
        "found uneven blanks between cells, expected even ones or none",
      );
    }

    const cells = toCells(row);
    const { length } = cells;
    if (!cols || (blank && !size)) cols = Math.max(cols, length);
    if (length > cols) failOnLongRow(reader, offsetOfCell(cols), { row: rows.length, col: cols });
    if (length < cols && !blank) failOnShortRow(reader, { row: rows.length, col: length }, cols);
    visit?.(rows.length, offsetOfCell);
    toSize(reader, [reader.start, rows.push(cells), cols]);

    nextLine(reader);
    if (!reader.line || reader.fences > fences) break;
    if (blank) {
      while (--reader.gap && rows.length < (size?.rows ?? MAX_CELLS)) rows.push("");
    } else if (!size) {
      // Between rows that have no fields, a tab is a blank like any other.
      const empty = reader.text.slice(end, reader.start).search(hasFields ? SEPARATOR : /[,;]/);
      if (mindsEmptyRows && reader.gap > 1 && empty >= 0) {
        fail(reader, "empty-field", EMPTY_FIELD, end + empty, { row: rows.length, col: 0 });
      }
      if (reader.gap !== (rowSpacing ||= reader.gap)) {
        fail(reader, "split-grid", "found rows split by a blank line, expected one grid");
      }
    }
  }
  expectEnd(reader, rows.length, size?.rows ?? 0, alphabet);
  return readCleanRows(rows.map((cells) => cells.padEnd(cols, blank)).join("\n"), alphabet) as Grid;
}
