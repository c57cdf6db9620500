import { expect, it } from "vitest";
import { fingerprint } from "../../../test/support/text";
import { formatMatch, generateMatch, parseMatch, playMatch } from "../src";

const FAMILIES = ["random", "short", "laps", "drift", "tour", "full-tour"];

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

it.each([2, 3, 31])("scores every cell a step at a time in a full tour of size %i", (size) => {
  const matches = Array.from({ length: 16 }, (_, turn) =>
    generateMatch({ size, seed: 5 + turn, family: "full-tour" }),
  );
  expect(new Set(matches.map(formatMatch)).size).toBe(16);
  expect(matches.filter((match) => playMatch(match).winner === "goorm")).toHaveLength(8);
  for (const match of matches) {
    const { goorm, player } = playMatch(match);
    expect([Math.max(goorm, player), Math.min(goorm, player)]).toEqual([size ** 2, size ** 2 - 1]);
    expect(new Set(match.board.counts)).toEqual(new Set([1]));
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
      "full-tour 9144f833e5bf90c9",
    ]
  `);
});
