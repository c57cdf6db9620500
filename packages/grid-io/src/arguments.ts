// Checks for values that callers build by hand. Plain JavaScript callers have no compiler.
import { withDetails } from "./error-details";
import { GridError, type GridErrorCode } from "./errors";
import { quote } from "./escape";
import { describePosition, isInside, positionOf } from "./geometry";
import { MAX_CELLS, TOO_MANY_CELLS } from "./limits";
import { plural } from "./plural";
import type { Grid, Position, Size } from "./types";

export function rejectArgument(name: string, found: unknown, expected: string): never {
  throw new GridError("invalid-argument", `${name} is ${quote(found)}, expected ${expected}`);
}

export function assertObject(name: string, value: unknown): void {
  if (typeof value !== "object" || !value) rejectArgument(name, value, "an object");
}

export function assertFunction(name: string, value: unknown): void {
  if (typeof value !== "function") rejectArgument(name, value, "a function");
}

export function assertInteger(name: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    rejectArgument(name, value, `a whole number from ${least} to ${most}`);
  }
}

export function assertOneOf(name: string, value: unknown, choices: readonly string[]): void {
  if (!choices.includes(value as string)) {
    rejectArgument(name, value, `one of ${choices.join(", ")}`);
  }
}

/** Unlike `instanceof`, this also accepts an array from another realm, such as a test sandbox. */
export function isTypedArray(value: unknown, type: string): boolean {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === type;
}

export function assertTypedArray(name: string, value: unknown, type: string, length: number): void {
  if (!isTypedArray(value, type)) rejectArgument(name, value, `a ${type}`);
  const found = (value as Uint8Array).length;
  if (found !== length) rejectArgument(`${name}.length`, found, `${length}`);
}

export function assertSize({ rows, cols }: Size): void {
  if (Number.isInteger(rows) && Number.isInteger(cols) && rows * cols > MAX_CELLS) {
    throw new GridError("too-large", `found the size ${rows} x ${cols}, ${TOO_MANY_CELLS}`);
  }
  assertInteger("rows", rows, 1, MAX_CELLS);
  assertInteger("cols", cols, 1, MAX_CELLS);
}

/** Checks the shape in O(1). Which letters are allowed is each problem's own rule. */
export function assertGrid(name: string, grid: Grid): void {
  assertObject(name, grid);
  assertSize(grid);
  assertTypedArray(`${name}.cells`, grid.cells, "Uint8Array", grid.rows * grid.cols);
}

export function assertRowLength(row: number, length: number, cols: number): void {
  if (length === cols) return;
  const message = `found ${plural(length, "cell")} in row ${row + 1}, expected ${cols}`;
  const position = { row, col: Math.min(length, cols) };
  throw new GridError(length < cols ? "short-row" : "long-row", message, { position });
}

/** Refuses an argument that is a position, and quotes it as it was given. */
export function rejectPosition(
  code: GridErrorCode,
  name: string,
  position: Position,
  fault: string,
): never {
  const word = (place: string): string => `${name} is at ${place}, ${fault}`;
  const given = `{ row: ${position.row}, col: ${position.col} }`;
  const error = new GridError(code, word(given), { position });
  throw withDetails(error, { statement: word(describePosition(position)) });
}

export function assertPosition(name: string, position: Position, size: Size): void {
  assertObject(name, position);
  for (const axis of ["row", "col"] as const) {
    const value = position[axis];
    if (!Number.isInteger(value)) rejectArgument(`${name}.${axis}`, value, "a whole number");
  }
  if (!isInside(position, size)) {
    rejectPosition("off-grid", name, position, `off the ${size.rows} x ${size.cols} grid`);
  }
}

/** `found` is followed by the cell's row and column. */
export function rejectCell(
  code: GridErrorCode,
  position: Position,
  found: string,
  expected: string,
): never {
  const message = `found ${found} ${describePosition(position)}, expected ${expected}`;
  throw new GridError(code, message, { position });
}

export function rejectLetter({ cols, cells }: Grid, index: number, expected: string): never {
  rejectCharacter(String.fromCharCode(cells[index]), positionOf(index, cols), expected);
}

export function rejectCharacter(found: string, position: Position, expected: string): never {
  const message = `found ${quote(found)} at ${describePosition(position)}, expected ${expected}`;
  throw withDetails(new GridError("unknown-letter", message, { position }), { found });
}
