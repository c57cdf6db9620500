import { expect, it } from "vitest";
import { MAX_CELLS } from "@grid/grid-io/internal/reader";
import { expectSoundCases, FORMATS } from "./formats";
import { define, inputsOf, stopTheClock } from "./support";

stopTheClock();

it.each(FORMATS)("makes 1,000 sound cases for %s", (_, shape, check) =>
  expectSoundCases(shape, check, { cases: 1000, seed: 2 }),
);

it.each([
  ["3 x 3 chars .#", 512],
  ["n m; n x m chars .#; n,m <= 3", 2 + 2 * 4 + 2 * 8 + 16 + 2 * 64 + 512],
  ["2 x 3 chars .#AB; count A = 1; count B = 1", 6 * 5 * 16],
  ["3 x 3 chars .#; count # <= 3", 1 + 9 + 36 + 84],
  ["3 x 3 chars .#; count # >= 7", 1 + 9 + 36],
  ["1 x 2 ints -15..15", 31 * 31],
  ["a; a <= 999", 999],
  ["a b; a <= b <= 40", (40 * 41) / 2],
])("makes every input of %s", async (shape, total) => {
  for (const seed of [1, 2]) {
    const inputs = await inputsOf(shape, { seed });
    expect([inputs.length, new Set(inputs).size]).toEqual([total, total]);
  }
});

// A suite names its cases before it makes them, and making these would take minutes.
it.each([
  ["n m; n x m chars .#; n,m <= 10^5", ["100000 x 1", "1 x 100000"]],
  [
    "t cases; n; n x n chars .#; t <= 10^4; n <= 1000",
    ["1000 x 1000", "10000 tests of up to 1 x 1"],
  ],
  ["n q; n x n chars .#; q lines a; n <= 5000; q <= 10^6", ["1 x 1 and 1000000 lines"]],
])("reaches each bound of %s separately, within the reader's limits", (shape, reached) => {
  const names = define(shape)
    .suite(1, 100)
    .map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(reached));
  for (const name of names) {
    const [, cases = 1, rows, cols] = /^(?:(\d+) tests of up to )?(\d+) x (\d+)/.exec(name);
    if (cases === 1) expect(rows * cols).toBeLessThanOrEqual(MAX_CELLS);
  }
});

it("runs the separate extremes, and reads them back", async () => {
  const shape = "n m; n x m chars .#; n,m <= 10^5";
  const inputs = await inputsOf(shape, { cases: 40 });
  const heads = inputs.map((input) => input.slice(0, input.indexOf("\n")));
  expect(heads).toEqual(expect.arrayContaining(["100000 1", "1 100000", "1000 1000"]));
  const { parse, format } = define(shape);
  expect(inputs.every((input) => format(parse(Buffer.from(input))) === input)).toBe(true);
});
