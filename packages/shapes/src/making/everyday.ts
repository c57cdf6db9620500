// The styles of most cases, which grow with a scale from 0 to 1.
import type { Random } from "@grid/grid-io/internal/generators";
import { lookUp } from "../fill";
import type { Name } from "../shape";
import { pickValue, type Range } from "../value-set";
import { clamp, max, min, minus, plus, type Whole } from "../whole";
import type { Space } from "./space";
import type { Style } from "./style";
import type { Texture } from "./textures";

/** The share of the cases whose sizes stay within `SMALL` of the least. Most mistakes show there. */
export const SMALL_SHARE = 0.7;
const SMALL = 9;

const WEIGHTS = {
  scattered: 5,
  open: 2,
  full: 2,
  blobs: 2,
  maze: 2,
  stripes: 1,
  corridor: 1,
  serpentine: 1,
  plain: 1,
} satisfies Record<Texture, number>;

/** Each texture, as often as its weight. */
const LOTS: readonly Texture[] = /* @__PURE__ */ Object.entries(WEIGHTS).flatMap(
  ([texture, weight]) => Array(weight).fill(texture),
);

const between = (least: Whole, most: Whole, random: Random): Whole =>
  pickValue([[least, most]], random);

/** How far above its least a number goes at a scale. */
function reachAt(scale: number, [least, most]: Range): number {
  if (scale === 0) return 0;
  const span = Number(minus(most, least));
  if (scale <= SMALL_SHARE)
    return Math.min(span, Math.round(1 + (SMALL - 1) * (scale / SMALL_SHARE) ** 1.5));
  const growth = ((scale - SMALL_SHARE) / (1 - SMALL_SHARE)) ** 1.5;
  return Math.min(span, Math.round(SMALL * Math.max(1, span / SMALL) ** growth));
}

function pickSize(role: Name["role"], range: Range, scale: number, random: Random): Whole {
  let [from, to] = [0, reachAt(scale, range)];
  // Half of the sides keep to the upper half, or few grids would be large both ways.
  if (role === "side" && random(2)) from = Math.floor(to / 2);
  // Most inputs have few cases.
  if (role === "repeats" && random(4)) to = Math.min(2, to);
  return between(plus(range[0], from), plus(range[0], to), random);
}

/** Mostly near 0, and now and then from anywhere in the range, or at one of its ends. */
function pickNumber(range: Range, scale: number, random: Random): Whole {
  const [least, most] = range;
  if (scale > 0.2 && random(4) === 0)
    return random(2) ? range[random(2)] : between(least, most, random);
  const [plain, spread] = [clamp(0, least, most), 2 + reachAt(scale, range)];
  return between(max(least, minus(plain, spread)), min(most, plus(plain, spread)), random);
}

export function everydayStyle({ shape, bounds }: Space, scale: number, random: Random): Style {
  const texture = LOTS[random(LOTS.length)];
  const isSymmetric = random(8) === 0;
  return {
    name: isSymmetric ? `symmetric ${texture}` : texture,
    wish: (random) => (name, range) => {
      const { role, position } = lookUp(shape, name);
      if (role !== "number") return pickSize(role, range, scale, random);
      const isLimitedBySizes = position || range[1] < bounds.most[name];
      return isLimitedBySizes ? between(...range, random) : pickNumber(range, scale, random);
    },
    look: { texture, isSymmetric },
    counts: random(6) === 0 ? (["corners", "least", "most"] as const)[random(3)] : undefined,
  };
}

/** Gives every input a fair chance, which finds the last ones of a shape that has few. */
export const UNIFORM: Style = {
  name: "random",
  wish: (random) => (_, range) => between(...range, random),
  look: { texture: "full", ink: "any" },
};
