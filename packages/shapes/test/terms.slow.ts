import { createRandom } from "@grid/grid-io/internal/generators";
import { describe, expect, it } from "vitest";
import { parseShape, readInput } from "../src";
import { errorOf, makeInputs, range } from "./support";

function reads(shape, text) {
  try {
    return readInput(shape, text).text === text;
  } catch (error) {
    if (error.code) return false;
    throw error;
  }
}

/** A term that JavaScript reads the same way, once `min` and `max` are in scope. */
function randomTerm(random, depth) {
  if (depth === 0 || random(4) === 0) return ["a", "b", `${random(5)}`, "-a"][random(4)];
  const [left, right] = [randomTerm(random, depth - 1), randomTerm(random, depth - 1)];
  return [
    `${left} + ${right}`,
    `${left} - ${right}`,
    `${left} * ${right}`,
    `(${left}) * (${right})`,
    `${left} % ${2 + random(3)}`,
    `(${left}) % b`,
    `min(${left}, ${right})`,
    `max(${left}, ${right})`,
  ][random(8)];
}

it("allows, makes and bounds just the inputs that a plain evaluation does", async () => {
  const random = createRandom(5);
  const pairs = range(36).map((at) => [(at % 9) - 4, 1 + Math.floor(at / 9)]);
  let satisfiable = 0;
  for (let round = 0; round < 100; round++) {
    const rule = `${randomTerm(random, 3)} <= ${randomTerm(random, 2)}`;
    const holds = new Function("a", "b", "min", "max", `return ${rule}`);
    const valid = pairs
      .filter(([a, b]) => holds(a, b, Math.min, Math.max))
      .map((pair) => `${pair.join(" ")}\n`);
    const text = `a b; -4 <= a <= 4; 1 <= b <= 4; ${rule}`;
    if (valid.length === 0) {
      await expect(makeInputs(text, 1), rule).rejects.toMatchObject({ code: "impossible-shape" });
      continue;
    }
    satisfiable++;
    const shape = parseShape(text);
    expect(
      pairs.map((pair) => `${pair.join(" ")}\n`).filter((input) => reads(shape, input)),
      rule,
    ).toEqual(valid);
    const { least, most } = shape.bounds;
    for (const [a, b] of valid.map((input) => input.split(" ").map(Number)))
      expect(least.a <= a && a <= most.a && least.b <= b && b <= most.b, rule).toBe(true);
    const made = await makeInputs(text, Math.min(3, valid.length));
    expect(
      made.map((input) => valid.includes(input.text)),
      rule,
    ).toEqual(valid.slice(0, 3).map(() => true));
  }
  expect(satisfiable).toBeGreaterThan(70);
});

describe("pasted text", () => {
  it.each([
    ["(1 ≦ n ≦ 10³)", 1, 1000],
    ["−5 \\le n \\leq 2 \\times 10^{5}", -5, 200_000],
    ["3·10² ≧ n \\geq 2 \\cdot 2", 4, 300],
    ["10¹⁸ \\ge n", 1, 10n ** 18n],
    ["(1+1)*2 <= n <= (2+3)", 4, 5],
    ["n % 100 = 0; n <= 250", 100, 200],
  ])("%s", (rule, least, most) => {
    const { bounds } = parseShape(`n; ${rule}`);
    expect([bounds.least.n, bounds.most.n]).toEqual([least, most]);
  });

  it("stays symbols among symbols", () => {
    const shape = parseShape("1 x 5 chars ≦−·³(:; count ≦ ≦ 1; count ( = 1; count: = 0");
    expect([reads(shape, "≦−·³(\n"), reads(shape, "≦≦·³(\n")]).toEqual([true, false]);
  });
});

it("reserves no new word", () => {
  const shape = parseShape(
    "min max len sum tree; sum lines sorted distinct; min <= max; len = 2*sum",
  );
  expect(reads(shape, "1 2 2 1 9\n4 4\n")).toBe(true);
});

it.each([
  ["n; n <= |abs(n)", "one of min, max, len and sum"],
  ["n; n <= min(n|)", "a comma"],
  ["n; n % |0 = 1", "a divisor of at least 1"],
  ["n; len(|s) <= 5", "a word"],
  ["s; s chars ab; |s <= 5", "write len(s)"],
  ["n; |t chars ab", "a name from a line or a list"],
  ["n; 1 x |sum(n) ints 0..1", "sum only in a comparison"],
  ["t cases; n k; |sum(n) <= k", "k beside a sum"],
  ["n; n lines a; |sum(a) <= 5", "a of a list in a sum"],
  ["n; |nxn chars ab", "x needs blanks"],
  ["n; n lines k; 1 x n ints 1..|k", "not in a list"],
  ["n; 1 x n ints 0|-9", "a comma"],
  ["n; |n: 1 x n ints 0..9", "not in use yet"],
  ["n; a: 1 x n ints 0..9; |b: count 0 = 1", "one of the labels a"],
  ["n; |a: n <= 5", "a label only before a grid"],
  ["n; 1 x n ints 0..9; distinct(|a)", "a grid's label"],
  ["n; n lines a; n lines b; distinct(a, |b)", "the same list"],
  ["n; n lines a b; sorted(a|, b)", "a closing parenthesis"],
  ["n; n lines a b; tree(n, a|)", "a comma"],
  ["n; n lines a b; tree(n, a, |a)", "another name"],
  ["n; n x n chars .#; region(|x)", "no cell holds"],
  ["n; n x n chars .#; region(.|", "a closing parenthesis"],
  [`n; n <= ${"(".repeat(10)}|${"(".repeat(900)}`, "at most 10 parentheses"],
  [`a b c d; |${Array(40).fill("(a+b+c+d)").join("*")} <= 9`, "too many sums"],
])("marks the place in %s", (marked, expected) => {
  const { code, column, message } = errorOf(() => parseShape(marked.replace("|", "")));
  expect(message).toContain(expected);
  expect([code, column]).toEqual(["bad-shape", marked.indexOf("|") + 1]);
});
