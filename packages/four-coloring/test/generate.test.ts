import { expect, it } from "vitest";
import { faultOf, fingerprint } from "../../../test/support/text";
import { formatColoring, generateColoring, parseColoring, solveColoring } from "../src";

const CHAINS = ["late-clash", "double-clash", "doomed-chains"];
const FAMILIES = ["random", "one-letter", "thin", "solvable", "impossible", ...CHAINS];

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

it.each(CHAINS)("%s keeps its word on what can be solved, at every small size", (family) => {
  const isImpossible = family === "double-clash";
  for (let seed = 0; seed < 4 * 16 * 16; seed++) {
    const [rows, cols] = [1 + ((seed >> 2) % 16), 1 + (seed >> 6)];
    if (isImpossible && (rows === 1 || cols === 1 || rows + cols === 4)) continue;
    const grid = generateColoring({ rows, cols, seed: 7 * seed, family });
    expect(solveColoring(grid, { colors: 3 }).status).toBe(isImpossible ? "impossible" : "solved");
  }
});

it.each(CHAINS)("%s comes every way in 48 seeds in a row", (family) => {
  const grids = Array.from({ length: 48 }, (_, turn) =>
    generateColoring({ rows: 11, cols: 14, seed: 5 + turn, family }),
  );
  expect(new Set(grids.map((grid) => formatColoring(grid))).size).toBe(48);
});

it("leaves no short proof that a double clash is impossible", () => {
  const grid = generateColoring({ rows: 60, cols: 60, seed: 1, family: "double-clash" });
  const { branches } = solveColoring(grid, { colors: 3 }).proof;
  expect(branches[0].steps.length + branches[1].steps.length).toBeGreaterThan(0.6 * 60 * 60);
});

it.each([
  [{ family: "late-clash", colors: 4 }, "invalid-argument"],
  [{ family: "doomed-chains", colors: 2 }, "invalid-argument"],
  [{ family: "double-clash", rows: 2, cols: 2 }, "invalid-argument"],
  [{ family: "double-clash", cols: 1 }, "invalid-argument"],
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
      formatColoring(
        generateColoring({
          rows,
          cols,
          seed,
          family,
          colors: CHAINS.includes(family) ? undefined : colors,
        }),
      ),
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
      "late-clash 66829455ea563a69",
      "double-clash f5e635da6306beb1",
      "doomed-chains 12bc7bfe69fe6ee2",
    ]
  `);
});
