import { createGrid, toRows } from "@grid/grid-io";
import { describe, expect, it } from "vitest";
import { faultOf, fingerprint, SAVED_FORMS, seededRandom } from "../../../test/support/text";
import { drawPlan, fillColoring, findPlanViolations, formatColoring, parsePlan } from "../src";
import {
  A,
  canFill,
  DOT,
  fits,
  HOLE,
  isFilling,
  keeping,
  neighborsOf,
  roomyPlan,
  spreadOf,
} from "./plans";

/** One group of free cells, whose fixed neighbors repeat a letter only where they must. */
function hemmedPlan(random, group) {
  const plan = { rows: 7, cols: 7, cells: new Uint8Array(49).fill(HOLE) };
  for (const at of group) plan.cells[at] = DOT;
  for (const at of group.flatMap((cell) => neighborsOf(plan, cell))) {
    if (plan.cells[at] !== HOLE) continue;
    const legal = [A, A + 1, A + 2, A + 3].filter((letter) => fits(plan, at, letter));
    const touched = neighborsOf(plan, at).filter((cell) => plan.cells[cell] === DOT);
    const tight = legal.filter((letter) => touched.every((cell) => fits(plan, cell, letter)));
    const choices = tight.length > 0 ? tight : legal;
    if (choices.length > 0) plan.cells[at] = choices[random(choices.length)];
  }
  return plan;
}

function growGroup(random, group, size) {
  while (group.length < size) {
    const at = group[random(group.length)] + [-7, -1, 1, 7][random(4)];
    if (at > 7 && at < 41 && at % 7 > 0 && at % 7 < 6 && !group.includes(at)) group.push(at);
  }
  return group;
}

describe("fillColoring", () => {
  it("agrees with backtracking on hemmed-in plans, and blames no cell too many", () => {
    const random = seededRandom(1);
    const starts = [[24], [24], [24], [16, 17, 23, 24], [16, 17, 18, 23, 25, 30, 31, 32]];
    const counts = { solved: 0, impossible: 0 };
    for (let run = 0; run < 4000; run++) {
      const start = starts[run % starts.length];
      const plan = hemmedPlan(random, growGroup(random, [...start], start.length + random(6)));
      const result = fillColoring(plan, { seed: run % 2 ? run : undefined });
      counts[result.status]++;
      if (result.status === "solved") {
        expect(isFilling(plan, result.grid), formatColoring(plan)).toBe(true);
        continue;
      }
      const blamed = result.blame.map(({ row, col }) => row * 7 + col);
      const only = (kept) => keeping(plan, kept);
      expect(result.blame).toContainEqual(result.position);
      expect(canFill(only(blamed)), formatColoring(plan)).toBe(false);
      const spared = blamed[random(blamed.length)];
      expect(canFill(only(blamed.filter((at) => at !== spared)))).toBe(true);
    }
    expect(Math.min(counts.solved, counts.impossible)).toBeGreaterThan(400);
  });

  it("agrees with backtracking on any small plan, and leaves it alone", () => {
    const random = seededRandom(2);
    for (let run = 0; run < 2000; run++) {
      const [rows, cols] = [1 + random(4), 1 + random(4)];
      const text = Array.from({ length: rows }, () =>
        Array.from({ length: cols }, () => "ABCD#...."[random(9)]).join(""),
      );
      const plan = createGrid(text);
      const { grid } = fillColoring(plan, { seed: run % 2 ? run : undefined });
      expect(grid ? isFilling(plan, grid) : !canFill(plan), String(text)).toBe(true);
      expect(toRows(plan)).toEqual(text);
    }
  });

  it("names the cells to blame", () => {
    expect(fillColoring(parsePlan(".B\n#B"), { colors: 9 })).toEqual({
      status: "impossible",
      position: { row: 0, col: 1 },
      blame: [0, 1].map((row) => ({ row, col: 1 })),
      message: "The neighbors at row 1, column 2 and row 2, column 2 are both fixed as B.",
    });
    const hemmed = parsePlan(".A.\nB.C\n.D.");
    expect(fillColoring(hemmed).message).toMatch(/for row 2, column 2: .* A at row 1, column 2; B/);
    expect(fillColoring(hemmed, { colors: 5 }).status).toBe("solved");
  });

  it("follows a corridor of 100,000 forced cells", () => {
    const corridor = (end) =>
      createGrid([`#${"AB".repeat(5e4)}#`, `C${".".repeat(1e5)}${end}`, `#${"BA".repeat(5e4)}#`]);
    expect(fillColoring(corridor("D")).status).toBe("solved");
    const { blame, message } = fillColoring(corridor("C"));
    expect([blame.length, message.endsWith("and 199990 more.")]).toEqual([300_002, true]);
  });

  it("refuses bad arguments", () => {
    const plan = createGrid(["E."]);
    expect(faultOf(() => fillColoring(plan))).toBe("unknown-letter");
    for (const options of [
      { colors: 1 },
      { colors: 27 },
      { colors: "5" },
      { seed: -1 },
      { seed: 0.5 },
      null,
    ]) {
      expect(faultOf(() => fillColoring(plan, options))).toBe("invalid-argument");
    }
  });
});

describe("with a seed", () => {
  it("uses 4 to 26 letters equally, in a classroom or a hall", () => {
    for (let colors = 4; colors <= 26; colors++) {
      for (const plan of [roomyPlan(6, colors, 10, colors), roomyPlan(60, colors, 30)]) {
        const { grid } = fillColoring(plan, { colors, seed: colors });
        expect(isFilling(plan, grid, colors)).toBe(true);
        expect(spreadOf(grid, colors)).toBeLessThanOrEqual(2);
      }
    }
  });

  it.each([4, 5, 8, 26])("shows no grain and no period with %i colors", (colors) => {
    const side = 300;
    for (const share of [0, 10]) {
      const plan = roomyPlan(side, colors, share);
      const { cells } = fillColoring(plan, { colors, seed: 7 }).grid;
      const matchesAt = (down, across) => {
        let [pairs, matches] = [0, 0];
        for (let at = 0, to = down * side + across; to < cells.length; at++, to++) {
          if (plan.cells[at] !== DOT || plan.cells[to] !== DOT) continue;
          pairs++;
          if (cells[at] === cells[to]) matches++;
        }
        return matches / pairs;
      };
      // The rule itself ties close cells together, but equally in every direction.
      for (const [down, across] of [
        [1, 1],
        [0, 2],
        [1, 2],
        [2, 2],
      ]) {
        expect(Math.abs(matchesAt(down, across) - matchesAt(across, -down))).toBeLessThan(0.012);
      }
      for (let far = 8; far <= 32; far++) {
        for (const rate of [matchesAt(0, far), matchesAt(far, 0), matchesAt(far, far)])
          expect(Math.abs(rate - 1 / colors)).toBeLessThan(0.012);
      }
    }
  });

  it("gives each cell each letter about as often, over neighboring seeds", () => {
    const plan = parsePlan("....\n.#..\n....");
    const uses = Array.from({ length: 12 }, () => [0, 0, 0, 0]);
    for (let seed = 0; seed < 1000; seed++) {
      fillColoring(plan, { seed }).grid.cells.forEach((cell, at) => uses[at][cell - A]++);
    }
    const gaps = uses.flatMap((counts, at) => (at === 5 ? [] : counts.map((n) => (n - 250) ** 2)));
    expect(Math.sqrt(Math.max(...gaps))).toBeLessThan(55);
  });

  it("gives the same grids in every release", () => {
    const random = seededRandom(3);
    const plans = Array.from({ length: 300 }, () =>
      hemmedPlan(random, growGroup(random, [24], 1 + random(10))),
    );
    const fill = (plan, colors, seed) => {
      const { grid } = fillColoring(plan, { colors, seed });
      return grid ? formatColoring(grid) : "impossible";
    };
    expect([
      fill(parsePlan("A....\n..#..\n....D"), 4, 0),
      ...[4, 5, 26].map((colors) =>
        fingerprint(fill(roomyPlan(40, colors, 20), colors, 2 ** 32 - 1)),
      ),
      fingerprint(plans.map((plan, seed) => fill(plan, 4, seed)).join()),
    ]).toMatchInlineSnapshot(`
      [
        "ADACD
      CB#BA
      BDCAD
      ",
        "05515238e4700e2f",
        "eb190b1e96a8dee4",
        "2fc06822e71249ec",
        "98b899f254c8916e",
      ]
    `);
  });
});

describe("plans", () => {
  const CLEAN = "2 3\n#A.\n..D\n";

  it.each(Object.entries(SAVED_FORMS))("are read with %s", (_, save) => {
    expect(formatColoring(parsePlan(save(CLEAN)), { header: true })).toBe(CLEAN);
  });

  it.each(["A..\n. .", "A  \n...", "A,.,.\n.,,.", "A\t\t.\n.\t.\t.", "A . .\n.   ."])(
    "ask for a dot in place of the blank in %j",
    (text) =>
      expect(() => parsePlan(text)).toThrow(/^line \d.*a blank is not a cell, so write "\."/),
  );

  it("are drawn with their faults or the cells to blame", () => {
    const plan = parsePlan("A.#");
    expect(drawPlan(plan).toText()).toMatch(/1 +A \. #\n[^]*1 +A B #\n/);
    expect(drawPlan(plan, { after: parsePlan("AA.") }).toText()).toMatch(/1 +A= +A +!\.\n/);
    expect(drawPlan(parsePlan("AAB.")).toText()).toMatch(/1 +!A= *!A +B +\.\n/);
  });

  it("are checked cell by cell", () => {
    const plan = createGrid(["A##..", "....."]);
    const found = findPlanViolations(plan, createGrid(["B#C..", "#EAAB"]));
    expect(found.map(({ kind, position }) => `${kind} ${position.row} ${position.col}`)).toEqual([
      "changed 0 0",
      "changed 0 2",
      "unfilled 0 3",
      "unfilled 0 4",
      "outside-palette 1 0",
      "outside-palette 1 1",
      "same-as-neighbor 1 2",
    ]);
    expect(findPlanViolations(plan, fillColoring(plan).grid)).toEqual([]);
    expect(faultOf(() => findPlanViolations(plan, createGrid(["A"])))).toBe("size-mismatch");
  });
});
