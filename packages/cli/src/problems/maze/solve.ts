import type { Position } from "@grid/grid-io";
import { gridToBytes, plural } from "@grid/grid-io/internal/text";
import { type Maze, parseMaze, parseMovingAiMap, placeStones } from "@grid/maze-strategy";
import { UsageError, within } from "../../errors";
import { type Flag, position } from "../../flags";
import { note, writeOutput } from "../../io/output";
import type { Source } from "../../io/source";
import { decoderFor, foldText } from "../../io/text";
import type { CommonFlags } from "../../problem";
import { walkIfRunTwo } from "./run-two";

type ReadFlags = CommonFlags & { readonly goal?: Position };

export const GOAL: Flag = {
  usage: "--goal <ROW,COL>",
  help: "the goal, for a Moving AI .map file",
  parse: position,
};
export const SOLVE_FLAGS = [GOAL];

export function parse(bytes: Uint8Array, { goal, strict }: ReadFlags): Maze {
  if (!goal) {
    const isMap = /^\s*type\s+octile/i.test(
      foldText(decoderFor(bytes).decode(bytes.subarray(0, 256))),
    );
    if (isMap) throw new UsageError("a Moving AI map has no goal of its own; add --goal ROW,COL");
    return parseMaze(bytes, { strict });
  }
  const map = parseMovingAiMap(bytes, { goal, strict });
  note(`walled off ${plural(map.walledOff, "cell")} with no path to the goal`);
  return map;
}

export function solve(source: Source, flags: ReadFlags): void {
  if (within(source.name, () => walkIfRunTwo(source, flags))) return;
  writeOutput(gridToBytes(placeStones(source.parse((bytes) => parse(bytes, flags)))));
}
