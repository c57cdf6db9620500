import { expect, it } from "vitest";
import { PROBLEMS } from "./problems";
import { stopTheClock } from "./support";
import { findLargeCounterexample, findMistake, judgeTwin, shrinkKnown } from "./trials";

stopTheClock();

it.each(PROBLEMS)("finds and shrinks the mistake in $name", async (problem) => {
  const cells = await findMistake(problem, { cases: 100, shrinkTime: problem.all ? 15 : 0 });
  if (problem.all) expect(cells).toBeLessThanOrEqual(1.5 * problem.fewest);
  expect((await judgeTwin(problem, { cases: 3 })).verdict).toBe("AC");
});

it("shrinks a known input of 12 x 30", async () => {
  const problem = PROBLEMS.find(({ name }) => name.startsWith("the cheapest way"));
  const cells = await shrinkKnown(problem, findLargeCounterexample(problem, 1));
  expect(cells).toBeLessThanOrEqual(1.5 * problem.fewest);
});
