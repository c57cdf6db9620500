import { expect, it } from "vitest";
import { faultOf, fingerprint } from "../../../test/support/text";
import { formatColoring, generateColoring, parseColoring, solveColoring } from "../src";

const FAMILIES = ["random", "one-letter", "thin", "solvable", "impossible"];

it.each(FAMILIES)("%s is a valid contest input", (family) => {
  const grid = generateColoring({ rows: 500, cols: 500, seed: 1, family, colors: 3 });
  expect(
    parseColoring(formatColoring(grid, { header: true }), { strict: true, colors: 3 }).cells.length,
  ).toBe(grid.cells.length);
  expect(Math.min(grid.rows, grid.cols) <= 2).toBe(family === "thin");
});

it.each([2, 3])("keeps its word on what can be solved with %i colors", (colors) => {
  for (let seed = 0; seed < 500; seed++) {
    const sides = [2 + (seed % 7), 3 + (seed % 5)];
    const [rows, cols] = seed % 2 ? sides : sides.reverse();
    const status = (family) =>
      solveColoring(generateColoring({ rows, cols, seed, family, colors }), { colors }).status;
    expect([status("solvable"), status("impossible")]).toEqual(["solved", "impossible"]);
  }
});

it.each([
  [{ family: "impossible", colors: 4 }, "invalid-argument"],
  [{ family: "impossible", rows: 1 }, "invalid-argument"],
  [{ family: "nope" }, "unknown-family"],
  [{ seed: -1 }, "invalid-argument"],
  [{ rows: 90_000, cols: 90_000 }, "too-large"],
])("refuses %j", (options, code) => {
  expect(faultOf(() => generateColoring({ rows: 5, cols: 5, seed: 1, ...options }))).toBe(code);
});

// Seeded output is promised for good. If this fails, fix the generator, never the snapshot.
it("keeps its seeded output", () => {
  const sample = (family) =>
    [
      [2, 3, 0, 2],
      [12, 7, 1, 3],
      [100, 100, 2 ** 32 - 1],
    ].map(([rows, cols, seed, colors]) =>
      formatColoring(generateColoring({ rows, cols, seed, family, colors })),
    );
  expect(
    [undefined, ...FAMILIES].map((family) => `${family} ${fingerprint(sample(family).join())}`),
  ).toMatchInlineSnapshot(`
    [
      "undefined df43ece33589b99e",
      "random df43ece33589b99e",
      "one-letter f66a78a901598721",
      "thin afff4262f57bc1ef",
      "solvable 93e7faaa950cbde4",
      "impossible 7bdaef5748f65f84",
    ]
  `);
});
