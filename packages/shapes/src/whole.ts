// Exact arithmetic on whole numbers, at the speed of `number` for those that it can hold.

/**
 * A `number` if that is exact, and a `bigint` only if not. So `===`, `<` and printing all work as they
 * are. The end of a range may also be infinite.
 */
export type Whole = number | bigint;

/** The numbers that an input can hold: those of a 64-bit integer, signed or not. */
export const SMALLEST = -(2n ** 63n);
export const LARGEST = 2n ** 64n - 1n;
export const PAST_64_BITS = "found a number past 64 bits, expected one from -2^63 to 2^64 - 1";

export const fits64Bits = (value: Whole): boolean => SMALLEST <= value && value <= LARGEST;

const isInfinite = (value: Whole): boolean => value === Infinity || value === -Infinity;

export function toWhole(value: bigint): Whole {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

export function plus(a: Whole, b: Whole): Whole {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a + b)) return a + b;
  if (isInfinite(a)) return a;
  return isInfinite(b) ? b : toWhole(BigInt(a) + BigInt(b));
}

export const minus = (a: Whole, b: Whole): Whole => plus(a, -b);

/** Zero times infinity is zero. */
export function times(a: Whole, b: Whole): Whole {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a * b)) return a * b;
  if (a === 0 || b === 0) return 0;
  return isInfinite(a) || isInfinite(b) ? Number(a) * Number(b) : toWhole(BigInt(a) * BigInt(b));
}

export const min = (a: Whole, b: Whole): Whole => (a < b ? a : b);
export const max = (a: Whole, b: Whole): Whole => (a > b ? a : b);

export const clamp = (value: Whole, least: Whole, most: Whole): Whole =>
  max(least, min(most, value));

export const distance = (a: Whole, b: Whole): Whole => (a < b ? minus(b, a) : minus(a, b));

/** Rounds toward 0. */
export function divide(a: Whole, b: Whole): Whole {
  if (typeof a === "number" && typeof b === "number") return (a - (a % b)) / b;
  return toWhole(BigInt(a) / BigInt(b));
}

/** As in C, it has the sign of `a`. The rules keep a divisor from being below 1, and until they are checked that gives 0. */
export const remainder = (a: Whole, b: Whole): Whole =>
  b < 1 ? 0 : minus(a, times(divide(a, b), b));

/** Rounds toward `from`. */
export const halfway = (from: Whole, to: Whole): Whole => plus(from, divide(minus(to, from), 2));

/** The last value from `good` toward `bad` that passes a test, which `good` does and `bad` does not. */
export function bisect(good: Whole, bad: Whole, test: (value: Whole) => boolean): Whole {
  while (distance(good, bad) > 1) {
    const middle = halfway(good, bad);
    if (test(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** A number from 0 up to, but not including, `bound`. `draw` gives 32 random bits, and is told which time this is. */
export function pickBelow(bound: Whole, draw: (round: number) => number): Whole {
  if (bound <= 2 ** 32) return Math.floor((draw(0) / 2 ** 32) * Number(bound));
  const bits = [0, 1, 2].reduce((high, round) => (high << 32n) + BigInt(draw(round)), 0n);
  return toWhole(bits % BigInt(bound));
}
