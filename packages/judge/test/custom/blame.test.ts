import { describe, expect, it } from "vitest";
import { judge } from "../../src";
import { errorOf, printsZero, program, spend, stopTheClock } from "./support";

stopTheClock();

const SHAPE = "n m; n x m chars .#";
const sidesOf = (input) => input.split(/\s/, 2).map(Number);
const printsOne = program(() => 1);
const boom = () => {
  throw new Error("boom\x1b[2J");
};
const errorFor = (problem, solution = printsZero) =>
  errorOf(() =>
    judge({ shape: SHAPE, reference: printsZero, ...problem }, solution, { cases: 40 }),
  );

describe("there is no verdict", () => {
  it("if the reference fails, and the error shows the input", async () => {
    const reference = program((input) => (input === "1 1\n#\n" ? boom() : 0));
    const { code, message } = await errorFor({ shape: "n m; n x m chars #", reference });
    expect(code).toBe("bad-reference");
    expect(message).toMatch(
      /^the reference failed: .* the shape is wrong or lacks a rule\n\nThe input:\n1 1\n#\n\nIt said:\nError: boom\\x1b\[2J/,
    );
  });

  it("if the reference fails where the solution does too", async () => {
    expect((await errorFor({ reference: boom }, boom)).code).toBe("bad-reference");
  });

  it.each([
    ["check throws", { check: boom }, "bad-checker", /check threw[^]*The input:[^]*boom\\x1b/],
    [
      "check throws on the solution's output",
      { check: (_, output) => (output === "0\n" ? undefined : boom()) },
      "bad-checker",
      /check threw/,
    ],
    [
      "check gives a boolean",
      { check: () => true },
      "bad-checker",
      /gave true, expected a message/,
    ],
    [
      "check rejects the reference's answer",
      { check: () => "too low" },
      "bad-checker",
      /reference's own answer[^]*too low/,
    ],
    ["isValid throws", { isValid: boom }, "bad-validator", /isValid threw[^]*The input:/],
    [
      "isValid gives a message",
      { isValid: () => "odd" },
      "bad-validator",
      /expected true or false/,
    ],
    ["check has the command's name", { checker: boom }, "invalid-argument", /the name check/],
    ["isValid keeps nothing", { isValid: () => false }, "bad-validator", /keeps almost none/],
    [
      "isValid keeps nothing of a few inputs",
      { shape: "a; a <= 2", isValid: () => false },
      "bad-validator",
      /keeps none/,
    ],
    [
      "the reference is always too slow",
      { reference: () => spend(7) },
      "bad-reference",
      /too slow for even the smallest/,
    ],
    ["the shape is no text", { shape: 5 }, "invalid-argument", /shape/],
    ["the reference is no function", { reference: "x" }, "invalid-argument", /reference/],
    ["there is nothing to run", { shape: undefined }, "invalid-argument", /no samples/],
    ["check is no function", { check: "x" }, "invalid-argument", /check/],
    ["isValid is no function", { isValid: true }, "invalid-argument", /isValid/],
  ])("if %s", async (_, problem, code, message) => {
    const error = await errorFor(problem, printsOne);
    expect(error.message).toMatch(message);
    expect(error.code).toBe(code);
  });

  it("if isValid keeps almost nothing, and it is asked only a few hundred times", async () => {
    let asked = 0;
    const { code } = await errorFor({ isValid: () => ++asked % 100 === 0 });
    expect(code).toBe("bad-validator");
    expect(asked).toBeLessThan(400);
  });

  it.each([
    ["n m; n x m chars .#; m <= 9; n >= 5; n < 5", ["n >= 5", "n < 5"]],
    ["a; a <= 0", ["a <= 0", "a >= 1, as no rule limits it from below"]],
    ["a; a > 2^64 - 1", ["a > 2^64 - 1"]],
    ["a b; a < b; b < a", ["a < b", "b < a"]],
    ["a; a != a", ["a != a"]],
    ["2 x 2 chars .#; count # = 5", ["count # = 5"]],
    ["1 x 1 chars .#; at 1,1 is .; at 1,1 is #", ["at 1,1 is .", "at 1,1 is #"]],
    ["2 x 2 chars .#; border #; count . = 1", ["border #", "count . = 1"]],
  ])("if nothing satisfies %s, and the error names the rules", async (shape, rules) => {
    const { code, message } = await errorFor({ shape });
    expect(code).toBe("impossible-shape");
    expect(message.split("\n  ").slice(1)).toEqual(expect.arrayContaining(rules));
    expect(message).not.toContain("m <= 9");
  });
});

describe("a slow reference", () => {
  it("has three times the limit", async () => {
    const reference = program(() => (spend(2.9), 0));
    const report = await judge({ shape: SHAPE, reference }, printsZero, {
      cases: 10,
      timeLimit: 1,
    });
    expect(report).toMatchObject({ verdict: "AC", passed: 10, total: 10 });
  });

  /** It times out past a side of `most`. */
  function bruteForce(most) {
    const runs = { finished: [], timeouts: 0 };
    const reference = program((input) => {
      if (sidesOf(input)[0] > most) spend(7, runs.timeouts++);
      else runs.finished.push(input);
      return 0;
    });
    return { runs, reference };
  }

  it("is spared the larger cases, which the solution runs alone, and small ones make up the count", async () => {
    const { runs, reference } = bruteForce(5);
    const sides = [];
    const solution = program((input) => (sides.push(sidesOf(input)[0]), 0));
    const report = await judge({ shape: "n; n x n chars .#", reference }, solution, { cases: 100 });
    const large = sides.filter((side) => side > 5);
    expect([runs.timeouts, Math.max(...sides), new Set(runs.finished).size]).toEqual([3, 30, 100]);
    expect(report).toMatchObject({ verdict: "AC", checked: 100, total: 100 + large.length });
    expect(report.notes.join()).toContain(
      `too slow for ${large.length} cases, even with 3 times the time limit. Answers were checked as far as 5 x 5`,
    );
  });

  it("gets no more small cases than the shape has", async () => {
    const { runs, reference } = bruteForce(1);
    const report = await judge({ shape: "n; n x n chars .#", reference }, printsZero, {
      cases: 20,
    });
    expect(report).toMatchObject({ verdict: "AC", checked: 2 });
    expect(report.passed).toBe(report.total);
    expect(runs.timeouts).toBeLessThanOrEqual(6);
  });

  it("lets a solution fail on a case that is too large for it, and is not waited for while shrinking", async () => {
    const { runs, reference } = bruteForce(5);
    const slow = program((input) => (spend(sidesOf(input)[0] > 20 ? 3 : 0), 0));
    const options = { cases: 2, shrinkTime: 10_000 };
    const { verdict, failure } = await judge(
      { shape: "n; n x n chars .#", reference },
      slow,
      options,
    );
    expect([verdict, sidesOf(failure.input)[0], failure.expected]).toEqual(["TLE", 21, undefined]);
    expect(runs.timeouts).toBe(1);
  });

  it("finds a wrong answer among the cases that make up the count", async () => {
    const { reference } = bruteForce(3);
    let hasSeenLarge = false;
    const late = program((input) => {
      hasSeenLarge ||= sidesOf(input)[0] === 30;
      return Number(hasSeenLarge);
    });
    const report = await judge({ shape: "n; n x n chars .#", reference }, late, { cases: 30 });
    expect(report).toMatchObject({ verdict: "WA", passed: 30 });
  });

  it("does not excuse a slow solution", async () => {
    const slow = program((input) => (spend(sidesOf(input)[0] > 3 ? 3 : 0), 0));
    const { verdict, failure } = await judge({ shape: "n", reference: slow }, slow, { cases: 30 });
    expect([verdict, failure.input]).toEqual(["TLE", "4\n"]);
  });
});

it("keeps a failure if the reference fails only while shrinking, and says so", async () => {
  const reference = program((input) => (input === "1\n0 0 0 0 0 0 0 0 0 0 0 0\n" ? boom() : 0));
  const shape = "n; n x 12 ints 0..999; n = 1";
  const samples = [{ input: `1\n${"7 ".repeat(12)}\n` }];
  const { verdict, notes } = await judge({ shape, reference, samples }, printsOne, { cases: 1 });
  expect(verdict).toBe("WA");
  expect(notes.join()).toContain("The shape may lack a rule");
});
