import { expect, it } from "vitest";
import { judge } from "../../src";
import { printsZero, program, stopTheClock } from "./support";
import { shrinkKnown } from "./trials";

stopTheClock();

it("obeys isValid while shrinking", async () => {
  const problem = { shape: "a; a <= 1000", reference: printsZero, isValid: (a) => Number(a) >= 37 };
  const { failure } = await judge(
    problem,
    program(() => 1),
    { cases: 2 },
  );
  expect(failure).toMatchObject({ input: "37\n", shrunk: true });
});

it("finds a smaller case that no dropping of lines leads to", async () => {
  const failing = [".,.,.,.,.,.", "#,#"];
  const problem = {
    shape: "n; 1 x n chars .#",
    read: (text) => text.chars(1, ...text.numbers(1), ".#"),
    reference: () => false,
    twin: (grid, slips) => slips && failing.includes(`${grid}`),
  };
  expect(await shrinkKnown(problem, "6\n......\n")).toBe(2);
});
