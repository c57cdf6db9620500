import { readFileSync } from "node:fs";
import { generateColoring } from "@grid/four-coloring";
import { COLORING_FAMILIES } from "@grid/four-coloring/internal";
import { MATCH_FAMILIES } from "@grid/gamejam-sim/internal";
import { MAZE_FAMILIES } from "@grid/maze-strategy/internal";
import { describe, expect, it } from "vitest";
import { PROGRAMS } from "./programs";
import { findFailure, judgingOf, launchOf, sideOf } from "./programs/judging";
import { FIRST_LETTERS, propagate, SCANS } from "./programs/three-colors";

const seedOf = ({ name }) => Number(name.split(" ").at(-1));

/** The default suite, with each case made only once. */
function defaultSuite(variant) {
  return judgingOf(variant)
    .suite(1)
    .map(({ name, create }) => {
      let input;
      return { name, create: () => (input ??= create()) };
    });
}

/**
 * The cases that are there to catch a mistake. Trying only those shows that they do, and is
 * quicker. Any other mistake meets the whole suite.
 */
const CAUGHT_BY = [
  [/^gives-up-after-9850|^stops-after-6000/, /^staircase/],
  [
    /^loses-a-|^misses-a-goal|^table-one-cell|^stride-one-short|^leaves-out-row|^queue-too|^reads-eight/,
    /^corners/,
  ],
  [/^gives-up-after-1000/, /^corridor/],
  [/^looks-ten-cells/, /^pillars/],
  [/^axis-of-the-last-parent/, /^rubble/],
  [/^caps-/, /^full-tour/],
  [/^looks-\d+-cells|^recurses-100000/, /^late-clash/],
  [/^trusts-small-windows/, /^double-clash/],
  [/^copies-the-grid/, /^doomed-chains/],
];

describe.each([
  ["maze", 100, MAZE_FAMILIES],
  ["gamejam", 200, MATCH_FAMILIES],
  ["coloring", 500, ["random", "one-letter", "thin", "solvable"]],
  ["coloring-3", 500, COLORING_FAMILIES],
])("the %s suite", (variant, largest, families) => {
  const suite = defaultSuite(variant);
  const { right, wrong } = PROGRAMS[variant];

  it(`holds only valid inputs, and reaches side ${largest} in every family`, () => {
    const { format } = judgingOf(variant);
    const full = suite.filter(({ create }) => sideOf(variant, format(create())) === largest);
    expect(new Set(full.map(({ name }) => name.split(" ")[0]))).toEqual(new Set(families));
  });

  it("accepts a solution unlike ours, on every ninth case", async () => {
    const sample = suite.filter((_, at) => at % 9 === 0);
    expect(await findFailure(variant, Object.values(right)[0], sample)).toBeUndefined();
  });

  // A search that goes wrong only at full size takes a second or more, so the slow tests try those.
  const mistakes = Object.keys(wrong).filter(
    (name) =>
      !/, (rows|columns) from (?!top-left)|, columns|^quadratic|^looks-150000|^trail-too|^components-in|^undoes-65536/.test(
        name,
      ),
  );
  it.each(mistakes)("catches %s", async (name) => {
    const [, only = /./] = CAUGHT_BY.find(([mistake]) => mistake.test(name)) ?? [];
    const cases = suite.filter((testCase) => only.test(testCase.name));
    const found = await findFailure(variant, wrong[name], cases);
    expect(found?.failure.verdict).toMatch(/^(WA|RE|ILE)$/);
    // Only a program that is meant to be slow may be stopped by its count of work.
    expect(found.failure.message.includes("too long")).toBe(/^copies/.test(name));
  });
});

it("starts from all four corners of a 100 x 100 maze", async () => {
  const launch = launchOf(PROGRAMS.maze.right.checkerboard);
  const starts = new Set();
  const spy = (input) => {
    if (input.start) starts.add(`${input.start.row + 1},${input.start.col + 1}`);
    return launch(input);
  };
  for (const { name, create } of defaultSuite("maze")) {
    if (name.startsWith("corners 100"))
      await judgingOf("maze").test(create(), spy, { seed: 1, isShrinking: false });
  }
  expect([...starts]).toEqual(expect.arrayContaining(["1,1", "1,100", "100,1", "100,100"]));
});

describe("three colors, whatever the scan, the first letters and the search", () => {
  const SIDE = 30;
  /** The suite's full-size cases of a family, drawn smaller. */
  const miniatures = (family) =>
    judgingOf("coloring-3")
      .suite(5)
      .filter(({ name }) => name.startsWith(`${family} 500 x 500`))
      .map((testCase) =>
        generateColoring({ rows: SIDE, cols: SIDE, seed: seedOf(testCase), family }),
      )
      .map((grid) => ({ ...grid, before: Int8Array.from(grid.cells, (cell) => cell - 65) }));
  const searches = [{ isDepthFirst: false }, { sides: "DRUL" }, { sides: "RDLU" }];
  const solvers = SCANS.flatMap((scan) =>
    FIRST_LETTERS.flatMap((firstLetters) =>
      searches.map((search) => ({ scan, firstLetters, ...search })),
    ),
  );

  it("costs plain propagation work that grows with the square of the cells", () => {
    const grids = miniatures("doomed-chains");
    // At 500 x 500 this share is over a billion visits, which is several seconds of C++.
    const tooMuch = SIDE ** 4 / 50;
    const isSlow = (solver) =>
      grids.some((grid) => propagate(grid, { ...solver, firstLimit: Infinity }).work > tooMuch);
    expect(solvers.filter((solver) => !isSlow(solver))).toEqual([]);
    expect(Math.max(...grids.map((grid) => propagate(grid, {}).work))).toBeLessThan(10 * SIDE ** 2);
  });

  it("misleads a search that looks through more than half the grid", () => {
    const grids = miniatures("late-clash");
    const isMisled = (solver) =>
      grids.some((grid) => !propagate(grid, { ...solver, lookahead: 0.6 * SIDE ** 2 }).after);
    expect(solvers.filter((solver) => !isMisled(solver))).toEqual([]);
    expect(grids.every((grid) => propagate(grid, {}).after)).toBe(true);
  });
});

it.each([
  ["maze-strategy", MAZE_FAMILIES],
  ["gamejam-sim", MATCH_FAMILIES],
  ["four-coloring", COLORING_FAMILIES],
])(
  "finds every family of %s in its generator's table and in its option's type",
  (folder, families) => {
    const source = readFileSync(`${import.meta.dirname}/../../${folder}/src/generate.ts`, "utf8");
    const namesIn = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
    expect(namesIn(source, /^ \* \| `(.+?)`/gm)).toEqual(families);
    expect(namesIn(/readonly family\?:[^;]+/.exec(source)[0], /"(.+?)"/g)).toEqual(families);
  },
);

it.each(["maze", "gamejam", "coloring"])("%s has cases of every size", (variant) => {
  const judging = judgingOf(variant);
  const groups = judging.suite(1).map(({ create }) => judging.groupOf(create()));
  expect([...new Set(groups)].sort()).toEqual(["large", "medium", "small"]);
  expect([groups[0], groups.at(-1)]).toEqual(["small", "large"]);
});
