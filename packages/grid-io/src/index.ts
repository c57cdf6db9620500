/**
 * Reads and writes grids of letters, and holds the types and the error that all problems share.
 *
 * @module grid-io
 */
export { GridError, type GridErrorCode, isGridError } from "./errors";
export { cellAt, findCells, withCell } from "./cells";
export { createGrid, formatGrid, toRows } from "./grid";
export { parseGrid } from "./parse-grid";
export type { Direction, Grid, ParseOptions, Position } from "./types";
export type { Picture } from "./picture";
