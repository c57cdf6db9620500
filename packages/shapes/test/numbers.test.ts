import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseShape, readInput } from "../src";
import { narrow } from "../src/bounds";
import { halfway, minus, plus, times, toWhole } from "../src/whole";
import { makeInputs, range, shrinkWhile } from "./support";

const numbersOf = (text) => text.trim().split(/\s+/).map(BigInt);

it("does arithmetic as BigInt does, and gives a number wherever that is exact", () => {
  const nearPower = fc
    .tuple(
      fc.constantFrom(0n, 26n, 27n, 52n, 53n, 63n, 64n),
      fc.bigInt(-3n, 3n),
      fc.constantFrom(1n, -1n),
    )
    .map(([power, offset, sign]) => sign * (2n ** power + offset));
  const property = fc.property(nearPower, nearPower, (a, b) => {
    const results = [plus, minus, times, halfway].map((act) => act(toWhole(a), toWhole(b)));
    expect(results.map(BigInt)).toEqual([a + b, a - b, a * b, a + (b - a) / 2n]);
    for (const result of results)
      expect(typeof result === "number").toBe(Number.isSafeInteger(Number(result)));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

it("narrows by a rule to just the values that trying them all leaves", () => {
  const factor = fc.integer({ min: -7, max: 7 }).filter(Boolean);
  const property = fc.property(
    factor,
    factor,
    fc.integer({ min: -40, max: 40 }),
    fc.boolean(),
    (f, g, c, isProduct) => {
      const term = [
        { factor: f, names: isProduct ? ["a", "b"] : ["a"] },
        { factor: g, names: [isProduct ? "c" : "b"] },
        { factor: c, names: [] },
      ];
      const bounds = { least: { a: -6, b: 0, c: 1 }, most: { a: 6, b: 4, c: 1 } };
      const canHold = (a) =>
        range(5).some((b) => (isProduct ? f * a * b + g : f * a + g * b) + c >= 0);
      const left = range(13)
        .map((at) => at - 6)
        .filter(canHold);
      const broken = narrow([{ text: "", names: ["a", "b"], term }], bounds);
      expect(broken ? [] : [bounds.least.a + 0, bounds.most.a + 0]).toEqual(
        left.length > 0 ? [left[0], left.at(-1)] : [],
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

describe.each([
  ["a line", "a; -2^63 <= a <= 2^64 - 1"],
  ["a list", "1 lines a; -2^63 <= a <= 2^64 - 1"],
  ["a grid", "1 x 1 ints -2^63..18446744073709551615"],
])("64 bits in %s", (_, shape) => {
  it("are made at both ends, and with every low bit", async () => {
    const numbers = (await makeInputs(shape, 300)).flatMap(({ text }) => numbersOf(text));
    expect(numbers).toEqual(expect.arrayContaining([-(2n ** 63n), 2n ** 64n - 1n]));
    const huge = numbers.filter((number) => number > 2n ** 60n);
    expect(new Set(huge.map((number) => number % 4n)).size).toBe(4);
  });

  it("are read, and shrunk to the very edge", async () => {
    const input = readInput(parseShape(shape), "18446744073709551613");
    expect(input.text).toBe("18446744073709551613\n");
    const shrunk = await shrinkWhile(input, (text) => BigInt(text) > 10n ** 18n);
    expect(shrunk.text).toBe("1000000000000000001\n");
  });
});
