import { generateMaze, type Maze } from "@grid/maze-strategy";
import type { TestCase } from "../../judging";
import { buildSuite, combine } from "../../suites/suite";

const FAMILIES = ["rubble", "open", "rooms", "perfect", "braided", "corridor"];

export function mazeSuite(seed: number): TestCase<Maze>[] {
  // Stones go wrong where there is more than one way to the goal, and often in few such
  // mazes, so many mazes with a few starts each find more than the reverse.
  const looped = ["rubble", "braided", "rooms"];
  const recipes = [
    ...combine([2], ["open", "rubble"], 2),
    ...combine([3, 4, 5, 12, 31, 100], FAMILIES),
    ...combine([7, 9, 18, 60, 99], looped),
    ...combine([8, 14, 24, 45, 80], ["rubble", "braided"], 3),
  ];
  return buildSuite(recipes, seed, generateMaze);
}
