/**
 * The only error that the grid packages throw on purpose: bad text or a bad argument.
 *
 * A failed walk, a tie and an impossible coloring are results, not errors.
 *
 * @example
 * ```ts
 * const error = new GridError("short-row", "found 2 cells, expected 3", { line: 4, column: 3 });
 * error.message; // => "line 4, column 3: found 2 cells, expected 3"
 * ```
 */
export class GridError extends Error {
  /** Always `"GridError"`. */
  override readonly name = "GridError";
  /** A stable name for the cause, such as `short-row`. Later releases may add codes. */
  readonly code: string;
  /** The line of the fault, counted from 1, where text was read. */
  readonly line: number | undefined;
  /** The column of the fault, in characters counted from 1, where text was read. */
  readonly column: number | undefined;

  /** Puts `place`, if there is one, in front of `message`. */
  constructor(
    code: string,
    message: string,
    place?: { readonly line: number; readonly column: number },
  ) {
    super(place ? `line ${place.line}, column ${place.column}: ${message}` : message);
    this.code = code;
    this.line = place?.line;
    this.column = place?.column;
  }
}

/**
 * Tells whether a value is a {@link GridError}. Unlike `instanceof`, it also recognizes one from
 * another copy of the package, as when a program loads both the ESM and the CJS build.
 *
 * Takes any value and O(1) time, and never throws.
 *
 * @example
 * ```ts
 * isGridError(new GridError("no-goal", "found no G")); // => true
 * isGridError(new Error("something else")); // => false
 * ```
 */
export function isGridError(value: unknown): value is GridError {
  const error = value as Partial<GridError> | null | undefined;
  return error?.name === "GridError" && typeof error.code === "string";
}
