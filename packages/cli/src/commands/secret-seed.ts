import { randomInt } from "node:crypto";
import { MAX_SEED } from "@grid/grid-io/internal/generators";
import { type Flag, SEED } from "../flags";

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
