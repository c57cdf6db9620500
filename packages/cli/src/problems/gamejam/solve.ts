import { parseMatch, playMatch } from "@grid/gamejam-sim";
import { formatAnswer } from "@grid/gamejam-sim/internal";
import { writeOutput } from "../../io/output";
import type { Source } from "../../io/source";
import type { CommonFlags } from "../../problem";

export function solve(source: Source, flags: CommonFlags): void {
  const match = source.parse((bytes) => parseMatch(bytes, flags));
  writeOutput(`${formatAnswer(playMatch(match))}\n`);
}
