// Common input formats. Each has a shape, and a check that knows nothing of shapes.
import { expect } from "vitest";
import { count, hasBorder, must, StrictText } from "./strict-text";
import { inputsOf, range, rewriter } from "./support";

function square(text, symbols, least = 1, most = 30) {
  const [n] = text.numbers(1, least, most);
  return text.chars(n, n, symbols);
}

const rectangle = (text, symbols) => text.chars(...text.numbers(2, 1, 30), symbols);

/** Name, shape, check. */
export const FORMATS = [
  ["floor and walls", "n m; n x m chars .#", (text) => rectangle(text, ".#")],
  ["a square of two symbols", "n; n x n chars .*", (text) => square(text, ".*")],
  [
    "a square of capitals",
    "n; n x n chars A..Z",
    (text) => square(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
  ],
  ["eight by eight, with no header", "8 x 8 chars .*", (text) => text.chars(8, 8, ".*")],
  [
    "two unique symbols",
    "n m; n x m chars .#AB; count A = 1; count B = 1",
    (text) => {
      const grid = rectangle(text, ".#AB");
      must(count(grid, "A") === 1 && count(grid, "B") === 1);
    },
  ],
  [
    "one unique symbol among free ones",
    "n m; n x m chars .#AM; count A = 1",
    (text) => must(count(rectangle(text, ".#AM"), "A") === 1),
  ],
  [
    "a square, then boxes in it",
    "n q; n x n chars .*; q lines a b c d; 1 <= a <= c <= n; 1 <= b <= d <= n",
    (text) => {
      const [n, q] = text.numbers(2, 1, 100);
      text.chars(n, n, ".*");
      for (const [a, b, c, d] of text.ints(q, 4, 1, n)) must(a <= c && b <= d);
    },
  ],
  [
    "a square of digits with both bounds",
    "n; n x n chars 01; 5 <= n <= 25",
    (text) => square(text, "01", 5, 25),
  ],
  [
    "width first, with negative cells",
    "m n; n x m ints -1..1; 2 <= n,m; count 0..1 >= 1",
    (text) => {
      const [m, n] = text.numbers(2, 2, 30);
      must(count(text.ints(n, m, -1, 1), -1) < n * m);
    },
  ],
  [
    "two counts with bounds",
    "n m; n x m ints 0..2; 3 <= n,m <= 8; 2 <= count 2 <= 10; count 0 >= 3",
    (text) => {
      const grid = text.ints(...text.numbers(2, 3, 8), 0, 2);
      must(count(grid, 2) >= 2 && count(grid, 2) <= 10 && count(grid, 0) >= 3);
    },
  ],
  [
    "sides named r and c",
    "r c; r x c chars .#JF; count J = 1",
    (text) => must(count(rectangle(text, ".#JF"), "J") === 1),
  ],
  [
    "counts bounded by names",
    "n m; n x n ints 0..2; 2 <= n; 1 <= count 1 <= 2*n; m <= count 2 <= 13",
    (text) => {
      const [n, m] = text.numbers(2, 1, 30);
      const grid = text.ints(n, n, 0, 2);
      must(n >= 2 && count(grid, 1) >= 1 && count(grid, 1) <= 2 * n);
      must(m <= count(grid, 2) && count(grid, 2) <= 13);
    },
  ],
  [
    "values with a gap",
    "n; n x n ints 0..6,9; 2 <= n <= 20; count 9 = 1",
    (text) => {
      const [n] = text.numbers(1, 2, 20);
      const grid = text.ints(n, n, 0, 9);
      must(count(grid, 9) === 1 && count(grid, 7) + count(grid, 8) === 0);
    },
  ],
  [
    "two fixed corners",
    "n m; n x m chars 01; at 1,1 is 0; at n,m is 0",
    (text) => {
      const grid = rectangle(text, "01");
      must(grid[0][0] === "0" && grid.at(-1).at(-1) === "0");
    },
  ],
  [
    "a number before the sides",
    "k; w h; h x w ints 0..1; 0 <= k <= 30; at 1,1 is 0; at h,w is 0",
    (text) => {
      text.numbers(1, 0, 30);
      const [w, h] = text.numbers(2, 1, 30);
      const grid = text.ints(h, w, 0, 1);
      must(grid[0][0] === 0 && grid[h - 1][w - 1] === 0);
    },
  ],
  [
    "a position from 0 inside a border",
    "n m; r c d; n x m ints 0..1; 3 <= n,m; 0 <= d <= 3; border 1; at r+1,c+1 is 0",
    (text) => {
      const [n, m] = text.numbers(2, 3, 30);
      const [r, c, d] = text.numbers(3, 0);
      const grid = text.ints(n, m, 0, 1);
      must(d <= 3 && hasBorder(grid, 1) && grid[r][c] === 0);
    },
  ],
  [
    "three unique symbols inside a border",
    "n m; n x m chars .#ORB; 3 <= n,m <= 10; border #; count O = 1; count R = 1; count B = 1",
    (text) => {
      const grid = text.chars(...text.numbers(2, 3, 10), ".#ORB");
      must(hasBorder(grid, "#") && [..."ORB"].every((symbol) => count(grid, symbol) === 1));
    },
  ],
  [
    "a grid, then a row of commands",
    "n m r c k; n x m ints 0..9; 1 x k ints 1..4; at r+1,c+1 is 0",
    (text) => {
      const [n, m, r, c, k] = text.numbers(5, 0, 30);
      must(text.ints(n, m, 0, 9)[r][c] === 0);
      text.ints(1, k, 1, 4);
    },
  ],
  [
    "cases up to a line of zeros",
    "cases until 0 0; w h; h x w ints 0..1",
    (text) => {
      do text.ints(...text.numbers(2, 1, 30).reverse(), 0, 1);
      while (!text.skips("0 0"));
    },
  ],
  [
    "counted cases with a unique symbol",
    "t cases; w h; h x w chars .#@*; count @ = 1",
    (text) =>
      range(text.countOfCases()).forEach(() =>
        must(count(text.chars(...text.numbers(2, 1, 30).reverse(), ".#@*"), "@") === 1),
      ),
  ],
  ["nine by nine, with no header", "9 x 9 chars .#", (text) => text.chars(9, 9, ".#")],
  [
    "two grids of one size",
    "h w; h x w chars .#; h x w chars .#",
    (text) => {
      const [h, w] = text.numbers(2, 1, 30);
      text.chars(2 * h, w, ".#");
    },
  ],
  [
    "two different positions",
    "h w; a b; c d; h x w chars .#; at a,b is .; at c,d is .; a,b != c,d",
    (text) => {
      const [[h, w], [a, b], [c, d]] = text.ints(3, 2, 1, 30);
      const grid = text.chars(h, w, ".#");
      must(grid[a - 1][b - 1] === "." && grid[c - 1][d - 1] === "." && (a !== c || b !== d));
    },
  ],
  [
    "a position and two budgets",
    "n m; r c; a b; n x m chars .*; 0 <= a,b; at r,c is .",
    (text) => {
      const [[n, m], [r, c]] = text.ints(2, 2, 1, 30);
      text.numbers(2, 0, 100);
      must(text.chars(n, m, ".*")[r - 1][c - 1] === ".");
    },
  ],
  [
    "counted cases with a fixed corner",
    "t cases; n m; n x m chars .#GB; at n,m is .",
    (text) =>
      range(text.countOfCases()).forEach(() => must(rectangle(text, ".#GB").at(-1).at(-1) === ".")),
  ],
  [
    "a grid, then pairs of cells",
    "r c; r x c chars 01; q; q lines a b d e; 1 <= a,d <= r; 1 <= b,e <= c",
    (text) => {
      const {
        length: rows,
        0: { length: cols },
      } = rectangle(text, "01");
      const [q] = text.numbers(1, 1, 100);
      for (const [a, b, d, e] of text.ints(q, 4, 1, 30))
        must(Math.max(a, d) <= rows && Math.max(b, e) <= cols);
    },
  ],
  [
    "cases up to the end",
    "cases until end; m n; m x n chars #-",
    (text) => {
      do rectangle(text, "#-");
      while (!text.isOver);
    },
  ],
  [
    "a square and a small number",
    "n k; n x n ints 0..1; k <= 8",
    (text) => {
      const [n, k] = text.numbers(2, 1, 30);
      text.ints(n, n, 0, 1);
      must(k <= 8);
    },
  ],
];

/** Gives the input's cells and numbers, and throws if it fails the check. */
export function weigh(input, check) {
  const text = new StrictText(input);
  try {
    check(text);
    must(text.isOver);
  } catch (cause) {
    throw new Error(`not a valid input:\n${input}`, { cause });
  }
  return text.weight;
}

export async function expectSoundCases(shape, check, options) {
  const inputs = await inputsOf(shape, options);
  expect(inputs).toHaveLength(options.cases);
  expect(new Set(inputs).size).toBe(inputs.length);
  const weights = inputs.map((input) => weigh(input, check));
  // An input with a number past its own weight may run later.
  const ofPlain = weights.filter(
    (weight, at) => inputs[at].match(/\d+/g)?.every((number) => number <= weight) ?? true,
  );
  // A heavy one that repeats another is made again, perhaps a line shorter.
  const ofLight = ofPlain.filter((weight) => weight <= 300);
  expect(ofLight).toEqual(ofLight.toSorted((a, b) => a - b));
  const rewrite = rewriter(shape);
  expect(inputs.find((input) => rewrite(input) !== input)).toBeUndefined();
}
