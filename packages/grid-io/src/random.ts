import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { assertInteger } from "./arguments";

export const MAX_SEED = 0xffff_ffff;

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** Seeded output is promised for good, so pure-rand is pinned to one version. */
export function createRandom(seed: number): Random {
  assertInteger("seed", seed, 0, MAX_SEED);
  const source = xoroshiro128plus(seed);
  // Neighboring seeds begin with similar numbers. A jump takes them far apart.
  source.jump();
  return (bound) => uniformInt(source, 0, bound - 1);
}

export function shuffle<Item>(items: Item[], random: Random): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}
