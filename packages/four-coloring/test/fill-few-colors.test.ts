import { createGrid } from "@grid/grid-io";
import { describe, expect, it } from "vitest";
import { fingerprint, seededRandom } from "../../../test/support/text";
import { fillColoring, formatColoring, parsePlan } from "../src";
import {
  A,
  canFill,
  DOT,
  fits,
  hardPlan,
  HOLE,
  isFilling,
  keeping,
  plantedPlan,
  spreadOf,
} from "./plans";

/** Fixed letters at random, none beside its like, so that only the free cells can be at fault. */
function scatteredPlan(random, { rows, cols, colors, fixed, holes = 0 }) {
  const plan = { rows, cols, cells: new Uint8Array(rows * cols).fill(DOT) };
  for (let count = 0; count < holes; count++) plan.cells[random(rows * cols)] = HOLE;
  for (let count = 0; count < fixed; count++) {
    const [at, letter] = [random(rows * cols), A + random(colors)];
    if (fits(plan, at, letter)) plan.cells[at] = letter;
  }
  return plan;
}

describe.each([2, 3])("fillColoring with %i colors", (colors) => {
  it("agrees with backtracking, and blames cells that are impossible by themselves", () => {
    const random = seededRandom(colors);
    const counts = { solved: 0, impossible: 0 };
    for (let run = 0; run < 3000; run++) {
      const [rows, cols] = [1 + random(5), 1 + random(5)];
      const fixed = random(colors === 2 ? 5 : rows * cols);
      const plan = scatteredPlan(random, { rows, cols, colors, fixed, holes: random(4) });
      const result = fillColoring(plan, { colors, seed: run % 2 ? run : undefined });
      const text = formatColoring(plan);
      counts[result.status]++;
      if (result.status === "solved") {
        expect(isFilling(plan, result.grid, colors), text).toBe(true);
        continue;
      }
      const blamed = result.blame.map(({ row, col }) => row * cols + col);
      expect(result.blame).toContainEqual(result.position);
      expect(canFill(keeping(plan, blamed), colors), text).toBe(false);
      if (colors === 2)
        expect(canFill(keeping(plan, blamed.toSpliced(random(blamed.length), 1)), 2), text).toBe(
          true,
        );
    }
    expect(Math.min(counts.solved, counts.impossible)).toBeGreaterThan(150);
  });

  it("uses the letters equally in an empty room of any size", () => {
    for (const [rows, cols] of [
      [1, 1],
      [3, 3],
      [5, 6],
      [6, 6],
      [2, 30],
      [100, 100],
    ]) {
      const plan = createGrid(Array(rows).fill(".".repeat(cols)));
      for (let seed = 0; seed < 5; seed++) {
        const { grid } = fillColoring(plan, { colors, seed });
        expect([isFilling(plan, grid, colors), spreadOf(grid, colors) <= 1]).toEqual([true, true]);
      }
    }
  });
});

it("turns the separate groups of a two-color plan so that they even out", () => {
  for (const rows of [[".#".repeat(50)], [".#.#.", "#####", "##.##", "#...#", "##.##"]]) {
    for (let seed = 0; seed < 20; seed++)
      expect(spreadOf(fillColoring(createGrid(rows), { colors: 2, seed }).grid, 2)).toBe(0);
  }
});

it("never calls a planted three-color plan impossible, however many clashes it learns from", () => {
  for (let seed = 0; seed < 100; seed++) {
    const plan = plantedPlan(30, { fixed: 10 + (seed % 20), holes: 10, seed });
    expect(isFilling(plan, fillColoring(plan, { colors: 3 }).grid, 3)).toBe(true);
  }
});

it("fills a three-color room with no holes, whatever is fixed in it", () => {
  const free = Array(99).fill(".".repeat(100));
  const row = "ABC".repeat(34).slice(0, 100);
  const rooms = [0, 50, 99].flatMap((at) => [
    free.toSpliced(at, 0, row),
    Array.from(row, (letter) => ".".repeat(at) + letter + ".".repeat(99 - at)),
  ]);
  const planted = [2, 7, 10, 30].map((fixed) => plantedPlan(100, { fixed, seed: 1 }));
  for (const [seed, plan] of [...rooms.map(createGrid), ...planted].entries())
    expect(isFilling(plan, fillColoring(plan, { colors: 3, seed }).grid, 3)).toBe(true);
});

it("fills a hall with fixed seats in three colors, evenly", () => {
  const random = seededRandom(5);
  for (let seed = 0; seed < 5; seed++) {
    const plan = scatteredPlan(random, { rows: 100, cols: 100, colors: 3, fixed: 60, holes: 99 });
    const { grid } = fillColoring(plan, { colors: 3, seed });
    expect([isFilling(plan, grid, 3), spreadOf(grid, 3) <= 1]).toEqual([true, true]);
  }
});

it("says that it does not know, when the search runs out", () => {
  expect(() => fillColoring(hardPlan(), { colors: 3 })).toThrow(
    expect.objectContaining({
      code: "search-limit",
      message: expect.stringMatching(
        /not known .*; free a cell, such as row \d+, column \d+, or add a color$/,
      ),
    }),
  );
});

it("gives the same grids for a seed in every release", () => {
  const hall = scatteredPlan(seededRandom(6), { rows: 40, cols: 40, colors: 3, fixed: 40 });
  const fill = (plan, colors) => formatColoring(fillColoring(plan, { colors, seed: 1 }).grid);
  expect([
    fill(parsePlan("A.#.#..\n..#.#.#"), 2),
    fill(parsePlan("A....\n..#..\n....C"), 3),
    fingerprint(fill(hall, 3)),
  ]).toMatchInlineSnapshot(`
    [
      "AB#A#AB
    BA#B#B#
    ",
      "ABCBC
    BA#CB
    ACABC
    ",
      "12e206ad1b08ca4b",
    ]
  `);
});
