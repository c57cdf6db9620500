import type { Position } from "./types";

/**
 * The cause of a {@link GridError}. An editor completes the known codes, and any other string is
 * allowed too, because later releases may add codes.
 *
 * @example
 * ```js
 * let code;
 * try {
 *   createGrid(["AB", "C"]);
 * } catch (error) {
 *   code = error.code;
 * }
 * code; // => "short-row"
 * ```
 */
export type GridErrorCode =
  | "bad-checker"
  | "bad-count"
  | "bad-encoding"
  | "bad-generator"
  | "bad-header"
  | "bad-json"
  | "bad-number"
  | "bad-reference"
  | "bad-shape"
  | "bad-turn"
  | "bad-validator"
  | "broken-rule"
  | "contest-bounds"
  | "empty-field"
  | "empty-input"
  | "extra-row"
  | "impossible-shape"
  | "invalid-argument"
  | "line-numbers"
  | "long-row"
  | "missing-row"
  | "multiple-goals"
  | "no-goal"
  | "no-layout"
  | "not-strict"
  | "off-grid"
  | "on-wall"
  | "search-limit"
  | "short-row"
  | "size-mismatch"
  | "split-grid"
  | "too-large"
  | "trailing-text"
  | "uneven-spacing"
  | "unfinished-walk"
  | "unknown-family"
  | "unknown-letter"
  | "unreachable-cell"
  | "walk-over"
  | (string & {});

/**
 * The only error that the grid packages throw on purpose: bad text or a bad argument.
 *
 * A failed walk, a tie and an impossible coloring are results, not errors.
 *
 * @example
 * ```js
 * const place = { line: 4, column: 3 };
 * const error = new GridError("short-row", "found 2 cells", place);
 * error.message; // => "line 4, column 3: found 2 cells"
 * ```
 */
export class GridError extends Error {
  /** Always `"GridError"`. */
  override readonly name = "GridError";
  /** A stable name for the cause, such as `short-row`. Later releases may add codes. */
  declare readonly code: GridErrorCode;
  /** The line of the fault, counted from 1, where text was read. */
  declare readonly line: number | undefined;
  /** The column of the fault, in characters counted from 1, where text was read. */
  declare readonly column: number | undefined;
  /** The cell at fault, counted from 0, if the error is about one. For `off-grid` it is outside. */
  declare readonly position: Position | undefined;

  /**
   * Puts the line and column of `place`, if it has them, in front of `message`.
   *
   * @param code The name of the cause, such as `short-row`. It may be one of your own.
   * @param message What was found and what was expected, without the line and column.
   * @param place Where the fault is. Without it, the error has no line, column or position.
   */
  constructor(
    code: GridErrorCode,
    message: string,
    place?: {
      /** The line of the text, counted from 1. Without it, the message is kept as it is. */
      readonly line?: number;
      /** The column in that line, counted from 1. Without it, the message names only the line. */
      readonly column?: number;
      /** The cell at fault, counted from 0. Without it, the error names no cell. */
      readonly position?: Position;
    },
  ) {
    const { line, column, position } = place ?? {};
    const where = column === undefined ? `line ${line}` : `line ${line}, column ${column}`;
    super(line === undefined ? message : `${where}: ${message}`);
    Object.assign(this, { code, line, column, position });
  }
}

/**
 * Tells whether a value is a {@link GridError}. Unlike `instanceof`, it also recognizes one from
 * another copy of the package, as when a program loads both the ESM and the CJS build.
 *
 * Takes any value and O(1) time, and never throws.
 *
 * @param value Anything, such as what a `catch` caught.
 * @example
 * ```js
 * let fault;
 * try {
 *   parseGrid("AB\nA?", { alphabet: "AB" });
 * } catch (error) {
 *   if (!isGridError(error)) throw error;
 *   fault = error;
 * }
 * [fault.code, fault.line, fault.column]; // => ["unknown-letter", 2, 2]
 * ```
 */
export function isGridError(value: unknown): value is GridError {
  const error = value as Partial<GridError> | null | undefined;
  return error?.name === "GridError" && typeof error.code === "string";
}
