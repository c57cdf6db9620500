import { plural } from "@grid/grid-io/internal/text";
import { type Maze, type MazeLegend, parseMaze, parseMovingAiMap } from "@grid/maze-strategy";
import { isMovingAiMap } from "@grid/maze-strategy/internal";
import { UsageError } from "@grid/runner";
import { note } from "../../io/output";
import type { MazeFlags } from "./flags";

export function legendOf({ wall, floor, goal }: MazeFlags): MazeLegend {
  return { wall: wall?.join(""), floor: floor?.join(""), goal };
}

function readMap(
  input: string | Uint8Array,
  { wall, floor, goal, strict }: MazeFlags,
): ReturnType<typeof parseMaze> {
  if (wall || floor)
    throw new UsageError("a Moving AI map has its own legend; drop --wall and --floor");
  if (typeof goal !== "object")
    throw new UsageError("a Moving AI map has no goal of its own; add --goal ROW,COL");
  return parseMovingAiMap(input, { goal, strict });
}

export function readMaze(input: string | Uint8Array, flags: MazeFlags): Maze {
  const isMap = isMovingAiMap(input);
  const maze = isMap
    ? readMap(input, flags)
    : parseMaze(input, { ...legendOf(flags), strict: flags.strict });
  const { walledOff = 0 } = maze;
  if (isMap || walledOff > 0)
    note(`walled off ${plural(walledOff, "cell")} with no path to the goal`);
  return maze;
}
