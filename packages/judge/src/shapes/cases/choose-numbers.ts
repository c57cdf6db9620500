// Gives variables their values one at a time, each within what the earlier ones have left it.
import { bisect, type Bounds, copyBounds, narrow } from "../bounds";
import { follows, weighSizes } from "../instance";
import { type Rule, type Shape, TESTS } from "../shape";
import { clamp } from "../value-set";

/** Gives the value that a variable should be nearest to. */
export type Wish = (index: number, least: number, most: number, bounds: Bounds) => number;

/** How many values around the wish are tried, for a rule such as `n = 2*k`. */
const NEIGHBORS = 24;

export function fix(bounds: Bounds, index: number, value: number): Bounds {
  const fixed = copyBounds(bounds);
  fixed.least[index] = fixed.most[index] = value;
  return fixed;
}

function allows(rules: readonly Rule[], bounds: Bounds): boolean {
  if (narrow(rules, bounds)) return false;
  const { least, most } = bounds;
  const isOpen = (index: number): boolean => least[index] !== most[index];
  return rules.every(
    (rule) => rule.kind !== "differ" || rule.variables.some(isOpen) || follows(rule, least),
  );
}

/** Gives the bounds with those variables fixed, or nothing if the choices led to a dead end. */
export function choose(
  rules: readonly Rule[],
  bounds: Bounds,
  indices: readonly number[],
  wish: Wish,
): Bounds | undefined {
  for (const index of indices) {
    const [least, most] = [bounds.least[index], bounds.most[index]];
    if (least === most) continue;
    const wanted = clamp(wish(index, least, most, bounds), least, most);
    let fixed: Bounds | undefined;
    for (let step = 0; !fixed; step++) {
      if (step > NEIGHBORS) return undefined;
      const value = wanted + (step % 2 ? -(step + 1) / 2 : step / 2);
      if (value < least || value > most) continue;
      fixed = fix(bounds, index, value);
      if (!allows(rules, fixed)) fixed = undefined;
    }
    bounds = fixed;
  }
  return bounds;
}

export function weighLeast(shape: Shape, { least }: Bounds): number {
  return least[TESTS] * weighSizes(shape, least);
}

/** Lowers a wish until the input can stay within a weight, as far as the rules let it. */
export function within(shape: Shape, weight: number, wish: Wish): Wish {
  return (index, least, most, bounds) => {
    const wanted = wish(index, least, most, bounds);
    const fits = (value: number): boolean => weighLeast(shape, fix(bounds, index, value)) <= weight;
    return wanted <= least || fits(wanted) ? wanted : bisect(least, wanted, fits);
  };
}

/** Raises some sizes together as far as they go, so that `n*m <= 10^6` gives a square. */
export function raiseTogether(
  shape: Shape,
  bounds: Bounds,
  indices: readonly number[],
  weight: number,
): Bounds {
  const raise = (value: number): Bounds | undefined => {
    const raised = copyBounds(bounds);
    for (const index of indices)
      raised.least[index] = clamp(value, bounds.least[index], bounds.most[index]);
    return !narrow(shape.rules, raised) && weighLeast(shape, raised) <= weight ? raised : undefined;
  };
  return raise(bisect(0, weight + 1, (value) => raise(value) !== undefined)) ?? bounds;
}
