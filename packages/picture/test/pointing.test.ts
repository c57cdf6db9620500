import fc from "fast-check";
import { expect, it } from "vitest";
import { cellsBetween } from "../src/viewer/pointing";

it("crosses from cell to cell with no gap and no detour", () => {
  const cell = fc.record({ row: fc.nat(12), col: fc.nat(12) });
  const distance = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
  const property = fc.property(cell, cell, (from, to) => {
    const way = [from, ...cellsBetween(from, to)];
    expect(way.map((one) => distance(one, to))).toEqual(way.map((_, at) => way.length - 1 - at));
    way.slice(1).forEach((one, at) => expect(distance(one, way[at])).toBe(1));
  });
  fc.assert(property, { seed: 1 });
});
