import { expect, it } from "vitest";
import { judge } from "../../src";
import { program, spend, stopTheClock } from "./support";

stopTheClock();

const rowsOf = (input) => input.trimEnd().split("\n");
const numbersOf = (input) => rowsOf(input).map((row) => row.split(" ").map(Number));

it("finds a mistake that takes a sample's word, and names no sample", async () => {
  const countIn = (rows) => rows.filter((row) => row.includes("exit")).length;
  const problem = {
    shape: "n m; n x m chars a..z; n,m <= 12",
    reference: program((input) => countIn(rowsOf(input).slice(1))),
  };
  const skipsFirstRow = program((input) => countIn(rowsOf(input).slice(2)));
  const options = { cases: 200 };
  const blind = await judge(problem, skipsFirstRow, options);
  expect([blind.verdict, blind.notes[0]]).toEqual([
    "AC",
    expect.stringMatching(/^Every answer was/),
  ]);

  const samples = [{ input: "3 6\nbcdfgh\njexitk\nlmnopq\n", answer: "1\n" }];
  const { failure } = await judge({ ...problem, samples }, skipsFirstRow, options);
  expect(failure.input).toBe("1 4\nexit\n");
  expect(failure.case).toMatch(/^varied sample, \d x \d$/);
});

it.each([1, 2, 3])(
  "finds a mistake at a tie between distant ranges, with seed %i",
  async (seed) => {
    const canPay = (test) => program((input) => test(...numbersOf(input)[0]));
    const { verdict } = await judge(
      {
        shape: "cash price; cash <= 10^15; 77777 <= price <= 10^12",
        reference: canPay((cash, price) => cash >= price),
      },
      canPay((cash, price) => cash > price),
      { seed, cases: 200, shrinkTime: 0 },
    );
    expect(verdict).toBe("WA");
  },
);

it.each([1, 2, 3])("finds a small wrong answer before a timeout, with seed %i", async (seed) => {
  const countStops = (input) => new Set(rowsOf(input).slice(1)).size;
  const walksTheRoad = program((input) => {
    const [[length, stops]] = numbersOf(input);
    spend(length / 1000);
    return stops < 3 ? countStops(input) : stops;
  });
  const { verdict, failure } = await judge(
    { shape: "d n; n lines x; d <= 10^9; 0 <= n; x <= d", reference: program(countStops) },
    walksTheRoad,
    { seed },
  );
  expect([verdict, failure.input]).toEqual(["WA", "1 3\n1\n1\n1\n"]);
});
