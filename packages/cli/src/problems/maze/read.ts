import type { Position } from "@grid/grid-io";
import { plural } from "@grid/grid-io/internal/text";
import { type Maze, type MazeLegend, parseMaze, parseMovingAiMap } from "@grid/maze-strategy";
import { isMovingAiMap } from "@grid/maze-strategy/internal";
import { UsageError } from "../../errors";
import { type Flag, position } from "../../flags";
import { note } from "../../io/output";
import type { CommonFlags } from "../../problem";

export interface ReadFlags extends CommonFlags {
  readonly wall?: readonly string[];
  readonly floor?: readonly string[];
  readonly goal?: Position | string;
}

function goalOf(text: string): Position | string {
  if (/^.[\ufe0e\ufe0f]?$/u.test(text)) return text;
  if (text.includes(",")) return position(text);
  throw new UsageError("Expected one character, or ROW,COL counted from 1, such as 3,4.");
}

export const LEGEND_FLAGS: readonly Flag[] = [
  {
    usage: "--wall <CHARS>",
    help: "other characters that are walls",
    parse: String,
    repeats: true,
  },
  {
    usage: "--floor <CHARS>",
    help: "other characters that are empty cells; ' ' makes blanks count",
    parse: String,
    repeats: true,
  },
  {
    usage: "--goal <ROW,COL|CHAR>",
    help: "where the goal is, or the character that marks it",
    parse: goalOf,
  },
];

export function legendOf({ wall, floor, goal }: ReadFlags): MazeLegend {
  return { wall: wall?.join(""), floor: floor?.join(""), goal };
}

function readMap(
  bytes: Uint8Array,
  { wall, floor, goal, strict }: ReadFlags,
): ReturnType<typeof parseMaze> {
  if (wall || floor)
    throw new UsageError("a Moving AI map has its own legend; drop --wall and --floor");
  if (typeof goal !== "object")
    throw new UsageError("a Moving AI map has no goal of its own; add --goal ROW,COL");
  return parseMovingAiMap(bytes, { goal, strict });
}

export function parse(bytes: Uint8Array, flags: ReadFlags): Maze {
  const isMap = isMovingAiMap(bytes);
  const maze = isMap
    ? readMap(bytes, flags)
    : parseMaze(bytes, { ...legendOf(flags), strict: flags.strict });
  const { walledOff = 0 } = maze;
  if (isMap || walledOff > 0)
    note(`walled off ${plural(walledOff, "cell")} with no path to the goal`);
  return maze;
}
