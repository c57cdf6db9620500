import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { faultOf } from "../../../test/support/text";
import { cellAt, createGrid, formatGrid, GridError, isGridError, parseGrid, toRows } from "../src";

const grid = createGrid(["AB", "CD"]);

it.each([
  ["no rows", () => createGrid([]), "invalid-argument"],
  ["empty rows", () => createGrid([""]), "invalid-argument"],
  ["rows that are no array", () => createGrid("AB"), "invalid-argument"],
  ["a short row", () => createGrid(["AB", "C"]), "short-row"],
  ["a long row", () => createGrid(["A", "BC"]), "long-row"],
  ["a foreign letter", () => createGrid(["AŁ"]), "unknown-letter"],
  ["a cell off the grid", () => cellAt(grid, { row: 0, col: 2 }), "off-grid"],
  ["a fractional cell", () => cellAt(grid, { row: 0.5, col: 0 }), "invalid-argument"],
  ["too few cells", () => formatGrid({ ...grid, rows: 3 }), "invalid-argument"],
  ["cells in a plain array", () => toRows({ ...grid, cells: [1, 2, 3, 4] }), "invalid-argument"],
  ["a size that is no number", () => toRows({ ...grid, rows: 2n }), "invalid-argument"],
  ["no grid", () => toRows(null), "invalid-argument"],
  ["no alphabet", () => parseGrid("A", {}), "invalid-argument"],
  ["a separator in the alphabet", () => parseGrid("A", { alphabet: "A," }), "invalid-argument"],
  ["a number as input", () => parseGrid(5, { alphabet: "A" }), "invalid-argument"],
])("rejects %s", (_, action, code) => {
  expect(faultOf(action)).toBe(code);
});

it("takes bytes from another realm", () => {
  const bytes = runInNewContext("Uint8Array.of(65, 66)");
  expect(toRows(parseGrid(bytes, { alphabet: "AB" }))).toEqual(["AB"]);
});

it("recognizes an error from the CJS copy", () => {
  const cjs = createRequire(import.meta.url)("../dist/index.cjs");
  const error = new cjs.GridError("no-goal", "text");
  expect(error).not.toBeInstanceOf(GridError);
  expect(isGridError(error)).toBe(true);
  expect([null, undefined, "GridError", new Error("x")].some(isGridError)).toBe(false);
});
