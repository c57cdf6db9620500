// Cuts a huge sample down, or every case that is made from it would be as slow.
import { findBreach } from "../check";
import { isSize, namesWhere, placesIn } from "../fill";
import { Input } from "../input";
import { weighFill } from "../order";
import type { Fill } from "../shape";
import { countLines, cutFill } from "../shrinking/cut";

/** The most cells and numbers that a sample is varied with. */
const HEAVIEST = 1000;

/** Lighter fills, each with the second half of a size gone. The longest goes first. */
function* halve(fill: Fill): Generator<Fill> {
  const sizes = namesWhere(fill.block, isSize)
    .map((size) => ({ size, length: countLines(fill, size) }))
    .sort((a, b) => b.length - a.length);
  for (const { size, length } of sizes) {
    const spare = Number(fill.values[size]) - Number(fill.block.shape.bounds.least[size]);
    const amount = Math.min(spare, Math.ceil(length / 2));
    const half = cutFill(fill, { size, amount, start: { rows: length, cols: length } });
    if (half && weighFill(half) < weighFill(fill) && !findBreach(half)) yield half;
  }
  for (const place of placesIn(fill))
    for (const inner of halve(place.get(fill))) yield place.put(fill, inner) as Fill;
}

/** Gives nothing if the shape keeps the sample huge. */
export function trim(sample: Input): Input | undefined {
  let fill: Fill | undefined = sample.fill;
  while (fill && weighFill(fill) > HEAVIEST) [fill] = halve(fill);
  return fill && !findBreach(fill) ? new Input(fill) : undefined;
}
