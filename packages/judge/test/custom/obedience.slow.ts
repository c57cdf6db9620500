import { describe, expect, it } from "vitest";
import { gridsOf } from "./enumerate";
import { composeProducts, findDisobedient } from "./obedience";
import { composeStructures } from "./random-structures";
import { errorOf, inputsOf, range, rewriter, stopTheClock } from "./support";

stopTheClock();

const numbersOf = (input) => input.split("\n")[0].split(" ").map(Number);

it.each([
  ["products", composeProducts],
  ["structures", composeStructures],
])("makes, varies and shrinks only inputs that obey random shapes of %s", async (_, compose) => {
  const { broken, seen } = await findDisobedient(compose, range(3));
  expect(broken).toEqual([]);
  expect(seen).toBeGreaterThan(100);
});

describe("an empty list lowers no bound", () => {
  it.each([
    ["h; r <= h", 1],
    ["h; r <= h; -5 <= r", -5],
    ["h; r <= h; 3 <= r", 1],
    ["h; r <= h; 0 <= h", 0],
    ["h; r <= h; h*h <= 81", 1],
    ["h g; r <= g; g <= h", 1],
    ["h g; r <= h; g <= h; h <= g", 1],
    ["h g; r <= h; g <= 9; h + g >= 0", 1],
  ])("in %s", async (rules, least) => {
    const shape = `${rules.replace(";", " n; n lines r;")}; h <= 9; 0 <= n <= 1`;
    const empty = (await inputsOf(shape, { cases: 150 }))
      .map(numbersOf)
      .filter((numbers) => numbers.at(-1) === 0);
    expect(Math.min(...empty.map(([h]) => h))).toBe(least);
    const below = [...empty[0].slice(1).fill(least - 1), 0].join(" ");
    expect((await errorOf(() => rewriter(shape)(below))).code).toBe("broken-rule");
  });
});

describe("arithmetic is exact", () => {
  it("in the cases that are made", async () => {
    const inputs = await inputsOf("a b c; a,b,c <= 10^9; a*b < c*c", { cases: 100 });
    const triples = inputs.map((input) => numbersOf(input).map(BigInt));
    expect(triples.filter(([a, b, c]) => a * b >= c * c)).toEqual([]);
    expect(inputs).toContain("1000000000 999999999 1000000000\n");
  });

  it("in finding the one input that a product allows", async () => {
    const shape = "a b c; a = 10^9 - 1; b = 10^9 + 1; c <= 10^9; a*b < c*c";
    expect(await inputsOf(shape)).toEqual(["999999999 1000000001 1000000000\n"]);
  });

  it.each([
    ["a b c; a*b < c*c", "999999999 1000000001 1000000000", "1000000000 1000000000 1000000000"],
    ["a b c; a*b != c*c", "999999999 1000000001 1000000000", "1000000000 1000000000 1000000000"],
    [
      "a b; a - 9007199254740991 >= 9007199254740990 - b",
      "9007199254740991 9007199254740990",
      "9007199254740990 9007199254740990",
    ],
  ])("in reading by %s", async (shape, fitting, unfit) => {
    const rewrite = rewriter(shape);
    expect(rewrite(fitting)).toBe(`${fitting}\n`);
    expect((await errorOf(() => rewrite(unfit))).code).toBe("broken-rule");
  });
});

describe("a position falls on every symbol that its at lists", () => {
  const COUNTS = "count S = 1; count T = 1";

  it.each([".ST", "ST", "T", ".S"])("in all the inputs of a small grid, for %s", async (listed) => {
    const all = [...gridsOf(1, 3, ".ST")]
      .filter((row) => [...row.trim()].sort().join("") === ".ST")
      .flatMap((row) =>
        range(3).flatMap((col) => (listed.includes(row[col]) ? `1 ${col + 1}\n${row}` : [])),
      );
    const inputs = await inputsOf(`r c; 1 x 3 chars .ST; ${COUNTS}; at r,c is ${listed}`);
    expect(inputs.sort()).toEqual(all.sort());
  });

  it("in a grid that has only counted symbols", async () => {
    expect(await inputsOf(`r c; 1 x 2 chars .ST; ${COUNTS}; at r,c is .ST`)).toHaveLength(4);
  });

  it.each(["r c", "1 lines r c"])("in a large grid, for %s", async (position) => {
    const shape = `${position}; 40 x 40 chars .#ST; ${COUNTS}; at r,c is .ST`;
    const symbols = (await inputsOf(shape, { cases: 40 })).map((input) => {
      const [r, c] = numbersOf(input);
      return input.split("\n")[r][c - 1];
    });
    expect(new Set(symbols)).toEqual(new Set(".ST"));
  });

  it("and a border holds the counted symbols that it lists", async () => {
    expect(await inputsOf("2 x 2 chars .#E; border #E; count E = 1")).toHaveLength(4);
  });
});
