import { parseColoring, parsePlan, recolor } from "@grid/four-coloring";
import {
  explainProof,
  fillOrBlame,
  IMPOSSIBLE,
  solveOrOutline,
} from "@grid/four-coloring/internal";
import { type Grid, GridError, isGridError } from "@grid/grid-io";
import { detailsOf, gridToBytes } from "@grid/grid-io/internal/text";
import type { Answer } from "../commands";
import type { ColoringFlags } from "./flags";

export function readColoring(input: string | Uint8Array, flags: ColoringFlags): Grid {
  if (flags.fill) return parsePlan(input, flags);
  try {
    return parseColoring(input, flags);
  } catch (error) {
    if (!isGridError(error) || ![".", "#"].includes(detailsOf(error).found ?? "")) throw error;
    throw new GridError(
      error.code,
      `${error.message}; to fill a plan, use grid solve coloring --fill`,
    );
  }
}

export function solve(before: Grid, flags: ColoringFlags): Answer {
  const { colors = 4, method, fill } = flags;
  if (colors === 4 && !fill) return { output: gridToBytes(recolor(before, { method })) };
  const result = fill ? fillOrBlame(before, flags) : solveOrOutline(before, colors);
  if ("rows" in result) return { output: gridToBytes(result) };
  const explanation = "message" in result ? `${result.message}\n` : explainProof(before, result);
  return { output: `${IMPOSSIBLE}\n`, explanation };
}
