// Where the numbers of one case lie. Its lone numbers, lines and cells share a palette, and so they meet.
import { type Random, shuffle } from "@grid/grid-io/internal/generators";
import { namesWhere } from "../fill";
import { intersect, pickValue, type Range } from "../value-set";
import { clamp, distance, max, min, minus, plus, toWhole, type Whole } from "../whole";
import { pick } from "./lots";
import type { Space } from "./space";

/** Gives a number in a range. `known` has numbers that stand elsewhere in the input. */
export type Palette = (range: Range, random: Random, known: readonly Whole[]) => Whole;

/** How far from one value another is put: mostly, it is the same or one off. */
const OFFSETS = [0, 0, 0, 0, 1, 1, -1, -1, 2, -2];
/** How often a value to meet is looked for. */
const TRIES = 4;

export const anywhere = (range: Range, random: Random): Whole => pickValue([range], random);

export const plainest: Palette = ([least, most]) => clamp(0, least, most);

function near(middle: Whole, spread: number, [least, most]: Range, random: Random): Whole {
  const inside = clamp(middle, least, most);
  return anywhere([max(least, minus(inside, spread)), min(most, plus(inside, spread))], random);
}

/** Every length of number is as likely. */
function ofAnyLength(range: Range, random: Random): Whole {
  const bits = Math.ceil(Math.log2(1 + Number(distance(...range))));
  return near(0, Math.min(Number.MAX_SAFE_INTEGER, 2 ** random(bits + 1)), range, random);
}

/** A power of two or of ten, or a neighbor of one, as far as the range has any. */
export function nearPower([least, most]: Range, random: Random): Whole {
  const sign = most <= 0 || (least < 0 && random(2)) ? -1 : 1;
  const base = random(2) ? 2 : 10;
  const [low, high] = [least, most]
    .map((end) => Math.round(Math.log(Math.max(1, sign * Number(end))) / Math.log(base)))
    .sort((a, b) => a - b);
  const power = BigInt(sign) * BigInt(base) ** BigInt(low + random(high - low + 1));
  return clamp(plus(toWhole(power), random(3) - 1), least, most);
}

/** Sums and products of these overflow. */
function nearEnd(end: 0 | 1, range: Range, random: Random): Whole {
  const tenth = Math.min(Number.MAX_SAFE_INTEGER, Math.ceil(Number(distance(...range)) / 10));
  return near(range[end], pick([0, 1, tenth], random), range, random);
}

function mixed(range: Range, random: Random): Whole {
  if (random(5) === 0) return range[random(2)];
  return pick([anywhere, ofAnyLength, ofAnyLength, nearPower], random)(range, random);
}

/** One of some values, or a neighbor, if the range has room for it. */
export function meet(
  values: readonly Whole[],
  [least, most]: Range,
  random: Random,
): Whole | undefined {
  for (let tries = 0; tries < TRIES && values.length > 0; tries++) {
    const value = plus(pick(values, random), pick(OFFSETS, random));
    if (least <= value && value <= most) return value;
  }
  return undefined;
}

/** A value that many numbers and cells may hold, even if their ranges start far apart. */
function findCommonValue({ shape, bounds }: Space, random: Random): Whole {
  const ranges = [
    ...namesWhere(shape, ({ role }) => role === "number").map((name): Range => [
      bounds.least[name],
      bounds.most[name],
    ]),
    ...shape.parts.flatMap(({ alphabet }) => (alphabet?.isText ? [] : (alphabet?.values ?? []))),
  ];
  if (ranges.length === 0) return 0;
  const common = shuffle(ranges, random).reduce((a, b) => intersect([a], [b])[0] ?? a);
  return random(2) ? near(0, 2, common, random) : mixed(common, random);
}

/** `reach` says how far from 0 a number still counts as small. */
type Mixer = (space: Space, reach: (range: Range) => number, random: Random) => Palette;

const PALETTES = {
  // Each case has its own spread. In a narrow one, points coincide and line up.
  small(_, reach, random) {
    const share = pick([0.25, 0.5, 1, 1], random);
    return (range, random) => near(0, Math.ceil(share * (2 + reach(range))), range, random);
  },
  clustered(space, _, random) {
    const middles = Array.from({ length: 1 + random(2) }, () => findCommonValue(space, random));
    return (range, random, known) =>
      meet(middles, range, random) ?? meet(known, range, random) ?? mixed(range, random);
  },
  mixed: () => mixed,
  powers: () => nearPower,
  large(_, __, random) {
    const ends = pick<(0 | 1)[]>([[1], [1], [1], [1], [0], [0, 1]], random);
    return (range, random) => nearEnd(pick(ends, random), range, random);
  },
} satisfies Record<string, Mixer>;

export type Hue = keyof typeof PALETTES;

/** In some cases, many numbers are also copies of others, give or take one. */
export function mixPalette(hue: Hue, ...[space, reach, random]: Parameters<Mixer>): Palette {
  const palette: Palette = PALETTES[hue](space, reach, random);
  const quarters = pick([0, 0, 1, 2], random);
  return (range, random, known) =>
    (random(4) < quarters ? meet(known, range, random) : undefined) ??
    palette(range, random, known);
}
