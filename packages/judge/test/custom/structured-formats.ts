// Common input formats with words, graphs, labels and the like. Each has a check that knows nothing of shapes.
import { range } from "./enumerate";
import { count, must, toWhole } from "./strict-text";
import { isDistinct, isGraph, isRegion, isSorted, isTree } from "./structure";

/** Name, shape, check. */
export const STRUCTURED_FORMATS = [
  [
    "a permutation",
    "n; a: 1 x n ints 1..n; distinct(a); n <= 2*10^5",
    (text) => {
      const [n] = text.numbers(1, 1, 2e5);
      must(isDistinct(text.numbers(n, 1, n)));
    },
  ],
  [
    "a tree",
    "n; n-1 lines a b; tree(n, a, b); n <= 2*10^5",
    (text) => {
      const [n] = text.numbers(1, 1, 2e5);
      must(isTree(n, text.list(n - 1, 2, 1, n)));
    },
  ],
  [
    "a graph",
    "n m; m lines a b; graph(n, a, b)",
    (text) => {
      const [n, m] = text.numbers(2, 1, 100);
      must(isGraph(n, text.list(m, 2, 1, n)));
    },
  ],
  ["a long word", "s; s chars ACGT; len(s) <= 10^6", (text) => text.word("ACGT", 1e6)],
  [
    "a list of numbers past 2^53",
    "q; q lines k; k <= 10^18",
    (text) => range(...text.numbers(1, 1, 100)).forEach(() => text.wholes(1, 1, 10n ** 18n)),
  ],
  [
    "different cells of a vast grid, then moves by letter",
    "h w y x; n; n lines r c; q; q lines d l; d chars LRUD; 0 <= n; 2 <= h,w <= 10^9; y,r <= h; x,c <= w; distinct(r, c); r,c != y,x",
    (text) => {
      const [h, w, y, x] = text.numbers(4, 1, 1e9);
      const cells = [[y, x], ...text.list(...text.numbers(1, 0, 100), 2, 1, 1e9)];
      must(h >= 2 && w >= 2 && isDistinct(cells) && cells.every(([r, c]) => r <= h && c <= w));
      for (let [left] = text.numbers(1, 1, 100); left > 0; left--) {
        const [d, l] = text.words(2);
        text.letters(d, "LRUD", 1);
        toWhole(l, 1, 100);
      }
    },
  ],
  [
    "a bounded area, and a length up to the longer side",
    "h w k; h x w chars .ox; h*w <= 2*10^5; k <= max(h, w)",
    (text) => {
      const [h, w, k] = text.numbers(3);
      must(h * w <= 2e5 && k <= Math.max(h, w));
      text.chars(h, w, ".ox");
    },
  ],
  [
    "two labeled grids, each with its own count",
    "n; s: n x n chars .#; t: n x n chars .#; s: count # >= 1; t: count # >= 1",
    (text) => {
      const [n] = text.numbers(1, 1, 30);
      must(count(text.chars(n, n, ".#"), "#") > 0 && count(text.chars(n, n, ".#"), "#") > 0);
    },
  ],
  [
    "a connected maze",
    'n m; n x m chars 10; 2 <= n,m; at 1,1 is 1; at n,m is 1; region("1")',
    (text) => {
      const grid = text.chars(...text.numbers(2, 2, 30), "01");
      must(grid[0][0] === "1" && grid.at(-1).at(-1) === "1" && isRegion(grid, "1"));
    },
  ],
  [
    "sorted rows of even length, under a bound on their sum",
    "t cases; n; a: 1 x n ints 1..10^9; sorted(a); n % 2 = 0; sum(n) <= 2*10^5",
    (text) => {
      for (let left = text.countOfCases(); left > 0; left--) {
        const [n] = text.numbers(1);
        must(n % 2 === 0 && isSorted(text.ints(1, n, 1, 1e9)[0]));
      }
      must(text.cells <= 2e5);
    },
  ],
];
