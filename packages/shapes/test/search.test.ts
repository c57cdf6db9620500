import { describe, expect, it } from "vitest";
import { makeInputs, range } from "./support";

const rowsOf = (text) => text.trimEnd().split("\n");
const numbersOf = (text) => rowsOf(text).map((row) => row.split(" ").map(Number));
const textsOf = async (...order) => (await makeInputs(...order)).map(({ text }) => text);
const sumOf = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Of 500 cases, how many pass a test. */
async function countWhere(shape, test, read = numbersOf) {
  return (await textsOf(shape, 500)).map(read).filter(test).length;
}

describe("values meet", () => {
  it.each([0, 1, -1])("in ranges that start far apart, %i from each other", async (gap) => {
    for (const order of ["x y", "y x"]) {
      const shape = `${order}; 5*10^7 <= x <= 10^12; y <= 10^10`;
      // The ends of a range would meet by chance.
      const isMet = ([[a, b]]) => a - b === gap && a > 5e7 + 9 && a < 1e10 - 9;
      expect(await countWhere(shape, isMet)).toBeGreaterThan(3);
    }
  });

  it.each([
    ["a number and a cell", "k; 1 x 4 ints 1..10^9; 10^4 <= k <= 10^9"],
    ["a line and a cell", "1 lines k; 1 x 4 ints 1..10^9; 10^6 <= k <= 10^9"],
    ["a number and a line", "k; 1 lines a b; 10^4 <= k <= 10^9; a,b <= 10^9"],
  ])("in %s", async (_, shape) => {
    const isMet = ([[k], row]) => k > 1e4 + 9 && k < 9e8 && row.includes(k);
    expect(await countWhere(shape, isMet)).toBeGreaterThan(10);
  });

  it("in words on different lines, of which one is a piece of the other", async () => {
    const isPiece = ([text, part]) => new Set(part).size > 2 && text.indexOf(part) > 0;
    const shape = "s; p; s chars a..z; p chars a..z; 8 <= len(s); 5 <= len(p) <= 7";
    expect(await countWhere(shape, isPiece, rowsOf)).toBeGreaterThan(15);
  });

  it("at powers of two and of ten, and beside them", async () => {
    const made = new Set(await textsOf("n; -10^18 <= n <= 10^18", 1000));
    for (const step of [-1n, 0n, 1n]) {
      const countMade = (base, count) =>
        range(count).filter((at) => made.has(`${base ** BigInt(60 / count + 5 + at) + step}\n`))
          .length;
      expect(countMade(2n, 30)).toBeGreaterThan(3);
      expect(countMade(10n, 10)).toBeGreaterThan(1);
    }
  });

  it("in points that lie far from the corners of a huge room", async () => {
    const shape = "h w; 3 lines r c; 10^8 <= h,w <= 10^9; r <= h; c <= w";
    const inputs = (await textsOf(shape, 500)).map(numbersOf);
    const inner = inputs
      .filter(([sides, ...points]) =>
        points.every((point) => point.every((x, axis) => x > 999 && x < sides[axis] - 999)),
      )
      .map((lines) => lines.slice(1));
    expect(inner.filter(([a, b]) => `${a}` === `${b}`).length).toBeGreaterThan(1);
    expect(
      inner.filter(([a, b]) => a[0] === b[0] && Math.abs(a[1] - b[1]) === 1).length,
    ).toBeGreaterThan(1);
  });
});

describe("cases run in order of work", () => {
  it("so a short input with large numbers comes after longer ones with small numbers", async () => {
    const inputs = (await textsOf("h w n; n lines r; h,w <= 10^6; 0 <= n <= 50; r <= h", 300)).map(
      numbersOf,
    );
    const firstLarge = inputs.findIndex(([[h, w]]) => h + w > 1000);
    expect(firstLarge).toBeGreaterThan(100);
    expect(inputs.slice(firstLarge).filter(([[h, w]]) => h + w < 100)).toEqual([]);
  });

  it.each(["q; q lines k; q <= 20; k <= 10^12", "q; 1 x q ints 1..10^12; q <= 20"])(
    "and so do large numbers in %s",
    async (shape) => {
      const largest = (await textsOf(shape, 300)).map((text) =>
        Math.max(...numbersOf(text).flat()),
      );
      const firstLarge = largest.findIndex((number) => number > 1e6);
      expect(firstLarge).toBeGreaterThan(80);
      expect(Math.min(...largest.slice(firstLarge))).toBeGreaterThan(1e4);
    },
  );

  it("but a number that has to be large does not count", async () => {
    const inputs = await textsOf("k n; 1 x n chars ab; 10^9 <= k <= 10^9 + 3", 200);
    const lengths = inputs.map((text) => numbersOf(text)[0][1]);
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  });
});

it("leaves the tiniest sizes soon, though they have no end of inputs", async () => {
  const lengths = (await textsOf("s; s chars a..z; len(s) <= 50", 1000)).map(
    ({ length }) => length - 1,
  );
  expect([lengths[0], lengths[50] > 2]).toEqual([1, true]);
});

describe("rare triggers have room", () => {
  it("a sum past 32 bits, where it takes nearly all cells near their most", async () => {
    const overflows = ([, ...rows]) => sumOf(rows.flat()) >= 2 ** 31;
    expect(await countWhere("n m; n x m ints 0..10^8; n,m <= 6", overflows)).toBeGreaterThan(5);
  });

  it("a long single row", async () => {
    const isRow = ([[n, m]]) => n === 1 && m > 9;
    expect(await countWhere("n m; n x m chars .#; n,m <= 50", isRow)).toBeGreaterThan(10);
  });

  it("a way that winds through the grid", async () => {
    function measureWay(rows) {
      const steps = new Map(rows[0][0] === "." ? [["0,0", 0]] : []);
      for (const [place, taken] of steps) {
        const [r, c] = place.split(",").map(Number);
        for (const next of [
          [r + 1, c],
          [r - 1, c],
          [r, c + 1],
          [r, c - 1],
        ])
          if (rows[next[0]]?.[next[1]] === "." && !steps.has(`${next}`))
            steps.set(`${next}`, taken + 1);
      }
      return Math.max(0, ...steps.values());
    }
    const winds = ([, ...rows]) => measureWay(rows) > 1.5 * (rows.length + rows[0].length);
    expect(await countWhere("n m; n x m chars .#; 5 <= n,m <= 20", winds, rowsOf)).toBeGreaterThan(
      35,
    );
  });
});
