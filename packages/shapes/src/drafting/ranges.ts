// Ranges for the numbers that samples hold. Samples show no bounds, so a range is round and wide.
import type { Range } from "../value-set";
import { LARGEST, max, min, SMALLEST, type Whole } from "../whole";

/** Small values that each stand about this often are codes, such as 0 for floor and 1 for a wall. */
const REPEATS_OF_A_CODE = 2;
const LARGEST_CODE = 9;
/** With no 0 among them, more values than four directions are likely amounts. */
const LARGEST_COMMAND = 4;
const HIGHEST_POWER = 18;
/** Statements seldom have a bound between these. */
const USUAL_POWERS = [2, 3, 4, 5, 6, 9, 12, 15, HIGHEST_POWER];

/** The least and the most. With no values, the least is the larger. */
export function spanOf(values: Iterable<Whole>): Range {
  let [least, most]: Whole[] = [Infinity, -Infinity];
  for (const value of values) [least, most] = [min(least, value), max(most, value)];
  return [least, most];
}

/** The next usual power of ten, as a shape writes it, or else a limit of 64 bits. */
export function roundUp(value: Whole): string {
  for (const power of USUAL_POWERS)
    if (value <= 10n ** BigInt(power)) return power > 3 ? `10^${power}` : `${10 ** power}`;
  return `${value < -SMALLEST ? -SMALLEST - 1n : LARGEST}`;
}

/** 1, 0, or a round negative number. */
export function roundDown(value: Whole): string {
  if (value >= 0) return value > 0 ? "1" : "0";
  return value < -(10 ** HIGHEST_POWER) ? `${SMALLEST}` : `-${roundUp(-value)}`;
}

export function chooseRange(cells: readonly Whole[]): string {
  const [least, most] = spanOf(cells);
  const [from, to] = [Math.min(Number(least), 1), Math.max(Number(most), 1)];
  const areRepeated = to === 1 || cells.length >= REPEATS_OF_A_CODE * (to - from + 1);
  const areSmall = from >= -1 && to <= (from < 1 ? LARGEST_CODE : LARGEST_COMMAND);
  if (from < to && areSmall && areRepeated) return `${from}..${to}`;
  // Where values may be negative, they tend to go as far each way.
  const reach = max(most, -least);
  return `${roundDown(least < 0 ? -reach : least)}..${roundUp(min(reach, max(most, -SMALLEST - 1n)))}`;
}
