// Usage: search-probe SEED
// Searches each of the judge's test problems, and prints a list of the `Trial` in src/rows/search.ts.
// It is in a `test` folder, since only such a file may import the tests of another package.
import { judge } from "@grid/judge";
import { TOPICS } from "../../../packages/judge/test/custom/problems";
import {
  sizeOfFinding,
  solutionOf,
  toCustom,
} from "../../../packages/judge/test/custom/problems/pose";
import { readSpentTime } from "../../../packages/judge/test/custom/programs";

Date.now = readSpentTime;
const seed = Number(process.argv[2]);

async function tryProblem(problem) {
  const search = (slips) => judge(toCustom(problem), solutionOf(problem, slips), { seed });
  const [wrong, right] = [await search(true), await search(false)];
  const size = sizeOfFinding(problem, wrong);
  return {
    name: problem.name,
    seed,
    foundAt: size === undefined ? undefined : wrong.passed + 1,
    growth: size && problem.fewest && size / problem.fewest,
    isTwinAccepted: right.verdict === "AC",
  };
}

const trials = [];
for (const [topic, problems] of Object.entries(TOPICS))
  for (const problem of problems) trials.push({ topic, ...(await tryProblem(problem)) });
console.log(JSON.stringify(trials));
