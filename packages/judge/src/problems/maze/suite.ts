import { generateMaze } from "@grid/maze-strategy";
import type { TestCase } from "../../judging";
import { buildSuite, combine, inForms } from "../../suites/suite";
import type { MazeCase } from "./starts";

const FAMILIES = ["rubble", "open", "rooms", "perfect", "braided", "corridor"];

export function mazeSuite(seed: number): TestCase<MazeCase>[] {
  // Stones go wrong where there is more than one way to the goal, and often in few such
  // mazes, so many mazes with a few starts each find more than the reverse.
  const looped = ["rubble", "braided", "rooms"];
  const everyday = [
    ...combine([2], ["open", "rubble"], 2),
    ...combine([3, 4, 5, 12, 31, 100], FAMILIES),
    ...combine([7, 9, 18, 60, 99], looped),
    ...combine([8, 14, 24, 45, 80], ["rubble", "braided"], 3),
  ];
  const extremes = [
    // Each corner is the goal once, and a start that must leave by each axis.
    ...inForms(100, "corners", [0, 3, 5, 6]),
    // One of these is the longest for a walker, whichever way it goes first on each axis.
    ...inForms(100, "staircase", [0, 1, 2, 3]),
  ];
  return buildSuite([everyday, extremes], seed, (recipe) => {
    const maze = generateMaze(recipe);
    // The walk from the far end passes every other start, and each move is a round trip.
    return recipe.family === "staircase" ? { ...maze, aimedStarts: 1 } : maze;
  });
}
