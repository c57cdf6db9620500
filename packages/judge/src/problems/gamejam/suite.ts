import { generateMatch, type Match } from "@grid/gamejam-sim";
import type { TestCase } from "../../judging";
import { buildSuite, combine, inForms } from "../../suites/suite";

const FAMILIES = ["random", "short", "laps", "drift", "tour"];

export function matchSuite(seed: number): TestCase<Match>[] {
  // Only the winner's score is printed, so a fault can hide: the sizes where counts gain a digit
  // get several boards each.
  const everyday = [
    ...combine([3, 4, 5, 10], FAMILIES, 3),
    ...combine([6, 7, 9, 11, 12, 25, 60, 100, 101, 199, 200], FAMILIES),
    ...combine([10, 100, 200], ["random", "laps"], 2),
  ];
  // The highest score, for each winner, begun in each corner and along each axis.
  const extremes = [
    ...inForms(3, "full-tour", [0, 15]),
    ...inForms(200, "full-tour", [0, 7, 10, 13]),
  ];
  return buildSuite([...everyday, ...extremes], seed, (blueprint) =>
    generateMatch({ ...blueprint, size: blueprint.rows }),
  );
}
