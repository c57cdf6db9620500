// What the rules leave of each name's range. This is interval propagation: it never rules out a
// value that some input has, but may leave values that none has, so inputs are checked in the end.
import { GridError } from "@grid/grid-io";
import { escapeControls } from "@grid/grid-io/internal/text";
import { type Call, namesIn, OPERATORS, type Product, type Term, type Values } from "./term";
import type { Range } from "./value-set";
import {
  bisect,
  clamp,
  divide,
  LARGEST,
  max,
  min,
  minus,
  plus,
  remainder,
  SMALLEST,
  times,
  type Whole,
} from "./whole";

/** By name. Either end may be infinite. */
export interface Bounds {
  readonly least: Record<string, Whole>;
  readonly most: Record<string, Whole>;
}

/** What narrowing needs to know of a rule. */
export interface Limit {
  /** How a message names it. */
  readonly text: string;
  readonly names: readonly string[];
  /** Set if the rule is that this is never negative. Only such rules narrow bounds. */
  readonly term?: Term;
  /** Set if it only says what there is room for, as `distinct` does of a length. That is no bound to go up to. */
  readonly isRoom?: boolean;
}

/** Rules such as `a < b; b < a` close in by one a round, and are left to the final check. */
const MOST_ROUNDS = 30;
/** The first numbers that no input can hold, which stand in for infinity in a search. */
const [BELOW_ALL, ABOVE_ALL] = [SMALLEST - 1n, LARGEST + 1n];

const finite = (value: Whole): Whole =>
  typeof value === "number" && isFinite(value) ? value : clamp(value, BELOW_ALL, ABOVE_ALL);

/** A copy, in which some names have just one value. */
export function fix({ least, most }: Bounds, values: Values = {}): Bounds {
  return { least: { ...least, ...values }, most: { ...most, ...values } };
}

function rangeOfRemainder([low, high]: Range, [least, most]: Range): Range {
  const isFinite = low !== -Infinity && high !== Infinity;
  if (isFinite && least === most && least > 0 && divide(low, least) === divide(high, least))
    return [remainder(low, least), remainder(high, least)];
  const reach = max(0, minus(most, 1));
  return [clamp(low, -reach, 0), clamp(high, 0, reach)];
}

function rangeOfCall({ operator, operands }: Call, bounds: Bounds): Range {
  const ranges = operands.map((term) =>
    term
      .map((own) => rangeOf(own, bounds))
      .reduce<Range>((a, b) => [plus(a[0], b[0]), plus(a[1], b[1])], [0, 0]),
  );
  const pick = OPERATORS[operator];
  return ranges.reduce(
    operator === "%" ? rangeOfRemainder : (a, b) => [pick(a[0], b[0]), pick(a[1], b[1])],
  );
}

function rangeOf({ factor, names, calls = [] }: Product, bounds: Bounds): Range {
  let [low, high] = [factor, factor];
  function scale(from: Whole, to: Whole): void {
    const corners = [times(low, from), times(low, to), times(high, from), times(high, to)];
    [low, high] = [corners.reduce(min), corners.reduce(max)];
  }
  for (const name of names) scale(bounds.least[name], bounds.most[name]);
  for (const own of calls) scale(...rangeOfCall(own, bounds));
  return [low, high];
}

function highestOf(product: Product, bounds: Bounds): Whole {
  const { factor, names, calls } = product;
  if (calls || names.length > 1) return rangeOf(product, bounds)[1];
  // Nearly every product is this simple, and most of the time of making a list is spent here.
  return names.length === 0
    ? factor
    : times(factor, (factor > 0 ? bounds.most : bounds.least)[names[0]]);
}

/** The most that a term can be within the bounds, with each product at its most. */
function ceilingOf(term: Term, bounds: Bounds): Whole {
  let sum: Whole = 0;
  for (const product of term) sum = plus(sum, highestOf(product, bounds));
  return sum;
}

/** Moves one end of a name's range past the values that make a term negative. */
function shave(term: Term, bounds: Bounds, name: string, end: keyof Bounds): boolean {
  const other = bounds[end === "least" ? "most" : "least"];
  const far = other[name];
  const near = finite(bounds[end][name]);
  const ceilingUpTo = (value: Whole): Whole => {
    other[name] = value;
    const ceiling = ceilingOf(term, bounds);
    other[name] = far;
    return ceiling;
  };
  if (ceilingUpTo(near) >= 0) return false;
  const [product, second] = term.filter((own) =>
    (own.calls ? namesIn([own]) : own.names).includes(name),
  );
  const start = finite(far);
  // Where the name stands once and alone, each step from the far end costs its factor.
  const isLinear = !second && !product.calls && product.names.length === 1 && start === far;
  bounds[end][name] = isLinear
    ? minus(far, divide(ceilingOf(term, bounds), product.factor))
    : bisect(start, near, (value) => ceilingUpTo(value) >= 0);
  return true;
}

/**
 * Narrows the bounds in place. Gives a rule that cannot hold within them, if it finds one. If they
 * were narrow before `changed` moved, only the rules that this leads to are looked at.
 */
export function narrow(
  rules: readonly Limit[],
  bounds: Bounds,
  changed?: string,
): Limit | undefined {
  const { least, most } = bounds;
  let moved = changed === undefined ? undefined : [changed];
  for (let round = 0; moved?.length !== 0 && round < MOST_ROUNDS; round++) {
    const [before, now]: [string[] | undefined, string[]] = [moved, []];
    const hasMoved = (name: string): boolean =>
      !before || before.includes(name) || now.includes(name);
    for (const rule of rules) {
      if (!rule.term || (before && !rule.names.some(hasMoved))) continue;
      if (ceilingOf(rule.term, bounds) < 0) return rule;
      for (const name of rule.names) {
        if (least[name] === most[name]) continue;
        if (shave(rule.term, bounds, name, "least")) now.push(name);
        if (shave(rule.term, bounds, name, "most")) now.push(name);
        if (least[name] === ABOVE_ALL || most[name] === BELOW_ALL) return rule;
      }
    }
    moved = now;
  }
  return undefined;
}

/** A copy, with some names fixed and the others narrowed by that. */
export function boundsGiven(rules: readonly Limit[], bounds: Bounds, values?: Values): Bounds {
  const given = fix(bounds, values);
  narrow(rules, given);
  return given;
}

export function rejectRules(texts: readonly string[]): never {
  const list = [...new Set(texts)].map((text) => `\n  ${escapeControls(text)}`).join("");
  throw new GridError("impossible-shape", `found no input that follows all of these rules${list}`);
}

/** The bounds that follow from some rules. If there are none, it names the rules that clash. */
export function findBounds(names: readonly { name: string }[], rules: readonly Limit[]): Bounds {
  const allAt = (end: number): Values => Object.fromEntries(names.map(({ name }) => [name, end]));
  const unbounded = (): Bounds => ({ least: allAt(-Infinity), most: allAt(Infinity) });
  const bounds = unbounded();
  if (!narrow(rules, bounds)) return bounds;
  let needed = rules;
  for (const rule of rules) {
    const rest = needed.filter((other) => other !== rule);
    if (narrow(rest, unbounded())) needed = rest;
  }
  return rejectRules(needed.map(({ text }) => text));
}
