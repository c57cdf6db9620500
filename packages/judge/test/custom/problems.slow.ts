import { describe, expect, it } from "vitest";
import { upTo } from "./enumerate";
import { PROBLEMS } from "./problems";
import { stopTheClock } from "./support";
import {
  findFewestCells,
  findLargeCounterexample,
  findMistake,
  judgeTwin,
  LARGE,
  shrinkKnown,
} from "./trials";

stopTheClock();

describe.each(PROBLEMS)("$name", (problem) => {
  const { fewest = Infinity } = problem;

  it("passes its right twin", async () => {
    expect(await judgeTwin(problem, { cases: 200 })).toMatchObject({ verdict: "AC", passed: 200 });
  });

  if (problem.all)
    it(`has no counterexample below ${fewest} cells`, () =>
      expect(findFewestCells(problem)).toBe(fewest));

  it("has its mistake found and shrunk on every seed", async () => {
    for (const seed of upTo(4))
      expect(await findMistake(problem, { seed })).toBeLessThanOrEqual(1.5 * fewest);
  });

  if (problem.name in LARGE) {
    it("is shrunk as far from a large input", async () => {
      for (const seed of upTo(10))
        expect(
          await shrinkKnown(problem, findLargeCounterexample(problem, seed)),
        ).toBeLessThanOrEqual(1.5 * fewest);
    });
  }
});
