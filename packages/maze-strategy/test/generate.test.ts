import { expect, it } from "vitest";
import { fingerprint } from "../../../test/support/text";
import { formatMaze, generateMaze, parseMaze, placeStones, verifyAllStarts } from "../src";

const FAMILIES = [
  "rubble",
  "open",
  "rooms",
  "perfect",
  "braided",
  "corridor",
  "pillars",
  "staircase",
  "corners",
];

function countLoops({ cols, cells }) {
  const isOpen = (index) => index < cells.length && cells[index] !== 35;
  const open = [...cells.keys()].filter(isOpen);
  const edges =
    open.filter((at) => isOpen(at + cols)).length +
    open.filter((at) => (at + 1) % cols && isOpen(at + 1)).length;
  return edges - open.length + 1;
}

it.each(FAMILIES)("%s is valid at every small size, and strictly so at contest sizes", (family) => {
  for (let seed = 0; seed < 800; seed++) {
    const maze = generateMaze({
      rows: 1 + (seed % 14),
      cols: 1 + (Math.floor(seed / 14) % 14),
      seed,
      family,
    });
    expect(parseMaze(formatMaze(maze))).toEqual(maze);
  }
  for (const size of [2, 99, 100]) {
    const maze = generateMaze({ rows: size, cols: size, seed: 1, family });
    expect(parseMaze(formatMaze(maze, { header: true }), { strict: true })).toEqual(maze);
  }
});

it("makes each family what its name says", () => {
  const make = (family) => generateMaze({ rows: 100, cols: 100, seed: 3, family });
  expect([countLoops(make("perfect")), countLoops(make("corridor"))]).toEqual([0, 0]);
  expect(countLoops(make("braided"))).toBeGreaterThan(500);
  expect(Math.max(...verifyAllStarts(placeStones(make("corridor"))).moves)).toBeGreaterThan(5000);
});

const everyWay = (family, size) =>
  Array.from({ length: 8 }, (_, turn) =>
    generateMaze({ rows: size, cols: size, seed: 5 + turn, family }),
  );

it("makes a staircase nearly as long as the maze has cells, whichever way it is turned", () => {
  const longest = everyWay("staircase", 100).map((maze) =>
    Math.max(...verifyAllStarts(placeStones(maze)).moves),
  );
  expect([Math.min(...longest), Math.max(...longest)]).toEqual([9673, 9865]);
});

it("gives each corner the goal, a need for a stone and a need for none", () => {
  const mazes = everyWay("corners", 6).map(placeStones);
  for (const corner of [0, 5, 30, 35]) {
    expect(
      mazes
        .map(({ cells }) => String.fromCharCode(cells[corner]))
        .sort()
        .join(""),
    ).toBe("...GGSSS");
    for (const maze of mazes.filter(({ cells }) => cells[corner] !== 71)) {
      const spoiled = { ...maze, cells: maze.cells.with(corner, 46 + 83 - maze.cells[corner]) };
      expect(verifyAllStarts(spoiled).moves[corner]).toBe(-1);
    }
  }
});

it("lists the families for an unknown one", () => {
  expect(() => generateMaze({ rows: 2, cols: 2, seed: 1, family: "toString" })).toThrow(
    FAMILIES.join(", "),
  );
});

// Seeded output is promised for good. If this fails, fix the generator, never the snapshot.
it("keeps its seeded output", () => {
  const sample = (family) =>
    [
      [2, 2, 0],
      [7, 12, 1],
      [1, 30, 2],
      [100, 100, 2 ** 32 - 1],
    ].map(([rows, cols, seed]) => formatMaze(generateMaze({ rows, cols, seed, family })));
  expect(
    [undefined, ...FAMILIES].map((family) => `${family} ${fingerprint(sample(family).join())}`),
  ).toMatchInlineSnapshot(`
    [
      "undefined f23624d8b24d3eea",
      "rubble f23624d8b24d3eea",
      "open 80dd9bcdd5b60a2a",
      "rooms 490d76be69c90b62",
      "perfect fb65d7360ce12a8a",
      "braided f842e6b28440a2a6",
      "corridor e3375dc0ac35e5ee",
      "pillars e9ec6da45a8c7f29",
      "staircase 5b0f310b5d57d4ac",
      "corners 5d1a8597cf14f9d9",
    ]
  `);
});
