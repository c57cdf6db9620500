// How far generated inputs go. That never limits what is read.
import { GridError, isGridError } from "@grid/grid-io";
import { MAX_CELLS, MAX_TEXT_BYTES } from "@grid/grid-io/internal/reader";
import { type Bounds, boundsGiven, findBounds, fix, narrow, rejectRules } from "../bounds";
import { namesWhere } from "../fill";
import { weigh } from "../order";
import type { Rule, Shape } from "../shape";
import { evaluate, notNegative, subtract, ZERO } from "../term";
import { LARGEST, max, min, times, type Whole } from "../whole";

const USUAL_MOST = { side: 30, other: 100 };

export interface Space {
  readonly shape: Shape;
  readonly rules: readonly Rule[];
  /** All are finite. */
  readonly bounds: Bounds;
  /** The names that no rule limits from above. */
  readonly capped: readonly string[];
  /** The most cells and numbers that the reader is sure to take. */
  readonly heaviest: number;
  /** The inputs whose lists are empty, which the rules about lines do not limit. */
  readonly withoutLines?: Space;
}

/** Caps some names at `usual`, or at the least doubling of it that `isEnough`. */
function cap(
  rules: readonly Rule[],
  bounds: Bounds,
  names: string[],
  usual: number,
  isEnough: (capped: Bounds) => boolean,
): Bounds {
  for (let most: Whole = usual; ; most = times(most, 2)) {
    const capped = fix(bounds);
    for (const name of names)
      capped.most[name] = min(
        min(LARGEST, bounds.most[name]),
        max(most, times(2, bounds.least[name])),
      );
    const broken = narrow(rules, capped);
    if (!broken && (isEnough(capped) || most > LARGEST)) return capped;
    if (broken && most > LARGEST) rejectRules([broken.text]);
  }
}

function measureSpace(shape: Shape, given: readonly Rule[]): Space {
  const rules = [...given, ...shape.totals.map(({ whole }) => whole)];
  const stated = findBounds(shape.names, rules);
  const firm = rules.filter(({ isRoom }) => !isRoom);
  const open = findBounds(shape.names, firm);
  const isOpen = (name: string): boolean => open.most[name] === Infinity;
  const sides = namesWhere(shape, ({ role, word }) => role === "side" || word !== undefined).filter(
    isOpen,
  );
  const sized = cap(rules, stated, sides, USUAL_MOST.side, () => true);
  const { most } = boundsGiven(firm, {
    least: open.least,
    most: { ...open.most, ...Object.fromEntries(sides.map((name) => [name, sized.most[name]])) },
  });
  const others = namesWhere(
    shape,
    ({ name, role }) => role !== "measured" && most[name] === Infinity,
  );
  // A cap on k must not keep n from its stated bound, as it would where n <= k.
  const bounds = cap(rules, sized, others, USUAL_MOST.other, ({ most }) =>
    shape.names.every(({ name }) => isOpen(name) || most[name] === sized.most[name]),
  );

  // These come after the caps, or the bound of a total would lift that of the number of cases.
  rules.push(...shape.totals.map(({ share }) => share));
  const broken = narrow(rules, bounds);
  if (broken) rejectRules([broken.text]);

  const ends = [
    ...Object.values(bounds.least),
    ...Object.values(bounds.most),
    ...shape.parts.flatMap(({ alphabet }) => alphabet?.values.flat() ?? []),
  ];
  const widest = Math.max(1, ...ends.map((end) => `${end}`.length));
  const mostWeight = MAX_CELLS + shape.names.length;
  if (weigh(shape.root, bounds.least) > mostWeight)
    throw new GridError(
      "too-large",
      "found a shape whose smallest input has more than 25 million cells and numbers, expected a smaller one",
    );
  const heaviest = Math.min(mostWeight, Math.floor(MAX_TEXT_BYTES / (widest + 1)));
  return { shape, rules, bounds, capped: [...sides, ...others], heaviest };
}

export function findSpace(shape: Shape): Space {
  const space = measureSpace(shape, shape.rules);
  const lists = [...new Set(shape.names.flatMap(({ list }) => list ?? []))].filter(
    ({ length }) => evaluate(length, space.bounds.least) <= 0,
  );
  if (lists.length === 0) return space;
  const others = shape.rules.filter(({ list }) => !list || !lists.includes(list));
  const areEmpty = lists.map(({ length }) => notNegative("", subtract(ZERO, length)));
  try {
    return { ...space, withoutLines: measureSpace(shape, [...others, ...areEmpty]) };
  } catch (error) {
    // Other rules keep them from all being empty.
    if (isGridError(error)) return space;
    throw error;
  }
}
