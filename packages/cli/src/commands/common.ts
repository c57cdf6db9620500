import { randomInt } from "node:crypto";
import { MAX_SEED } from "@grid/grid-io/internal/generators";
import { type Flag, type Rules, SEED } from "@grid/judge/internal";
import { note } from "../io/output";
import type { Source } from "../io/source";

export const FILE_OPERAND = { "[file]": "the input; standard input if left out or -" };

export const STRICT: Flag = {
  usage: "--strict",
  help: "accept only the contest's exact format and bounds",
};
export const JSON_OUTPUT: Flag = { usage: "--json", help: "print one JSON object" };

/** For tests that must stay secret, since anyone can make those of a default seed. */
export const SECRET_SEED: Flag = {
  usage: SEED.usage,
  help: "the seed of the secret tests (default: drawn at random, and printed)",
  parse: SEED.parse,
};

/** Stands in for a {@link SECRET_SEED} that was not given. */
export function drawSeed(): number {
  return randomInt(MAX_SEED + 1);
}

export function readInput<Case>(source: Source, rules: Pick<Rules<Case>, "parse">): Case {
  return source.parse((bytes) => rules.parse(bytes, note));
}
