import { generateMaze } from "@grid/maze-strategy";
import type { TestCase } from "../../judging";
import { buildSuite, combine, inForms, type Blueprint } from "../../suites/suite";
import type { MazeCase } from "./starts";

type MazeBlueprint = Blueprint & Pick<MazeCase, "aimedStarts">;

const FAMILIES = ["rubble", "open", "rooms", "perfect", "braided", "corridor"];

const aiming = (aimedStarts: number, blueprints: Blueprint[]): MazeBlueprint[] =>
  blueprints.map((blueprint) => ({ ...blueprint, aimedStarts }));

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
    // Some ways to break a tie between shortest paths fail in only one full-size maze of seven.
    // The stones show where, so a right solution needs just one walk in each of these.
    ...aiming(5, [...combine([100], ["rubble"], 16), ...combine([30, 100], ["pillars"], 2)]),
    // Each corner is the goal once, and a start that must leave by each axis.
    ...inForms(100, "corners", [0, 3, 5, 6]),
    // One of these is the longest for a walker, whichever way it goes first on each axis. The walk
    // from the far end passes every other start, and each move is a round trip.
    ...aiming(1, inForms(100, "staircase", [0, 1, 2, 3])),
  ];
  return buildSuite<MazeCase, MazeBlueprint>([...everyday, ...extremes], seed, (blueprint) => ({
    ...generateMaze(blueprint),
    aimedStarts: blueprint.aimedStarts,
  }));
}
