import type { Random } from "@grid/grid-io/internal/generators";
import { pick } from "../making/lots";
import type { Fill } from "../shape";
import { plus, type Whole } from "../whole";

/** A number near the old one, or one that meets another of the fill's. */
export function varyNumber(old: Whole, { block, values, contents }: Fill, random: Random): Whole {
  const sources = [
    Object.values(values),
    ...block.parts.map((part, at) => part.numbersIn?.(contents[at]) ?? []),
  ].filter(({ length }) => length > 0);
  if (random(3) === 0) return plus(old, pick([1, 1, -1, -1, 2, -2], random));
  return plus(pick(pick(sources, random), random), pick([0, 0, 0, 1, -1], random));
}
