// How far generated inputs go. That never limits what is read.
import { GridError, isGridError } from "@grid/grid-io";
import { MAX_CELLS, MAX_TEXT_BYTES } from "@grid/grid-io/internal/reader";
import { type Bounds, findBounds, fix, narrow, rejectRules } from "../bounds";
import { namesWhere } from "../fill";
import { weigh } from "../order";
import type { Name, Rule, Shape } from "../shape";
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
      capped.most[name] = min(LARGEST, max(most, times(2, bounds.least[name])));
    const broken = narrow(rules, capped);
    if (!broken && (isEnough(capped) || most > LARGEST)) return capped;
    if (broken && most > LARGEST) rejectRules([broken.text]);
  }
}

function measureSpace(shape: Shape, rules: readonly Rule[]): Space {
  const stated = findBounds(shape.names, rules);
  const openIn = ({ most }: Bounds, test: (name: Name) => boolean): string[] =>
    namesWhere(shape, test).filter((name) => most[name] === Infinity);
  const sides = openIn(stated, ({ role }) => role === "side");
  const sized = cap(rules, stated, sides, USUAL_MOST.side, () => true);
  const others = openIn(sized, ({ role }) => role !== "measured");
  // A cap on k must not keep n from its stated bound, as it would where n <= k.
  const bounds = cap(rules, sized, others, USUAL_MOST.other, ({ most }) =>
    shape.names.every(
      ({ name }) => stated.most[name] === Infinity || most[name] === sized.most[name],
    ),
  );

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
