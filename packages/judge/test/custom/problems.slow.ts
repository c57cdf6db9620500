import { describe, expect, it } from "vitest";
import { judge } from "../../src";
import { upTo } from "./enumerate";
import { PROBLEMS } from "./problems";
import { solutionOf, toCustom } from "./problems/pose";
import { stopTheClock } from "./support";
import {
  findSmallestSize,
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
    const passed = 200 + (problem.samples?.length ?? 0);
    expect(await judgeTwin(problem, { cases: 200 })).toMatchObject({ verdict: "AC", passed });
  });

  if (problem.all)
    it(`has no counterexample below the size ${fewest}`, () =>
      expect(findSmallestSize(problem)).toBe(fewest));

  it("has its mistake found and shrunk on every seed", async () => {
    for (const seed of upTo(4)) {
      const size = await findMistake(problem, { seed });
      expect(size).toBeLessThanOrEqual(1.5 * fewest);
      expect(size).toBeGreaterThanOrEqual(problem.fewest ?? 0);
    }
  });

  if (problem.samples)
    it("hides its mistake from a search with no samples", async () => {
      const report = await judge({ ...toCustom(problem), samples: [] }, solutionOf(problem, true));
      expect(report.verdict).toBe("AC");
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
