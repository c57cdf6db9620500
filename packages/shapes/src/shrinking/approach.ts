// Makes one value plainer.
import type { Shape } from "../shape";
import { clamp, distance, halfway, plus, type Whole } from "../whole";

/** Single values are made plainer only in a part that has no more of them than this. */
export const FEW_VALUES = 40;

export function plainValueOf({ bounds }: Shape, name: string): Whole {
  return clamp(0, bounds.least[name], bounds.most[name]);
}

/** Brings a value as near to `goal` as `offer` takes it, by halving the distance. */
export async function approach(
  value: Whole,
  goal: Whole,
  offer: (value: Whole) => Promise<boolean>,
): Promise<void> {
  if (value === goal || (await offer(goal))) return;
  let refused = plus(goal, value > goal ? 1 : -1);
  if (refused === value || (await offer(refused))) return;
  while (distance(value, refused) > 1) {
    const middle = halfway(refused, value);
    if (await offer(middle)) value = middle;
    else refused = middle;
  }
}
