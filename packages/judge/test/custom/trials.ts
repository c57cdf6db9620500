// Runs the problems through the judge.
import { createRandom } from "@grid/grid-io/internal/generators";
import { expect } from "vitest";
import { judge } from "../../src";
import { launchInProcess } from "../../src/running/in-process";
import { runJudge } from "../../src/running/run-judge";
import { defineInProcess } from "../../src/custom/in-process";
import { range } from "./enumerate";
import { isCounterexample, sizeOfFinding, solutionOf, toCustom } from "./problems/pose";

export function findSmallestSize(problem) {
  for (let size = 1; size <= problem.fewest; size++)
    for (const input of problem.all(size)) if (isCounterexample(problem, input)) return size;
}

export const judgeTwin = (problem, options) =>
  judge(toCustom(problem), solutionOf(problem, false), options);

/** Gives the size of the shrunk case. */
function expectCounterexample(problem, report) {
  const size = sizeOfFinding(problem, report);
  expect(size, [report.verdict, report.failure?.input, ...report.notes].join("\n")).toBeDefined();
  return size;
}

export const findMistake = async (problem, options) =>
  expectCounterexample(problem, await judge(toCustom(problem), solutionOf(problem, true), options));

/** As `--tests` does, which the library has no option for. */
export async function shrinkKnown(problem, input) {
  const judging = defineInProcess(toCustom(problem));
  const { report } = await runJudge({
    judging,
    cases: [{ name: "known", create: () => judging.parse(Buffer.from(input)) }],
    launch: launchInProcess(solutionOf(problem, true)),
    limits: { seconds: 2, megabytes: 256 },
    seed: 1,
  });
  return expectCounterexample(problem, report);
}

/** For some problems, a random input of 12 x 30 or so. */
export const LARGE = {
  "rooms, joined at corners": (random) => `12 30\n${noise(random, "..#")}`,
  "the largest square, without the diagonal": (random) => `12 30\n${noise(random, "....#")}`,
  "the shortest way, with a stack": (random) =>
    `12 30\n${scatter(random, noise(random, "...#"), "AB")}`,
  "any shortest route, printed backward": (random) =>
    `12 30\n${scatter(random, noise(random, "...#"), "AB")}`,
  "the cheapest way down and right, greedily": (random) => `12 30\n${noise(random, range(5))}`,
  "trapped rain, looking only along lines": (random) => `12 30\n${noise(random, range(10))}`,
  "outrunning a flood, with ties allowed": (random) =>
    `12 30\n${scatter(random, noise(random, "...#"), "WWPE")}`,
  "breaking one wall, with one mark for each cell": (random) => `12 30\n${noise(random, "..#")}`,
  "the longest walk on a connected floor, by two searches": (random) =>
    `12 12\n${noise(random, "...#", 12, 12)}`,
  "stars in boxes, with the corner taken off twice": (random) =>
    `20 9\n${noise(random, ".*", 20, 20)}${range(9)
      .map(() => `${[1, 1, 11, 11].map((least) => least + random(10)).join(" ")}\n`)
      .join("")}`,
  "cases up to zeros, with old cells left in the array": (random) =>
    `${[12, 7, 10, 9].map((side) => `${side} 12\n${noise(random, [0, 1], side, 12)}`).join("")}0 0\n`,
  "between two different cells, never going up": (random) =>
    `12 30\n${[12, 30, 12, 30].map((most) => 1 + random(most)).join(" ")}\n${noise(random, "...#")}`,
};

function noise(random, values, rows = 12, cols = 30) {
  const row = () => range(cols).map(() => values[random(values.length)]);
  return range(rows)
    .map(() => `${row().join(typeof values === "string" ? "" : " ")}\n`)
    .join("");
}

function scatter(random, grid, symbols) {
  const cells = [...grid];
  for (const symbol of symbols) cells[random(cells.length)] = symbol;
  return cells.join("");
}

export function findLargeCounterexample(problem, seed) {
  const random = createRandom(seed);
  for (;;) {
    const input = LARGE[problem.name](random);
    if (isCounterexample(problem, input)) return input;
  }
}
