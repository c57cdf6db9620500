import { type Match, parseMatch, playMatch } from "@grid/gamejam-sim";
import { writeOutput } from "../../io/output";
import type { Source } from "../../io/source";
import type { CommonFlags } from "../../problem";

export function answerFor(match: Match): string {
  const { winner, goorm, player } = playMatch(match);
  return `${winner} ${Math.max(goorm, player)}`;
}

export function solve(source: Source, flags: CommonFlags): void {
  writeOutput(`${answerFor(source.parse((bytes) => parseMatch(bytes, flags)))}\n`);
}
