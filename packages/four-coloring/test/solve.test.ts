import { cellAt, createGrid, toRows } from "@grid/grid-io";
import { describe, expect, it } from "vitest";
import { faultOf, seededRandom, unaligned } from "../../../test/support/text";
import { findViolations, generateColoring, recolor, solveColoring } from "../src";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function randomGrid(random, rows, cols, colors) {
  return { rows, cols, cells: Uint8Array.from({ length: rows * cols }, () => 65 + random(colors)) };
}

/** The first answer in dictionary order, or nothing. */
function backtrack({ cols, cells }, colors, answer = []) {
  const at = answer.length;
  if (at === cells.length) return Uint8Array.from(answer);
  for (let letter = 65; letter < 65 + colors; letter++) {
    if (
      letter === cells[at] ||
      (at % cols > 0 && letter === answer[at - 1]) ||
      letter === answer[at - cols]
    )
      continue;
    const found = backtrack({ cols, cells }, colors, [...answer, letter]);
    if (found) return found;
  }
  return undefined;
}

/** Checks a proof from the rules alone. */
function expectSoundProof(grid, colors, proof) {
  const optionsAt = (position) =>
    [...LETTERS.slice(0, colors)].filter((letter) => letter !== cellAt(grid, position));
  const distance = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
  const key = ({ row, col }) => `${row} ${col}`;
  expect(proof.branches.map((branch) => branch.color)).toEqual(optionsAt(proof.position));
  for (const { color, steps, clash } of proof.branches) {
    expect(steps[0]).toEqual({ position: proof.position, color, cause: null });
    const known = new Map([[key(proof.position), color]]);
    for (const step of steps.slice(1)) {
      if (step.cause)
        expect([distance(step.cause, step.position), known.has(key(step.cause))]).toEqual([
          1,
          true,
        ]);
      const ruledOut = step.cause && known.get(key(step.cause));
      expect(optionsAt(step.position).filter((letter) => letter !== ruledOut)).toEqual([
        step.color,
      ]);
      known.set(key(step.position), step.color);
    }
    expect([distance(clash, steps.at(-1).position), known.get(key(clash))]).toEqual([
      1,
      steps.at(-1).color,
    ]);
  }
}

describe("recolor", () => {
  it("equals the naive methods on every shape up to 14 x 14, in unaligned views", () => {
    const random = seededRandom(1);
    for (let run = 0; run < 14 * 14 * 12; run++) {
      const grid = unaligned(
        randomGrid(random, 1 + (run % 14), 1 + (Math.floor(run / 14) % 14), 4),
      );
      const smallest = recolor(grid);
      const checkerboard = recolor(grid, { method: "checkerboard" });
      const byCell = grid.cells.map((old, at) => {
        const wanted = (Math.floor(at / grid.cols) + (at % grid.cols)) % 2 ? 67 : 65;
        return old === wanted ? wanted + 1 : wanted;
      });
      expect(String(smallest.cells)).toBe(String(backtrack(grid, 4)));
      expect(String(checkerboard.cells)).toBe(String(byCell));
      expect([...findViolations(grid, smallest), ...findViolations(grid, checkerboard)]).toEqual(
        [],
      );
    }
  });

  it.each(["smallest", "checkerboard"])("%s rejects every other byte in every place", (method) => {
    for (let byte = 0; byte < 256; byte++) {
      for (let at = 0; at < 10; at++) {
        const grid = createGrid(["ABCDA", "DCBAD"]);
        grid.cells[at] = byte;
        expect(faultOf(() => recolor(grid, { method }))).toBe(
          byte >= 65 && byte <= 68 ? "no error" : "unknown-letter",
        );
      }
    }
  });

  it("rejects an unknown method", () => {
    expect(faultOf(() => recolor(createGrid(["A"]), { method: "best" }))).toBe("invalid-argument");
  });
});

describe("solveColoring", () => {
  it.each([2, 3])(
    "with %i colors agrees with backtracking, and proves what is impossible",
    (colors) => {
      const random = seededRandom(colors);
      const counts = { solved: 0, impossible: 0 };
      for (let run = 0; run < 4000; run++) {
        const grid = randomGrid(random, 1 + random(2 * colors - 1), 1 + random(2 * colors), colors);
        const result = solveColoring(grid, { colors });
        expect(result.status).toBe(backtrack(grid, colors) ? "solved" : "impossible");
        if (result.status === "solved")
          expect(findViolations(grid, result.grid, { colors })).toEqual([]);
        else expectSoundProof(grid, colors, result.proof);
        counts[result.status]++;
      }
      expect(Math.min(counts.solved, counts.impossible)).toBeGreaterThan(400);
    },
  );

  it("is right where chains run long", () => {
    const random = seededRandom(4);
    const statuses = new Set();
    for (let run = 0; run < 400; run++) {
      const grid = randomGrid(random, 10 + random(40), 10 + random(40), 1);
      for (let specks = random(60); specks > 0; specks--)
        grid.cells[random(grid.cells.length)] = 66 + random(2);
      const result = solveColoring(grid, { colors: 3 });
      if (result.status === "solved")
        expect(findViolations(grid, result.grid, { colors: 3 })).toEqual([]);
      else expectSoundProof(grid, 3, result.proof);
      statuses.add(result.status);
    }
    expect(statuses.size).toBe(2);
  });

  it.each([..."ABC"])("solves 500 x 500 of %s with three colors", (letter) => {
    const grid = createGrid(Array(500).fill(letter.repeat(500)));
    expect(findViolations(grid, solveColoring(grid, { colors: 3 }).grid, { colors: 3 })).toEqual(
      [],
    );
  });

  it("proves a large grid impossible", () => {
    const grid = generateColoring({ rows: 300, cols: 300, seed: 1, family: "impossible" });
    expectSoundProof(grid, 3, solveColoring(grid, { colors: 3 }).proof);
  });

  it("gives the smallest answer with 4 to 26 colors", () => {
    const random = seededRandom(5);
    for (let run = 0; run < 2000; run++) {
      const colors = 4 + (run % 23);
      const grid = randomGrid(random, 1 + random(6), 1 + random(6), colors);
      expect(solveColoring(grid, { colors }).grid.cells).toEqual(backtrack(grid, colors));
    }
  });

  it.each([
    [3, "unknown-letter"],
    [1, "invalid-argument"],
    [27, "invalid-argument"],
  ])("rejects ABCD with %i colors", (colors, code) => {
    expect(faultOf(() => solveColoring(createGrid(["ABCD"]), { colors }))).toBe(code);
  });

  it("leaves its input alone", () => {
    const grid = createGrid(["AB", "BA"]);
    for (const colors of [2, 3, 4, 5]) solveColoring(grid, { colors });
    expect(toRows(grid)).toEqual(["AB", "BA"]);
  });
});

describe("findViolations", () => {
  const before = createGrid(["AA", "AB"]);

  it("names each cell and rule once", () => {
    expect(findViolations(before, createGrid(["BB", "eB"]))).toEqual([
      { kind: "same-as-neighbor", position: { row: 0, col: 0 }, neighbor: { row: 0, col: 1 } },
      { kind: "same-as-neighbor", position: { row: 0, col: 1 }, neighbor: { row: 1, col: 1 } },
      { kind: "outside-palette", position: { row: 1, col: 0 } },
      { kind: "unchanged", position: { row: 1, col: 1 } },
    ]);
  });

  it("stops at a limit, and rejects another size", () => {
    expect(findViolations(before, before, { limit: 2 })).toHaveLength(2);
    expect(faultOf(() => findViolations(before, createGrid(["BCDA"])))).toBe("size-mismatch");
  });
});
