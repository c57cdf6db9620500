import { describe, expect, it } from "vitest";
import { parseShape, readInput } from "../src";
import { errorOf, makeInputs, range, shrinkWhile } from "./support";

/** In an input here, `|` is a line end. */
const toText = (input) => `${input.replaceAll("|", "\n")}\n`;
const read = (shape, input) => readInput(parseShape(shape), toText(input));
const textsOf = async (shape, count) => (await makeInputs(shape, count)).map(({ text }) => text);
const rowsOf = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => line.split(" ").map(Number));

const TREE = "n; n-1 lines u v; tree(n, u, v)";
const GRAPH = "n m; m lines u v; graph(n, u, v)";
const PERMUTATION = "n; a: 1 x n ints 1..n; distinct(a)";

it.each([
  ["n; 1 x n ints -n..n-1,9", "2|-2 9", ["2|-3 0", "2|0 2"]],
  [
    "a: 1 x 2 chars .#; b: 1 x 2 chars .#; b: count # = 1; b: at 1,1 is .",
    "##|.#",
    ["##|##", "##|#."],
  ],
  [
    "n s t; s,t chars 01; len(s) = n",
    "3 010 1",
    ["3 01 1", "3 010 11", "3 012 1", "3 010", "3 010 1 1", "x 010 1"],
  ],
  ["q; q lines d k; d chars LR😀; len(d) <= 2", "2|L😀 4|R 1", ["1|LLL 4", "1|4 L"]],
  [PERMUTATION, "3|2 3 1", ["3|2 2 1", "3|2 4 1"]],
  ["a: 2 x 2 ints 1..9; sorted(a)", "3 3|1 2", ["3 3|2 1"]],
  ["n; n lines r c; distinct(r, c); sorted(r)", "3|1 2|1 1|2 1", ["2|1 2|1 2", "2|2 1|1 1"]],
  [GRAPH, "4 2|1 2|4 3", ["4 2|1 2|2 1", "4 1|2 2", "4 1|1 5"]],
  [
    "n m; m lines u v; connected(n, u, v)",
    "3 3|1 2|2 3|3 1",
    ["4 3|1 2|2 3|3 1", "3 3|1 2|2 3|2 1"],
  ],
  [TREE, "4|1 2|3 2|2 4", ["4|1 2|2 3|3 1", "3|1 2|2 1"]],
  ['2 x 2 chars ".#;S"; region(".;S")', ".;|#S", [".#|#S", "##|##"]],
  ["2 x 2 ints 0..9; region(0, 2..5)", "0 1|4 5", ["0 1|6 5"]],
  ["t cases; n m; sum(n*m) <= 10", "2|2 3|1 4", ["2|2 3|1 5"]],
  ["n; n lines s; s chars ab; sum(len(s)) <= 4", "2|aba|b", ["2|aba|bb"]],
])("%s reads what fits, and no more", (shape, fitting, unfit) => {
  expect(read(shape, fitting).text).toBe(toText(fitting));
  for (const input of unfit)
    expect(errorOf(() => read(shape, input)).line, input).toBeGreaterThan(0);
});

it("reads a word as people save it", () => {
  expect(
    readInput(parseShape("s n; s chars A..Z; len(s) >= 1"), "\ufeff\r\nＡb\t 7 \r\n").text,
  ).toBe("AB 7\n");
});

it.each([
  ["n; a: 1 x n ints 1..5; distinct(a); n >= 6", "distinct(a)"],
  ["n; n lines a b; a,b <= 2; distinct(a, b); n >= 5", "distinct(a, b)"],
  ["n; n lines s; s chars ab; len(s) <= 2; distinct(s); n >= 7", "distinct(s)"],
  [`${GRAPH}; n <= 4; m >= 7`, "graph(n, u, v)"],
  ["t cases; n; 5 <= t,n; sum(n) <= 24", "sum(n) <= 24"],
  ["1 x 3 chars .#; region(.); at 1,1 is .; at 1,2 is #; at 1,3 is .", "region(.)"],
])("names the rule that nothing satisfies in %s", async (shape, rule) => {
  await expect(makeInputs(shape, 5)).rejects.toMatchObject({
    code: "impossible-shape",
    message: expect.stringContaining(rule),
  });
});

describe("the inputs that are made", () => {
  it("have trees that are paths, stars and neither, with shuffled labels", async () => {
    const trees = (await textsOf(`${TREE}; n = 12`, 80)).map((text) => rowsOf(text).slice(1));
    const busiest = (edges) =>
      range(13).map((node) => edges.flat().filter((end) => end === node).length);
    const degrees = trees.map((edges) => Math.max(...busiest(edges)));
    expect(degrees).toEqual(expect.arrayContaining([2, 3, 4, 11]));
    const centers = trees
      .filter((_, at) => degrees[at] === 11)
      .map((edges) => busiest(edges).indexOf(11));
    expect(new Set(centers).size).toBeGreaterThan(2);
  });

  it.each([
    [`${PERMUTATION}; n = 4`, 24],
    ["n; n lines a; a <= n; distinct(a); n = 4", 24],
    [`${TREE}; n = 4; u < v; sorted(u)`, 16],
    ['2 x 2 chars .#; region(".")', 13],
  ])("of %s reach every one", async (shape, count) => {
    const unordered = (text) => (shape.includes("tree") ? text.split("\n").sort().join() : text);
    expect(new Set((await textsOf(shape, 100)).map(unordered)).size).toBe(count);
  });

  it.each(["#", "."])("have a region of %s with an exact count", async (symbol) => {
    expect(await textsOf(`10 x 10 chars .#; region(${symbol}); count # = 4`, 30)).toHaveLength(30);
  });

  it("have no more symbols in all their cases than an input can hold", async () => {
    const shape = "t cases; n; n lines s; s chars ab; t,n <= 100; len(s) <= 10^5";
    const [, largest] = await makeInputs(shape, 2);
    expect(largest.bulk.weight).toBeGreaterThan(1_000_000);
    expect(largest.bulk.weight).toBeLessThan(1_001_000);
  });

  it("have words of few symbols and of many, and words with a period", async () => {
    const words = (await textsOf("s; s chars a..z; len(s) = 20", 100)).map((text) => text.trim());
    const sizes = words.map((word) => new Set(word).size);
    expect(sizes).toEqual(expect.arrayContaining([1, 2, 3]));
    expect(Math.max(...sizes)).toBeGreaterThan(10);
    expect(words.some((word, at) => sizes[at] > 1 && /^(..|...)\1{4}/.test(word))).toBe(true);
  });

  it("have a total as one large case, and as many small ones", async () => {
    const inputs = (await textsOf("t cases; n; 1 x n ints 0..1; t <= 500; sum(n) <= 1000", 60)).map(
      rowsOf,
    );
    expect(inputs.map(([[t], [n]]) => `${t} ${n}`)).toContain("1 1000");
    expect(inputs.map(([[t]]) => t)).toContain(500);
  });

  it.each([
    ["n; a: 1 x n ints 1..10^9; distinct(a)", 30],
    ["n; n lines a; a <= 10^9; distinct(a)", 100],
    ["m n; m lines u v; graph(n, u, v); n <= 1000", 100],
    ["t cases; n; sum(n) <= 5000", 100],
  ])("of %s keep the default cap, whatever there is room for", async (shape, cap) => {
    expect(Math.max(...(await textsOf(shape, 40)).map((text) => parseInt(text)))).toBe(cap);
  });

  it.each([
    ["s; s chars ab", 1],
    ["s; s chars ab; len(s) >= 1", 30],
    ["n; n lines s; s chars ab; len(s) >= 1; n <= 2", 30],
  ])("of %s have words of up to %i", async (shape, longest) => {
    const words = (await textsOf(shape, 30)).join("").match(/[ab]+/g);
    expect(Math.max(...words.map(({ length }) => length))).toBe(longest);
  });
});

describe("shrinking", () => {
  const hasNodeOfThree = (text) => {
    const ends = rowsOf(text)
      .slice(1)
      .flatMap(([u, v]) => [u, v]);
    return ends.some((node) => ends.filter((end) => end === node).length >= 3);
  };
  const hasFallOfThree = (text) =>
    rowsOf(text)
      .slice(1)
      .flat()
      .some((value, at, all) => value > all[at + 1] && all[at + 1] > all[at + 2]);

  it.each([
    [`${TREE}; n <= 60`, hasNodeOfThree, /^4\n/],
    [`${TREE}; n <= 60; u < v`, hasNodeOfThree, /^4\n/],
    [`${GRAPH}; n <= 10^9; m <= 40`, hasNodeOfThree, /^4 3\n/],
    ["n m; m lines u v w; connected(n, u, v); n,m <= 40", hasNodeOfThree, /^4 3\n/],
    [PERMUTATION, hasFallOfThree, /^3\n3 2 1\n$/],
    ["n; n lines a; a <= n; distinct(a)", hasFallOfThree, /^3\n3\n2\n1\n$/],
    ["s; s chars a..c; len(s) >= 1", (text) => /c.*b/.test(text), /^cb\n$/],
    ["n; n lines s k; s chars a..c; len(s) >= 1", (text) => /c.*b/.test(text), /^1\ncb 1\n$/],
    ["n m; n lines s; s chars ab; len(s) = m", (text) => /ba/.test(text), /^1 2\nba\n$/],
  ])("keeps the structure of %s by itself, with no new input", async (shape, matters, smallest) => {
    const inputs = (await makeInputs(shape, 60)).filter(({ text }) => matters(text));
    // Where an input is not small, nothing is invented in its place.
    for (const input of inputs.slice(-4))
      expect(
        (
          await shrinkWhile(
            input,
            matters,
            (offer) => readInput(input.fill.block.shape, offer.text),
            false,
          )
        ).text,
      ).toMatch(smallest);
    expect(inputs.length).toBeGreaterThan(3);
  });

  it("cuts words together if they must stay equal", async () => {
    const input = read("2 lines s; s chars ab; len(s) >= 1", "abab|abab");
    const { text } = await shrinkWhile(
      input,
      (own) => /^(.*b.*)\n\1\n$/.test(own),
      undefined,
      false,
    );
    expect(text).toBe("b\nb\n");
  });

  it("lets a query follow its node", async () => {
    const shape = "n; n-1 lines u v; s; tree(n, u, v); s <= n";
    const isHub = (text) =>
      rowsOf(text)
        .slice(1, -1)
        .flat()
        .filter((end) => end === rowsOf(text).at(-1)[0]).length >= 3;
    const { text } = await shrinkWhile(
      read(shape, "7|1 2|2 3|3 5|5 4|5 6|6 7|5"),
      isHub,
      undefined,
      false,
    );
    expect(text).toMatch(/^4\n/);
  });
});
