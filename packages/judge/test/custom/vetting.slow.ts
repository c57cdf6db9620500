import { describe, expect, it } from "vitest";
import { judge } from "../../src";
import { errorOf, printsZero, program, spend, stopTheClock } from "./support";

stopTheClock();

const shape = "n m; n x m chars .#";
const silent = () => {};
const walls = (input) => input.split("#").length - 1;
const counts = program(walls);

describe("a reference that never prints", () => {
  it.each([
    ["a solution that prints nothing", silent, {}, 50],
    ["a solution that prints", printsZero, {}, 50],
    ["a solution that throws", () => JSON.parse("{"), {}, 50],
    ["one case", silent, {}, 1],
    ["blanks for output", silent, { reference: program(() => " ") }, 5],
    ["a checker that it leaves nothing to check", printsZero, { check: silent }, 5],
  ])("gives no verdict, with %s", async (_, solution, problem, cases) => {
    const { code, message } = await errorOf(() =>
      judge({ shape, reference: silent, ...problem }, solution, { cases }),
    );
    expect(code).toBe("bad-reference");
    expect(message).toContain("never printed anything");
  });
});

describe("a reference that seldom prints", () => {
  const reference = program((input) => (walls(input) > 100 ? "many" : ""));

  it.each([1, 100])("gives verdicts in a search of %i", async (cases) => {
    expect((await judge({ shape, reference }, reference, { cases })).verdict).toBe("AC");
    const { failure } = await judge({ shape, reference }, printsZero, { cases });
    expect(failure).toMatchObject({ input: "1 1\n.\n", expected: "\n" });
  });

  it("may print on just one case of the search", async () => {
    const rare = program((input) => (input === "777\n" ? "lucky" : ""));
    expect((await judge({ shape: "a; a <= 999", reference: rare }, rare)).verdict).toBe("AC");
  });

  it("is not blamed for a crash on a case outside the search", async () => {
    const brittle = program((input) => (Number(input) > 50 ? 1 : input === "2\n" ? null.x : ""));
    const report = await judge({ shape: "a", reference: brittle }, brittle, { cases: 1 });
    expect(report).toMatchObject({ verdict: "AC", total: 1 });
  });
});

it("waits for a silent reference to time out only once outside the search", async () => {
  let timeouts = 0;
  const reference = program((input) => (Number(input) > 9 && spend(7, timeouts++), ""));
  await errorOf(() => judge({ shape: "a", reference }, silent, { cases: 1 }));
  expect(timeouts).toBe(1);
});

describe("a checker", () => {
  it.each([
    ["accepts everything", silent],
    ["rejects only an empty output", (_, output) => (output ? undefined : "empty")],
  ])("that %s is refused before the solution runs", async (_, check) => {
    let runs = 0;
    const { code, message } = await errorOf(() =>
      judge({ shape, reference: counts, check }, () => void runs++, { cases: 1 }),
    );
    expect([code, runs]).toEqual(["bad-checker", 0]);
    expect(message).toContain("the checker accepts anything");
  });

  const unless = (isWrong) => (input, output, answer) =>
    isWrong(output, answer, input) ? "wrong" : undefined;

  it.each([
    ["has a tolerance", unless((output, answer) => Math.abs(output - answer) > 1e-6)],
    ["takes any larger number", unless((output, answer) => +output < +answer)],
    ["takes any smaller number", unless((output, answer) => +output > +answer)],
    ["takes any number", unless((output) => isNaN(output))],
    ["throws on a word", (_, output) => void JSON.parse(output)],
    [
      "takes anything for a small grid",
      unless((output, answer, input) => input.length > 500 && +output !== +answer),
    ],
  ])("that %s is trusted", async (_, check) => {
    const solution = program((input) => `${walls(input)}.0`);
    const report = await judge({ shape, reference: counts, check }, solution, { cases: 1 });
    expect(report.verdict).toBe("AC");
  });

  it("is tried only on cases that the validator keeps, and the notes leave them out", async () => {
    const isValid = (input) => input !== "2\n";
    const check = (input, output, answer) =>
      (input === "2\n" || input === "100\n") && output !== answer ? "wrong" : undefined;
    const problem = { reference: printsZero, check, isValid };
    const { notes } = await judge({ ...problem, shape: "a; a <= 100" }, printsZero, { cases: 1 });
    expect(notes).toEqual(["The search reached a up to 1."]);
    const few = judge({ ...problem, shape: "a; a <= 4" }, printsZero);
    expect((await errorOf(() => few)).code).toBe("bad-checker");
  });

  it("may accept anything on the one input of a shape", async () => {
    const problem = { shape: "a; a = 7", reference: printsZero, check: silent };
    expect((await judge(problem, printsZero)).verdict).toBe("AC");
  });
});
