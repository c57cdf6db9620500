// What the rules leave of each variable's range. This is interval propagation: it never rules out a
// value that some input has, but may leave values that none has, so inputs are checked in the end.
import { GridError } from "@grid/grid-io";
import { escapeControls } from "@grid/grid-io/internal/text";
import type { Rule, Shape } from "./shape";
import type { Term } from "./term";
import { clamp } from "./value-set";

/** By variable. Either end may be infinite. */
export interface Bounds {
  readonly least: number[];
  readonly most: number[];
}

/** Rules such as `a < b; b < a` close in by one a round, and are left to the final check. */
const MOST_ROUNDS = 30;
/** The first number that no shape can state, which stands in for infinity. */
const TOO_LARGE = 2 ** 53;
/** Rounding moves a sum by less than this share of its products, even in the longest shape. */
const ROUNDING = 2 ** -40;

export function copyBounds({ least, most }: Bounds): Bounds {
  return { least: [...least], most: [...most] };
}

const finite = (value: number): number => clamp(value, -TOO_LARGE, TOO_LARGE);

function exactCeilingOf(term: Term, { least, most }: Bounds): bigint {
  let sum = 0n;
  for (const { factor, variables } of term) {
    let [low, high] = [BigInt(factor), BigInt(factor)];
    for (const index of variables) {
      const ends = [least[index], most[index]].map((end) => BigInt(finite(end)));
      [low, , , high] = ends
        .flatMap((end) => [low * end, high * end])
        .sort((a, b) => Number(a - b));
    }
    sum += high;
  }
  return sum;
}

/** Whether a term is negative all over the bounds, even with each product at its most. */
function isNegative(term: Term, bounds: Bounds): boolean {
  const { least, most } = bounds;
  let [sum, size] = [0, 0];
  for (const { factor, variables } of term) {
    let [low, high] = [factor, factor];
    for (const index of variables) {
      // Zero times infinity is zero here.
      const a = low * least[index] || 0;
      const b = low * most[index] || 0;
      const c = high * least[index] || 0;
      const d = high * most[index] || 0;
      low = Math.min(a, b, c, d);
      high = Math.max(a, b, c, d);
    }
    sum += high;
    size += Math.abs(high);
  }
  const isSure = size < TOO_LARGE || Math.abs(sum) >= size * ROUNDING;
  return isSure ? sum < 0 : exactCeilingOf(term, bounds) < 0n;
}

/** The last value from `good` toward `bad` that passes a test, which `good` does and `bad` does not. */
export function bisect(good: number, bad: number, test: (value: number) => boolean): number {
  while (Math.abs(bad - good) > 1) {
    const middle = good + Math.trunc((bad - good) / 2);
    if (test(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** Moves one end of a variable's range past the values that make a term negative. */
function shave(term: Term, bounds: Bounds, index: number, end: keyof Bounds): boolean {
  const other = bounds[end === "least" ? "most" : "least"];
  const far = other[index];
  const near = finite(bounds[end][index]);
  const canHoldUpTo = (value: number): boolean => {
    other[index] = value;
    const canHold = !isNegative(term, bounds);
    other[index] = far;
    return canHold;
  };
  if (canHoldUpTo(near)) return false;
  bounds[end][index] = bisect(finite(far), near, canHoldUpTo);
  return true;
}

/** Narrows the bounds in place. Gives a rule that cannot hold within them, if it finds one. */
export function narrow(rules: readonly Rule[], bounds: Bounds): Rule | undefined {
  for (let round = 0, hasChanged = true; hasChanged && round < MOST_ROUNDS; round++) {
    hasChanged = false;
    for (const rule of rules) {
      if (rule.kind !== "not-negative") continue;
      if (isNegative(rule.term, bounds)) return rule;
      for (const index of rule.variables) {
        if (bounds.least[index] === bounds.most[index]) continue;
        if (shave(rule.term, bounds, index, "least")) hasChanged = true;
        if (shave(rule.term, bounds, index, "most")) hasChanged = true;
        if (bounds.least[index] === TOO_LARGE || bounds.most[index] === -TOO_LARGE) return rule;
      }
    }
  }
  return undefined;
}

export function rejectRules(texts: readonly string[]): never {
  const list = [...new Set(texts)].map((text) => `\n  ${escapeControls(text)}`).join("");
  throw new GridError("impossible-shape", `found no input that follows all of these rules${list}`);
}

function unbounded({ variables }: Shape): Bounds {
  return { least: variables.map(() => -Infinity), most: variables.map(() => Infinity) };
}

/** The bounds that follow from a shape's rules. If there are none, it names the rules that clash. */
export function narrowAll(shape: Shape): Bounds {
  const bounds = unbounded(shape);
  if (!narrow(shape.rules, bounds)) return bounds;
  let needed = shape.rules;
  for (const rule of shape.rules) {
    const rest = needed.filter((other) => other !== rule);
    if (narrow(rest, unbounded(shape))) needed = rest;
  }
  return rejectRules(needed.map(({ text }) => text));
}
