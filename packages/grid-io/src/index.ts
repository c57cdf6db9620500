/**
 * Grids on typed arrays, a tolerant reader, and the errors and pictures that all problems share.
 *
 * @module grid-io
 */
export { GridError, type GridErrorCode, isGridError } from "./errors";
export { cellAt, findCells, withCell } from "./cells";
export { createGrid, formatGrid, toRows } from "./grid";
export { parseGrid } from "./parse-grid";
export type { Direction, Grid, ParseOptions, Position } from "./types";
export type { Picture } from "./picture";
