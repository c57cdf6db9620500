import { expect, it } from "vitest";
import { PROBLEMS, TOPICS } from "./problems";
import { stopTheClock } from "./support";
import { findLargeCounterexample, findMistake, judgeTwin, shrinkKnown } from "./trials";

stopTheClock();

// A search here has only 100 cases. The slow tests give every problem a whole one, on several seeds.
const { grids, routes, regions, cases, limits, ...others } = TOPICS;
const QUICK = [
  grids,
  routes,
  regions,
  cases,
  limits,
  Object.values(others).map(([first]) => first),
];

it.each(QUICK.flat())("finds and shrinks the mistake in $name", async (problem) => {
  const cells = await findMistake(problem, { cases: 100, shrinkTime: problem.all ? 15 : 0 });
  if (problem.all) expect(cells).toBeLessThanOrEqual(1.5 * problem.fewest);
  expect((await judgeTwin(problem, { cases: 3 })).verdict).toBe("AC");
});

it("shrinks a known input of 12 x 30", async () => {
  const problem = PROBLEMS.find(({ name }) => name.startsWith("the cheapest way"));
  const cells = await shrinkKnown(problem, findLargeCounterexample(problem, 1));
  expect(cells).toBeLessThanOrEqual(1.5 * problem.fewest);
});
