import { describe, expect, it } from "vitest";
import { judge } from "../../src";
import { count } from "./strict-text";
import { inputsOf, printsZero, range, stopTheClock } from "./support";

stopTheClock();

const linesOf = (input) => input.trimEnd().split("\n");
const numbersOf = (line) => line.split(" ").map(Number);
const endsOf = (numbers) => [Math.min(...numbers), Math.max(...numbers)];

describe("the cases reach", () => {
  it.each([
    [
      "n m; n x m chars .#",
      [
        [1, 30],
        [1, 30],
      ],
    ],
    [
      "n m; n x m chars .#; 3 <= n <= 70; 2 < m < 9",
      [
        [3, 70],
        [3, 8],
      ],
    ],
    [
      "n m; n x m chars .#; n >= 20; m >= 15",
      [
        [20, 40],
        [15, 30],
      ],
    ],
    [
      "n m; n x m chars .#; n*m <= 200",
      [
        [1, 200],
        [1, 200],
      ],
    ],
    [
      "n m k; n x m chars .#; n,m <= 12; k <= n*m",
      [
        [1, 12],
        [1, 12],
        [1, 144],
      ],
    ],
    [
      "n m r c; n x m chars .#; n,m <= 9; at r+1,c is .",
      [
        [1, 9],
        [1, 9],
        [0, 8],
        [1, 9],
      ],
    ],
    [
      "a b c d; b >= 0; c >= 70; d >= -5",
      [
        [1, 100],
        [0, 100],
        [70, 140],
        [-5, 100],
      ],
    ],
    [
      "a b; -10^9 <= a <= 1e9; b <= 9007199254740991",
      [
        [-1e9, 1e9],
        [1, 2 ** 53 - 1],
      ],
    ],
    [
      "a b; a <= b <= 10^6",
      [
        [1, 1e6],
        [1, 1e6],
      ],
    ],
    [
      "a b; a + b <= 10^6",
      [
        [1, 999_999],
        [1, 999_999],
      ],
    ],
    [
      "a b c; a + b + c <= 10^6",
      [
        [1, 999_998],
        [1, 999_998],
        [1, 999_998],
      ],
    ],
    [
      "n k; n <= 500; n <= k",
      [
        [1, 500],
        [1, 800],
      ],
    ],
    ["q; q lines a", [[1, 100]]],
    ["q; q lines a; 0 <= q <= 300", [[0, 300]]],
    ["t cases; a", [[1, 100]]],
    ["t cases; n; n x n chars .#; t <= 7", [[1, 7]]],
    ["t cases; n m; n x m chars .#AB; border #; count A = 1; count B = 1; n,m <= 6", [[1, 100]]],
    ["t cases; n; a b c d; n x n chars .#; at a,b is .; at c,d is #; n <= 3", [[1, 100]]],
  ])("both ends of each number in the first line of %s", async (shape, ends) => {
    const heads = (await inputsOf(shape, { cases: 100 })).map((input) =>
      numbersOf(linesOf(input)[0]),
    );
    expect(ends.map((_, at) => endsOf(heads.map((head) => head[at])))).toEqual(ends);
  });

  it("the largest grid, a longest row and a longest column, all of the largest value", async () => {
    const inputs = await inputsOf("n m; n x m ints -7..1000000; n <= 20; m <= 25", { cases: 100 });
    const heads = inputs.map((input) => linesOf(input)[0]);
    expect(heads).toEqual(expect.arrayContaining(["1 1", "20 1", "1 25", "20 25"]));
    for (const value of [-7, 1_000_000])
      expect(inputs).toContain(`20 25\n${`${Array(25).fill(value).join(" ")}\n`.repeat(20)}`);
  });

  it.each([
    ["2 <= count # <= 10", [2, 10]],
    ["count # <= 90", [0, 90]],
    ["count # >= 60", [60, 100]],
  ])("both ends of %s", async (rule, ends) => {
    const inputs = await inputsOf(`10 x 10 chars .#*; ${rule}`, { cases: 100 });
    expect(endsOf(inputs.map((input) => count([...input], "#")))).toEqual(ends);
  });

  it("both ends of each number in a list", async () => {
    const inputs = await inputsOf("3 lines a b c; -9 <= a <= b <= 10^9", { cases: 100 });
    const lines = inputs.flatMap(linesOf).map(numbersOf);
    expect(range(3).map((at) => endsOf(lines.map((line) => line[at])))).toEqual([
      [-9, 1e9],
      [-9, 1e9],
      [1, 100],
    ]);
  });
});

describe("the number of cases", () => {
  it("is 1,000 by default", async () => {
    const report = await judge({ shape: "a b", reference: printsZero }, printsZero);
    expect(report).toMatchObject({ verdict: "AC", passed: 1000, total: 1000 });
  });

  it.each([1, 2, 7, 50])("is %i on request, spread over all sizes", async (cases) => {
    const inputs = await inputsOf("n m; n x m chars .#", { cases });
    expect(inputs).toHaveLength(cases);
    if (cases > 1) expect(linesOf(inputs.at(-1))[0]).toBe("30 30");
  });

  it.each([
    ["a; a = 5", 1],
    ["a b; a,b <= 4; a != b", 12],
    ["n m; n x m chars .#; n,m <= 2", 2 + 4 + 4 + 16],
    ["2 x 2 chars .AB; count A = 1; count B = 1", 12],
    ["3 x 3 chars .#; border #", 2],
    ["r c; 2 x 2 chars .#; at r,c is #", 4 * 8],
    ["t cases; a; t <= 3; a <= 2", 2 + 4 + 8],
    ["q; q lines a b; 0 <= q <= 2; a < b <= 3", 1 + 3 + 9],
  ])("is that of all inputs for %s", async (shape, total) => {
    const inputs = await inputsOf(shape);
    expect([inputs.length, new Set(inputs).size]).toEqual([total, total]);
  });
});

it("gives the same cases for a seed, and others for another", async () => {
  const isValid = (input) => count([...input], "#") % 2 === 0;
  const casesFor = (seed) =>
    inputsOf("n m; n x m chars .#A; count A = 1", { seed, cases: 40 }, isValid);
  const first = await casesFor(7);
  expect(await casesFor(7)).toEqual(first);
  expect(await casesFor(8)).not.toEqual(first);
});

it("goes from small to the largest, even where a validator refuses many", async () => {
  const isValid = (input) => count([...input], "#") % 3 === 1;
  const inputs = await inputsOf("n m; n x m chars .#", { cases: 100 }, isValid);
  expect(inputs.filter(isValid)).toHaveLength(100);
  // One that is refused many times over may give way to a larger one.
  expect(inputs.slice(0, 20).filter((input) => input.length < 40).length).toBeGreaterThan(16);
  expect(linesOf(inputs.at(-1))[0]).toBe("30 30");
});

it("comes near the bounds where a validator refuses the bounds themselves", async () => {
  const sidesOf = (input) => numbersOf(linesOf(input)[0]);
  const isValid = (input) => sidesOf(input).every((side) => side % 2 === 1);
  const inputs = await inputsOf("n m; n x m chars .#; n,m <= 100", { cases: 200 }, isValid);
  expect(inputs.map(sidesOf)).toContainEqual([99, 99]);
});

it("makes inputs that only an empty list allows", async () => {
  const inputs = await inputsOf("n q; q lines a b; 0 <= q <= 5; 1 <= a < b <= n", { cases: 200 });
  expect(inputs).toContain("1 0\n");
});

it.each([
  "border #; count # <= 50",
  "count # <= 5; count . <= 5",
  "count . = count #; count # <= 10",
])("keeps to the sizes that %s leaves", async (rules) => {
  const inputs = await inputsOf(`n m; n x m chars .#; n,m <= 1000; ${rules}`, { cases: 100 });
  expect(inputs).toHaveLength(100);
});

it("shrinks numbers that are tied to each other", async () => {
  const fromSeventyThousand = ({ readLine, write }) =>
    write(`${Number(numbersOf(readLine())[0] >= 70_000)}`);
  const { failure } = await judge(
    { shape: "a b; a = b; a <= 10^9", reference: printsZero },
    fromSeventyThousand,
  );
  expect(failure.input).toBe("70000 70000\n");
});
