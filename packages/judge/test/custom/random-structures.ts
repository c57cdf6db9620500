// Random shapes with labels, words, graphs, regions and nested terms, in plain or pasted signs. Each comes
// with a check that shares no code with the engine.
//
// A piece has its `statements`, and a `check` that reads its part of an input, given the numbers n and m.
import { range } from "./enumerate";
import { count, hasBorder, Invalid, must, StrictText, toWhole } from "./strict-text";
import { isConnected, isDistinct, isGraph, isRegion, isSorted, isTree } from "./structure";

/** Takes each of some rules by chance. A rule is its text, and a test of it. */
function someOf(pick, rules) {
  const taken = rules.filter(() => pick([true, false, false]));
  return {
    texts: taken.map(([text]) => text),
    hold: (...values) => taken.every(([, test]) => test(...values)),
  };
}

function ints(pick) {
  const [ends, endsFor] = pick([
    ["1..n", (n) => [1, n]],
    ["0..n*m", (n, m) => [0, n * m]],
    ["−n..max(n, m)", (n, m) => [-n, Math.max(n, m)]],
    ["min(n, m)..10³", (n, m) => [Math.min(n, m), 1000]],
    ["0..2", () => [0, 2]],
  ]);
  const isRow = pick([true, false]);
  const rules = someOf(pick, [
    ["distinct(a)", (grid) => isDistinct(grid.flat())],
    ["sorted(a)", (grid) => grid.every(isSorted)],
    pick([
      ["a: region(1..2)", (grid) => isRegion(grid, [1, 2])],
      ["a: count 1 >= 1", (grid) => count(grid, 1) >= 1],
      ["a: at 1,1 is 2", (grid) => grid[0][0] === 2],
    ]),
  ]);
  return {
    statements: [`a: ${isRow ? 1 : "m"} x n ints ${ends}`, ...rules.texts],
    check: (text, n, m) => must(rules.hold(text.ints(isRow ? 1 : m, n, ...endsFor(n, m)))),
  };
}

function maze(pick) {
  const floor = pick([".", ".S", "#"]);
  const rules = someOf(pick, [
    ["b: border #", (grid) => hasBorder(grid, "#")],
    ["b: count S = 1", (grid) => count(grid, "S") === 1],
    ["b: count # >= m", (grid, m) => count(grid, "#") >= m],
    ["b: at 2,2 is .", (grid) => grid[1][1] === "."],
  ]);
  return {
    statements: ["b: n+1 x m+1 chars .#S", `b: region("${floor}")`, ...rules.texts],
    check(text, n, m) {
      const grid = text.chars(n + 1, m + 1, ".#S");
      must(isRegion(grid, floor) && rules.hold(grid, m));
    },
  };
}

function edges(pick) {
  const [kind, isOfKind] = pick(
    Object.entries({ graph: isGraph, connected: isConnected, tree: isTree }),
  );
  const [length, lengthFor] =
    kind === "tree" && pick([true, false]) ? ["n-1", (n) => n - 1] : ["m", (_, m) => m];
  const rules = someOf(pick, [
    ["u < v", (lines) => lines.every(([u, v]) => u < v)],
    pick([
      ["distinct(w)", (lines) => isDistinct(lines.map(([, , w]) => w))],
      ["sorted(w)", (lines) => isSorted(lines.map(([, , w]) => w))],
      ["sorted(u)", (lines) => isSorted(lines.map(([u]) => u))],
    ]),
  ]);
  return {
    statements: [`${length} lines u v w`, `${kind}(n, u, v)`, "w ≦ 2·10^{1}", ...rules.texts],
    check(text, n, m) {
      const lines = text.list(lengthFor(n, m), 3, 1, 20);
      must(isOfKind(n, lines) && rules.hold(lines));
    },
  };
}

function points(pick) {
  const rules = someOf(pick, [
    ["distinct(r, c)", isDistinct],
    ["distinct(c)", (lines) => isDistinct(lines.map(([, c]) => c))],
    ["sorted(r)", (lines) => isSorted(lines.map(([r]) => r))],
    ["(r + c) % 2 = 0", (lines) => lines.every(([r, c]) => (r + c) % 2 === 0)],
    ["r,c != 1,1", (lines) => lines.every(([r, c]) => r > 1 || c > 1)],
  ]);
  return {
    statements: ["m lines r c", String.raw`(1 \le r, c \leq n)`, ...rules.texts],
    check: (text, n, m) => must(rules.hold(text.ints(m, 2, 1, n))),
  };
}

function words(pick) {
  const [lengths, fits] = pick([
    ["", (length) => length === 1],
    ["len(s) = n", (length, n) => length === n],
    ["len(s) >= 1", (length) => length <= 30],
    ["m <= len(s) <= m + n", (length, n, m) => m <= length && length <= m + n],
    ["len(s) % 2 = 0; len(s) <= 8", (length) => length % 2 === 0 && length <= 8],
  ]);
  const [isList, symbols] = [pick([true, false]), pick(["01", "a", "xyz-"])];
  const rules = someOf(pick, isList ? [["distinct(s)", isDistinct]] : []);
  return {
    statements: [
      `${isList ? "m lines " : ""}s k`,
      `s chars "${symbols}"`,
      "−2^63 <= k <= 2^64 − 1",
      lengths,
      ...rules.texts,
    ],
    check(text, n, m) {
      const found = range(isList ? m : 1).map(() => {
        const [s, k] = text.words(2);
        toWhole(k, -(2n ** 63n), 2n ** 64n - 1n);
        return text.letters(s, symbols, Infinity);
      });
      must(found.every((s) => fits(s.length, n, m)) && rules.hold(found));
    },
  };
}

const SIZE_RULES = [
  ["n % 2 = 1", (n) => n % 2 === 1],
  [String.raw`2 \times (n − 1) \geq m`, (n, m) => 2 * (n - 1) >= m],
  ["max(n, m) - min(n, m) <= 3", (n, m) => Math.abs(n - m) <= 3],
  [String.raw`(n \cdot m) % 3 ≧ (m − n) % 2`, (n, m) => (n * m) % 3 >= (m - n) % 2],
];

export function composeStructures(random) {
  const pick = (items) => items[random(items.length)];
  const kinds = new Set(range(2).map(() => pick([ints, maze, edges, points, words])));
  const pieces = [...kinds].map((kind) => kind(pick));
  const [rules, mostArea] = [someOf(pick, SIZE_RULES), pick([0, 0, 12, 60])];
  const shape = [
    ...(mostArea ? ["t cases", "t <= 5", `sum(n*m) <= ${mostArea}`] : []),
    "n m",
    "n,m <= 9",
    ...rules.texts,
    ...pieces.flatMap(({ statements }) => statements),
  ].join("; ");

  function check(text) {
    let area = 0;
    for (let [left] = mostArea ? text.numbers(1, 1, 5) : [1]; left > 0; left--) {
      const [n, m] = text.numbers(2, 1, 9);
      must(rules.hold(n, m));
      for (const piece of pieces) piece.check(text, n, m);
      area += n * m;
    }
    must(text.isOver && (!mostArea || area <= mostArea));
  }
  function isValid(input) {
    try {
      check(new StrictText(input));
      return true;
    } catch (error) {
      if (error instanceof Invalid) return false;
      throw error;
    }
  }
  return { shape, isValid };
}
