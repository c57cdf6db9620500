import { describe, expect, it } from "vitest";
import { findSpace, parseShape, planInputs, readInput } from "../src";
import { range } from "./support";

function plan(text, samples, { count = 400, seed = 1, isValid = async () => true } = {}) {
  const shape = parseShape(text);
  const read = samples.map((sample) => readInput(shape, sample));
  return { read, ...planInputs(findSpace(shape), seed, count, isValid, read) };
}

const makeAll = (...order) => Promise.all(plan(...order).inputs.map(({ create }) => create()));
const isVaried = ({ name }) => name.startsWith("varied sample");
const vary = async (...order) => (await makeAll(...order)).filter(isVaried).map(({ text }) => text);

const rowsOf = (text) => text.trimEnd().split("\n");
const numbersOf = (text) => rowsOf(text).map((row) => row.split(" ").map(Number));
const rising = (numbers) => numbers.toSorted((a, b) => a - b);
const countOf = (text, symbol) => text.split(symbol).length - 1;

function isTree(text) {
  const [[nodes], ...edges] = numbersOf(text);
  const reached = new Set([1]);
  for (let round = 0; round < nodes; round++)
    for (const [a, b] of edges) if (reached.has(a) || reached.has(b)) reached.add(a).add(b);
  return edges.length === nodes - 1 && `${rising([...reached])}` === `${range(nodes + 1).slice(1)}`;
}

const TREE = ["n; n-1 lines a b; tree(n, a, b); n <= 12", "6\n1 2\n1 3\n3 4\n3 5\n5 6\n"];
const PERMUTATION = ["n; a: 1 x n ints 1..n; distinct(a); n <= 12", "6\n3 1 4 6 5 2\n"];
const LETTERS = ["n m; n x m chars a..z", "2 3\nabc\ndef\n"];

describe("a quarter of the cases are varied samples, all new and valid", () => {
  it.each([
    [...LETTERS, (text) => /^\d+ \d+\n([a-z]+\n)+$/.test(text)],
    [...TREE, isTree],
    [...PERMUTATION, (text) => rising(numbersOf(text)[1]).every((value, at) => value === at + 1)],
    [
      "h w; r c; h x w chars .#SE; border #; count S = 1; count E = 1; at r,c is .",
      "4 5\n2 3\n#####\n#S..#\n#.#E#\n#####\n",
      (text) => {
        const [[r, c], rows] = [numbersOf(text)[1], rowsOf(text).slice(2)];
        const isWalled = /^#+\n(#.*#\n)+#+$/.test(rows.join("\n"));
        return (
          isWalled && rows[r - 1][c - 1] === "." && countOf(text, "S") * countOf(text, "E") === 1
        );
      },
    ],
    [
      "a b c; a < b <= 10^9; c <= 10^9",
      "500 70000 31\n",
      (text) => numbersOf(text)[0][0] < numbersOf(text)[0][1],
    ],
    [
      "t cases; n; a: 1 x n ints 1..99; sorted(a); sum(n) <= 8",
      "2\n3\n5 20 20\n4\n1 30 60 90\n",
      (text) => {
        const arrays = numbersOf(text).filter((_, at) => at > 0 && at % 2 === 0);
        return arrays.flat().length <= 8 && arrays.every((row) => `${row}` === `${rising(row)}`);
      },
    ],
    [
      "h q; q lines r c; r,c <= h; distinct(r, c)",
      "9 3\n1 5\n7 5\n4 4\n",
      (text) => new Set(rowsOf(text).slice(1)).size === numbersOf(text)[0][1],
    ],
    [
      "n; s; s chars a..z; len(s) = n",
      "6\nbanana\n",
      (text) => rowsOf(text)[1].length === Number(rowsOf(text)[0]),
    ],
    [
      "q; q lines d w; d chars LR; w chars a..z; len(w) <= 5",
      "2\nL melon\nR fig\n",
      (text) => /^\d+\n([LR] [a-z]{1,5}\n)+$/.test(text),
    ],
  ])("for %s", async (shape, sample, isValid) => {
    const inputs = await makeAll(shape, [sample]);
    const varied = inputs.filter(isVaried).map(({ text }) => text);
    expect(varied).toHaveLength(100);
    expect(new Set(inputs.map(({ text }) => text)).size).toBe(400);
    expect(varied.filter((text) => text === sample || !isValid(text))).toEqual([]);
  });
});

describe("the changes", () => {
  const made = new Map();

  it.each([
    ["transpose a grid", ...LETTERS, /^3 2\nad\nbe\ncf\n$/],
    ["flip it", ...LETTERS, /^2 3\ncba\nfed\n$/],
    ["shift it", ...LETTERS, /^2 3\n(bca\nefd|cab\nfde)\n$/],
    ["drop a column", ...LETTERS, /^2 2\nab\nde\n$/],
    ["add a row", ...LETTERS, /^3 3\nabc\n...\ndef\n$/],
    ["set a cell", ...LETTERS, /^2 3\n[b-f]bc\ndef\n$/],
    [
      "transpose two grids and a position together",
      "h w; r c; h x w chars a..z; h x w chars 01; at r,c is c",
      "2 3\n1 3\nabc\ndef\n001\n000\n",
      /^3 2\n3 1\nad\nbe\ncf\n00\n00\n10\n$/,
    ],
    ["add a leaf to a tree", ...TREE, /^7\n/],
    ["drop a node", ...TREE, /^5\n/],
    ["move an edge", ...TREE, /^6\n1 2\n1 3\n3 4\n3 5\n[1-4] 6\n$/],
    ["lengthen a permutation", ...PERMUTATION, /^7\n/],
    ["swap in one", ...PERMUTATION, /^6\n(?!3 1)\d 1 (3 6 5 2|4 3 5 2|4 6 3 2|4 6 5 3)\n$/],
    ["add a symbol to a word", "s; s chars a..z; len(s) <= 9", "planet\n", /^pl.{2}net\n$/],
    ["drop one", "s; s chars a..z; len(s) <= 9", "planet\n", /^plnet\n$/],
    ["copy a cell to a number", "k; 1 x 2 ints 1..10^9; k <= 10^9", "5\n700 90210\n", /^90210\n/],
    [
      "add a case",
      "t cases; a; t <= 5; a <= 10^9",
      "2\n40000\n70000\n",
      /^3\n40000\n70000\n70000\n$/,
    ],
  ])("%s", async (_, shape, sample, pattern) => {
    if (!made.has(shape)) made.set(shape, await vary(shape, [sample], { count: 1000 }));
    expect(made.get(shape)).toContainEqual(expect.stringMatching(pattern));
  });
});

it("carries a word from the middle of a row to each edge", async () => {
  for (const seed of range(3)) {
    const sample = "3 6\nkqzvjw\nxmoonb\nupdhgt\n";
    const grids = (await vary("n m; n x m chars a..z", [sample], { seed, count: 1000 })).map(
      (text) => rowsOf(text).slice(1),
    );
    const edges = [
      (rows) => rows[0],
      (rows) => rows.at(-1),
      (rows) => rows.map((row) => row[0]).join(""),
      (rows) => rows.map((row) => row.at(-1)).join(""),
    ];
    for (const edgeOf of edges)
      expect(grids.map(edgeOf)).toContainEqual(expect.stringContaining("moon"));
  }
});

describe("a huge sample", () => {
  const big = `200 200\n${`${"ab".repeat(100)}\n`.repeat(200)}`;

  it.each([
    ["n m; n x m chars a..z", big],
    ["t cases; n m; n x m chars a..z", `2\n${big}${big}`],
    ["s; s chars a..z; len(s) >= 1", `${"ab".repeat(5000)}\n`],
    [
      "n; n-1 lines a b; tree(n, a, b)",
      `3000\n${range(2999)
        .map((at) => `${(at >> 1) + 1} ${at + 2}\n`)
        .join("")}`,
    ],
  ])("is cut down first, for %s", async (shape, sample) => {
    const varied = (await makeAll(shape, [sample], { count: 40 })).filter(isVaried);
    expect(varied).toHaveLength(10);
    expect(Math.max(...varied.map(({ bulk }) => bulk.weight))).toBeLessThan(3000);
  });

  it("is left alone where the shape keeps it huge", async () => {
    const inputs = await makeAll("n m; 200 x 200 chars a..z", [big], { count: 8 });
    expect(inputs.map(isVaried)).toEqual(Array(8).fill(false));
  });
});

it("never changes the sample itself", async () => {
  const sample = "2 3\nA..\n.#B\n";
  const { read, inputs } = plan("n m; n x m chars .#AB; count A = 1; count B = 1", [sample]);
  await Promise.all(inputs.map(({ create }) => create()));
  expect(String.fromCharCode(...read[0].fill.contents[1].cells)).toBe("A...#B");
});

it("keeps the largest input among two cases", async () => {
  const inputs = await makeAll(LETTERS[0], [LETTERS[1]], { count: 2 });
  expect(inputs[1].text).toMatch(/^30 30\n/);
});

it("replaces what a validator refuses, however late it answers", async () => {
  const isKept = (text) => !text.includes("ab");
  const makeWith = async (delay) => {
    const isValid = async ({ text }) => (await delay(), isKept(text));
    return vary(LETTERS[0], [LETTERS[1]], { count: 60, isValid });
  };
  const varied = await makeWith(() => {});
  expect(varied.length).toBeGreaterThan(10);
  expect(varied.every(isKept)).toBe(true);
  expect(await makeWith(() => new Promise(setImmediate))).toEqual(varied);
});
