import type { Random } from "@grid/grid-io/internal/generators";

/** There must be an item. */
export const pick = <Item>(items: ArrayLike<Item>, random: Random): Item =>
  items[random(items.length)];

/** Each key is as likely as its weight, which is a small whole number. */
export function drawLot<Key extends string>(weights: Record<Key, number>, random: Random): Key {
  const keys = Object.keys(weights) as Key[];
  return pick(
    keys.flatMap((key) => Array<Key>(weights[key]).fill(key)),
    random,
  );
}
