// Judging a program with no clock, so that a busy machine changes nothing.
import { parseColoring } from "@grid/four-coloring";
import { parseMatch, playMatch } from "@grid/gamejam-sim";
import { parseMaze } from "@grid/maze-strategy";
import { expect } from "vitest";
import { VARIANTS } from "../../src/problems";
import { launchInProcess } from "../../src/running/in-process";

export function judgingOf(variant) {
  const { problem, options } = VARIANTS.find(({ name }) => name === variant);
  return problem.rules(options);
}

/** Every run claims to have taken `seconds`. */
export function launchOf(program, seconds = 0) {
  const launch = launchInProcess(program);
  const limits = { seconds: Infinity, megabytes: Infinity, margin: 1 };
  return async (input) => ({ ...(await launch(input, limits)), seconds });
}

export async function findFailure(variant, program, cases, seed = 1) {
  const judging = judgingOf(variant);
  for (const { name, create } of cases) {
    const input = create();
    const failure = await judging.test(input, launchOf(program), { seed, isShrinking: false });
    if (failure) return { name, input, failure };
  }
  return undefined;
}

/** The longer side of a text, which must be a valid contest input. */
export function sideOf(variant, text) {
  if (variant === "gamejam") {
    const match = parseMatch(text, { strict: true });
    expect(playMatch(match).winner).not.toBe("tie");
    return match.board.size;
  }
  const colors = variant === "coloring-3" ? 3 : 4;
  const { rows, cols } =
    variant === "maze"
      ? parseMaze(text, { strict: true })
      : parseColoring(text, { strict: true, colors });
  return Math.max(rows, cols);
}
