import { gridToBytes } from "@grid/grid-io/internal/text";
import { placeStones } from "@grid/maze-strategy";
import { within } from "../../errors";
import { writeOutput } from "../../io/output";
import type { Source } from "../../io/source";
import { LEGEND_FLAGS, parse, type ReadFlags } from "./read";
import { walkIfRunTwo } from "./run-two";

export const SOLVE_FLAGS = LEGEND_FLAGS;

export function solve(source: Source, flags: ReadFlags): void {
  if (within(source.name, () => walkIfRunTwo(source, flags))) return;
  writeOutput(gridToBytes(placeStones(source.parse((bytes) => parse(bytes, flags)))));
}
