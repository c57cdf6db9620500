import { expect, it } from "vitest";
import { fingerprint } from "../../../test/support/text";
import { formatMatch, generateMatch, parseMatch, playMatch } from "../src";

const FAMILIES = ["random", "short", "laps", "drift", "tour"];

it.each(FAMILIES)("%s is valid and never tied", (family) => {
  for (let seed = 0; seed < 400; seed++) {
    const size = seed === 0 ? 200 : 2 + (seed % 11);
    const match = generateMatch({ size, seed, family });
    expect(parseMatch(formatMatch(match), { strict: size > 2 })).toEqual(match);
    expect(playMatch(match).winner).not.toBe("tie");
  }
});

it("covers most of the board in a tour", () => {
  for (let seed = 0; seed < 40; seed++) {
    const { goorm, player } = playMatch(generateMatch({ size: 30, seed, family: "tour" }));
    expect(Math.min(goorm, player)).toBeGreaterThan(0.9 * 30 * 30);
  }
});

it("lists the families for an unknown one", () => {
  expect(() => generateMatch({ size: 3, seed: 1, family: "nope" })).toThrow(FAMILIES.join(", "));
});

// Seeded output is promised for good. If this fails, fix the generator, never the snapshot.
it("keeps its seeded output", () => {
  const sample = (family) =>
    [
      [3, 0],
      [12, 1],
      [200, 2 ** 32 - 1],
    ].map(([size, seed]) => formatMatch(generateMatch({ size, seed, family })));
  expect(
    [undefined, ...FAMILIES].map((family) => `${family} ${fingerprint(sample(family).join())}`),
  ).toMatchInlineSnapshot(`
    [
      "undefined 085568f52262b1f0",
      "random 085568f52262b1f0",
      "short c874aea6bd6747e1",
      "laps 012ee334ba53c78c",
      "drift 2a5dba4c56e64e7b",
      "tour 9fbe8677ad321ad5",
    ]
  `);
});
