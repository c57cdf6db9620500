import { describe, expect, it } from "vitest";
import { judge } from "../../src";
import { errorOf, inputsOf, printsZero, program, spend, stopTheClock } from "./support";

stopTheClock();

const shape = "n; 1 x n ints -9..9";
const numbersOf = (input) => input.split("\n")[1].split(" ").map(Number);
const largest = (input) => Math.max(...numbersOf(input));
const reference = program(largest);
/** Wrong where all are negative. */
const fromZero = program((input) => Math.max(0, largest(input)));
const check = (input, output) =>
  Number(output) === largest(input) ? undefined : "not the largest";
const EASY = { input: "3\n1 5 2\n", answer: "5\n" };
const HARD = { input: "3\n-4 -2 -7\n", answer: "-2\n" };

describe("samples", () => {
  it("are enough, and count as checked only if they have an answer", async () => {
    const report = await judge({ samples: [EASY, { input: HARD.input }] }, fromZero);
    expect(report).toMatchObject({ verdict: "AC", passed: 2, total: 2, checked: 1, notes: [] });
  });

  it("reach the program with plain line ends, and nothing else changed", async () => {
    const seen = [];
    const listener = program((input) => seen.push(input));
    await judge({ samples: [{ input: "\ufeff a  b \r\n\r\n1.5" }, { input: "" }] }, listener);
    expect(seen).toEqual([" a  b \n\n1.5\n", ""]);
  });

  it.each([
    ["alone", {}, HARD.input],
    ["with a shape, which cannot say what else is wrong", { shape }, HARD.input],
    ["with a shape and a reference", { shape, reference }, "1\n-1\n"],
    ["with a shape and a checker", { shape, check }, "1\n-1\n"],
    ["with a reference, and no shape to shrink by", { reference }, HARD.input],
  ])("run first, %s", async (_, parts, input) => {
    const report = await judge({ ...parts, samples: [EASY, HARD] }, fromZero);
    expect(report).toMatchObject({ verdict: "WA", passed: 1, checked: 2 });
    expect(report.failure).toMatchObject({ case: "sample 2", input });
  });

  it("take an answer from the reference if they have none", async () => {
    const { failure } = await judge({ samples: [{ input: HARD.input }], reference }, fromZero);
    expect(failure.expected).toBe("-2\n");
  });

  it("keep their answer if the reference is too slow", async () => {
    const report = await judge({ samples: [HARD], reference: () => spend(7) }, reference);
    expect(report).toMatchObject({ verdict: "AC", checked: 1 });
  });

  it.each([
    [{ reference: fromZero }, "bad-reference", /^the reference is wrong, if samples\[1\].answer/],
    [{ reference: fromZero, check }, "bad-checker", /rejects the reference's own answer/],
    [{ check: (_, output) => (output < 0 ? "no" : undefined) }, "bad-checker", /sample's own/],
    [{ shape: "n; 1 x n ints 0..9" }, "bad-number", /^samples\[1\].input: line 2/],
    [{ isValid: (input) => !input.includes("-") }, "invalid-argument", /samples\[1\].*refuses/],
    [{ samples: "1" }, "invalid-argument", /samples/],
    [{ samples: [null] }, "invalid-argument", /samples\[0\]/],
    [{ samples: [{ input: 1 }] }, "invalid-argument", /samples\[0\].input/],
    [{ samples: [{ input: "1", answer: 1 }] }, "invalid-argument", /samples\[0\].answer/],
    [{ samples: [{ input: "1", output: "1" }] }, "invalid-argument", /the name answer/],
  ])("give no verdict with %o", async (parts, code, message) => {
    const error = await errorOf(() => judge({ samples: [EASY, HARD], ...parts }, fromZero));
    expect(error.message).toMatch(message);
    expect(error.code).toBe(code);
  });
});

describe("a shape alone", () => {
  it("checks no answer", async () => {
    const report = await judge({ shape }, fromZero, { cases: 50 });
    expect(report).toMatchObject({ verdict: "AC", passed: 50, checked: 0 });
  });

  it.each([
    ["RE", (input) => numbersOf(input)[1].toFixed(), "1\n0\n"],
    ["TLE", (input) => spend(numbersOf(input).length), "3\n0 0 0\n"],
  ])("finds and shrinks %s", async (verdict, solve, input) => {
    const report = await judge({ shape }, program(solve), { cases: 50, shrinkTime: 10_000 });
    expect(report).toMatchObject({ verdict, checked: 0, failure: { input } });
    expect(report.notes.join()).toContain("the shape lacks a rule");
  });

  it.each([
    ["n m; n x m chars .#; n,m <= 90", /^90 90$/m],
    ["n q; 1 x n ints 0..9; q lines a; n,q <= 500", /^500 500$/m],
    ["t cases; n; 1 x n ints 0..9; t <= 7; n <= 40", /^7\n(40\n.*\n){7}$/],
    ["a b; a,b <= 10^18", /^10{18} 10{18}$/m],
  ])("%s has its largest input among a few cases", async (shape, largest) => {
    for (const cases of [2, 5])
      expect(await inputsOf(shape, { cases })).toContainEqual(expect.stringMatching(largest));
  });
});

describe("a checker with no reference", () => {
  it("gets an empty answer, and decides", async () => {
    const answers = new Set();
    const spy = (input, output, answer) => (answers.add(answer), check(input, output));
    const report = await judge({ shape, check: spy }, reference, { cases: 30 });
    expect([report.verdict, report.checked, [...answers]]).toEqual(["AC", 30, [""]]);
    expect((await judge({ shape, check }, fromZero)).failure.input).toBe("1\n-1\n");
  });

  it("is asked about an empty output too", async () => {
    const strict = (input, output) => (output === "" ? "silent" : check(input, output));
    expect((await judge({ shape, check: strict }, () => {})).verdict).toBe("WA");
  });

  it("is refused if it accepts anything", async () => {
    const { code } = await errorOf(() => judge({ shape, check: () => {} }, fromZero));
    expect(code).toBe("bad-checker");
  });

  it.each([
    ["rejects", (_, output, answer) => (output === answer ? undefined : "differs")],
    ["throws", (_, output, answer) => (JSON.parse(answer) === Number(output) ? undefined : "no")],
    ["accepts anything", (_, output, answer) => (output.startsWith(answer) ? undefined : "no")],
  ])("checks only the samples if it %s for lack of an answer", async (_, check) => {
    const report = await judge({ shape, check, samples: [EASY] }, reference, { cases: 30 });
    expect(report).toMatchObject({ verdict: "AC", total: 31, checked: 1 });
    expect(report.notes.join()).toContain("The checker needs an answer");
  });
});

it("checks nothing with a checker that compares, and no answer at all", async () => {
  const compares = (_, output, answer) => (output === answer ? undefined : "differs");
  for (const solution of [reference, () => {}])
    expect(await judge({ shape, check: compares }, solution, { cases: 9 })).toMatchObject({
      verdict: "AC",
      checked: 0,
    });
});

it("trusts a checker alone that wants silence on some cases", async () => {
  const check = (input, output) => ((input === "1\n") === (output === "") ? undefined : "no");
  expect((await judge({ shape: "a", check }, () => {})).failure.input).toBe("2\n");
});

describe("a sample with blank lines, which a shape takes out,", () => {
  const problem = { shape, samples: [{ input: "2\r\n\r\n1 5\r\n", answer: "5" }] };

  it("gives no verdict to a solution that relies on them", async () => {
    const skipsOne = program((input) => input.split("\n")[2].split(" ")[1].trim());
    const { code, message } = await errorOf(() => judge(problem, skipsOne));
    expect([code, message]).toEqual(["bad-shape", expect.stringContaining("blank lines")]);
  });

  it("still fails one that is wrong either way", async () => {
    expect((await judge(problem, printsZero)).verdict).toBe("WA");
  });
});

describe("the spread of the answers", () => {
  const notesFor = async (solve, shape = "a; a <= 100") =>
    (await judge({ shape, reference: program(solve) }, program(solve), { cases: 100 })).notes;

  it.each([
    [(a) => Number(a), "All 100 answers were different."],
    [
      (a) => (a % 4 ? "NO" : "YES"),
      'There were 2 different answers: "NO" in 75 cases, "YES" in 25 cases.',
    ],
    [(a) => Math.min(a, 11), 'There were 11 different answers, most often "11" in 90 cases.'],
    [(a) => Math.min(a, 4), '97 of the 100 answers were "4", so this search has shown little.'],
    [() => "NO", 'Every answer was "NO", so this search has shown little.'],
  ])("comes first in the notes: %#", async (solve, sentence) => {
    expect((await notesFor(solve))[0]).toContain(sentence);
  });

  it("sees one answer in many cases of an input", async () => {
    const notes = await notesFor((input) => "NO\n".repeat(parseInt(input)), "t cases; a");
    expect(notes[0]).toContain('Every answer was "NO"');
  });

  it("leaves out what the reference was too slow for", async () => {
    const slow = program((a) => (spend(a > 50 ? 7 : 0), 0));
    const varied = program((a) => (a > 50 ? Number(a) : 0));
    const { notes } = await judge({ shape: "a", reference: slow }, varied, { cases: 100 });
    expect(notes[0]).toContain('Every answer was "0"');
  });

  it("is not given for a failure", async () => {
    const { notes } = await judge({ shape, reference }, printsZero);
    expect(notes.join()).not.toMatch(/answers? w/);
  });
});
