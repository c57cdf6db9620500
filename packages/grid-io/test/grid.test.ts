import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { faultOf, positionOfFault } from "../../../test/support/text";
import {
  cellAt,
  createGrid,
  findCells,
  formatGrid,
  GridError,
  isGridError,
  parseGrid,
  toRows,
  withCell,
} from "../src";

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
  ["two letters to find", () => findCells(grid, "AB"), "invalid-argument"],
  ["a code to put", () => withCell(grid, { row: 0, col: 0 }, 65), "invalid-argument"],
  ["a change off the grid", () => withCell(grid, { row: 2, col: 0 }, "A"), "off-grid"],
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

it("lists the cells with a letter, as often as it is asked", () => {
  const found = findCells(createGrid(["BAB", "AAB"]), "B");
  const expected = [
    { row: 0, col: 0 },
    { row: 0, col: 2 },
    { row: 1, col: 2 },
  ];
  expect([[...found], [...found], [...findCells(grid, "Z")]]).toEqual([expected, expected, []]);
});

it("changes one cell of a copy, even if the cells are a Node buffer", () => {
  const before = { ...grid, cells: Buffer.from("ABCD"), name: "kept" };
  const after = withCell(before, { row: 0, col: 1 }, "#");
  expect([toRows(before), toRows(after), after.name]).toEqual([["AB", "CD"], ["A#", "CD"], "kept"]);
});

it("quotes a bad position as it was given", () => {
  const position = { row: -1, col: 0 };
  expect(() => cellAt(grid, position)).toThrow("{ row: -1, col: 0 }");
  expect(positionOfFault(() => cellAt(grid, position))).toEqual(position);
  expect(positionOfFault(() => createGrid(["AB", "CŁ"]))).toEqual({ row: 1, col: 1 });
  expect(positionOfFault(() => createGrid(["AB", "C"]))).toEqual({ row: 1, col: 1 });
});
