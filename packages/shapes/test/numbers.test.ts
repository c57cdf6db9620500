import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseShape, readInput } from "../src";
import { halfway, minus, plus, times, toWhole } from "../src/whole";
import { makeInputs, shrinkWhile } from "./support";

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
