// Gives names their values one at a time, each within what the earlier ones have left it.
import { type Bounds, fix, narrow } from "../bounds";
import type { Rule } from "../shape";
import { clamp, plus, type Whole } from "../whole";
import type { Wish } from "./style";

/** How far from the wish values are tried, for a rule such as `n = 2*k`. */
const STEPS = [0, ...Array.from({ length: 12 }, (_, at) => [-at - 1, at + 1]).flat()];

/** Narrows the bounds in place, and says whether the rules about numbers can still hold. */
function allows(rules: readonly Rule[], bounds: Bounds, changed: string): boolean {
  if (narrow(rules, bounds, changed)) return false;
  const { least, most } = bounds;
  const isOpen = (name: string): boolean => least[name] !== most[name];
  return rules.every(
    (rule) => rule.term || rule.needsContents || rule.names.some(isOpen) || rule.holds(least),
  );
}

function chooseOne(
  rules: readonly Rule[],
  bounds: Bounds,
  name: string,
  wish: Wish,
): Bounds | undefined {
  const [least, most] = [bounds.least[name], bounds.most[name]];
  if (least === most) return bounds;
  const wanted = clamp(wish(name, [least, most], bounds), least, most);
  function tryValue(value: Whole): Bounds | undefined {
    if (value < least || value > most) return undefined;
    const fixed = fix(bounds);
    fixed.least[name] = fixed.most[name] = value;
    return allows(rules, fixed, name) ? fixed : undefined;
  }
  for (const step of STEPS) {
    const fixed = tryValue(plus(wanted, step));
    if (fixed) return fixed;
  }
  // For a rule such as `n % 100 = 0`, narrowing finds the next value above.
  const above = fix(bounds);
  above.least[name] = wanted;
  return narrow(rules, above, name) ? undefined : tryValue(above.least[name]);
}

/** Gives the bounds with those names fixed, or nothing if the choices led to a dead end. */
export function choose(
  rules: readonly Rule[],
  bounds: Bounds | undefined,
  names: readonly string[],
  wish: Wish,
): Bounds | undefined {
  for (const name of names) bounds &&= chooseOne(rules, bounds, name, wish);
  return bounds;
}
