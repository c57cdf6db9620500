import { expect, it, vi } from "vitest";
import { compare, findSpace, parseShape, planInputs, readInput } from "../src";
import { makeInputs, shrinkWhile } from "./support";

const SHAPES = [
  "n m; n x m chars .#AB; count A = 1; count B = 1; n,m <= 5",
  "n q; n x n ints -3..3; q lines r c; at r,c is 1..3; n,q <= 4",
  "t cases; a b; a + b = 20; t <= 4",
  "cases until 0; n; n lines a; n <= 3",
  "t cases; t x 2 chars .#; t <= 4",
  "t cases; k; t lines a; a <= k <= t; t <= 4",
];

it.each(SHAPES)(
  "offers only inputs that fit %s, and that are smaller in the one order",
  async (text) => {
    const shape = parseShape(text);
    let offers = 0;
    for (const input of (await makeInputs(text, 12)).slice(-4)) {
      const isLong = (candidate) => candidate.length > input.text.length / 2;
      await shrinkWhile(input, isLong, (candidate, current) => {
        offers++;
        expect(readInput(shape, candidate.text).text).toBe(candidate.text);
        expect(compare(candidate, current)).toBeLessThan(0);
      });
    }
    expect(offers).toBeGreaterThan(20);
  },
);

it("orders inputs by their cells, then their numbers, and then how plain the cells are", () => {
  const shape = parseShape("n k; 1 x n ints -9..9");
  const inputs = ["1 1\n0", "1 1\n-1", "1 1\n2", "1 50\n0", "2 1\n0 9", "2 1\n1 1"].map((text) =>
    readInput(shape, text),
  );
  expect([...inputs].reverse().sort(compare)).toEqual(inputs);
});

it("cuts every case where their number is also a size", async () => {
  const input = readInput(parseShape("t cases; t lines a"), "3\n1\n1\n1\n1\n1\n7\n1\n1\n1\n");
  const shrunk = await shrinkWhile(input, (text) => text.includes("7") && text[0] !== "1");
  expect(shrunk.text).toMatch(/^2\n([17]\n){4}$/);
});

it("writes an input once, however often its text is needed", async () => {
  const shape = parseShape("n; n x n chars .#; n >= 30");
  const write = vi.spyOn(shape.parts[1], "write");
  const [{ create }] = planInputs(findSpace(shape), 1, 1, async ({ text }) => text !== "").inputs;
  const input = await create();
  expect(input.text).toBe(input.text);
  expect(write).toHaveBeenCalledTimes(1);
});

it("cuts a list whose rule is about a count", async () => {
  const shape = parseShape("n q; n x n chars .#; q lines k; k <= count #");
  const shrunk = await shrinkWhile(readInput(shape, "2 2\n##\n.#\n1\n2"), () => true);
  expect(shrunk.text).toBe("1 1\n#\n1\n");
});

it("cuts a short list whose length is the gap between two huge numbers", async () => {
  const input = readInput(parseShape("l r; r-l+1 lines a"), "10000000000 10000000001\n5\n6");
  const shrunk = await shrinkWhile(input, (text) => text.endsWith("\n6\n"));
  expect(shrunk.text).toMatch(/^(\d+) \1\n6\n$/);
});

it("keeps a list's numbers as they are read, whatever the bounds suggest", () => {
  const shape = parseShape("h p q; p lines a; q lines b; 0 <= p; h <= a <= 100; b <= h");
  expect(readInput(shape, "300 0 1\n300").text).toBe("300 0 1\n300\n");
  for (const number of ["300", "10000000000000000"]) {
    const read = () => readInput(parseShape("q; q lines a; k; a <= k <= 100"), `1\n${number}\n50`);
    expect(read).toThrow(`a = ${number}`);
  }
});
