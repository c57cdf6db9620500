// The styles of most cases, which grow with a scale from 0 to 1.
import type { Random } from "@grid/grid-io/internal/generators";
import { isSize, lookUp, namesWhere } from "../fill";
import type { Name } from "../shape";
import type { Range } from "../value-set";
import { minus, plus, type Whole } from "../whole";
import { drawLot, pick } from "./lots";
import type { Look } from "./paint";
import {
  anywhere,
  type Hue,
  meet,
  mixPalette,
  nearPower,
  type Palette,
  plainest,
} from "./palettes";
import type { Space } from "./space";
import type { Style, Wish } from "./style";
import { type Texture, WINDING } from "./textures";

/** The share of the cases whose sizes stay within `SMALL` of the least. Most mistakes show there. */
export const SMALL_SHARE = 0.7;
const SMALL = 9;

const TEXTURE_WEIGHTS: Record<Texture, number> = {
  scattered: 10,
  open: 4,
  full: 4,
  blobs: 4,
  maze: 4,
  stripes: 2,
  corridor: 2,
  serpentine: 2,
  spiral: 2,
  plain: 1,
};

const HUE_WEIGHTS: Record<Hue, number> = { small: 9, clustered: 3, mixed: 3, powers: 2, large: 3 };

const COUNTS = ["corners", "least", "most"] as const;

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
  const sizes: Range = [plus(range[0], from), plus(range[0], to)];
  return to > SMALL && random(6) === 0 ? nearPower(sizes, random) : anywhere(sizes, random);
}

/**
 * A number may meet those that are chosen already. In some lists it also stays near what it was in
 * earlier lines, so that points coincide or line up wherever they are. If `spreads`, one that
 * the other numbers limit, such as a position, may be anywhere in the room that they leave.
 */
function wishNumbers(
  { shape, bounds }: Space,
  palette: Palette,
  spreads: boolean,
  random: Random,
): Wish {
  const earlier = new Map<string, Whole[]>();
  const quarters = pick([0, 0, 0, 2, 4], random);
  return (name, range, { least, most }) => {
    const own = earlier.get(name) ?? [];
    const fixed = Object.keys(least).filter((other) => least[other] === most[other]);
    const isLimited = lookUp(shape, name).position || range[1] < bounds.most[name];
    const choose = isLimited && spreads ? anywhere : palette;
    const value =
      (random(4) < quarters ? meet(own, range, random) : undefined) ??
      choose(
        range,
        random,
        fixed.map((other) => least[other]),
      );
    own.push(value);
    earlier.set(name, own);
    return value;
  };
}

/** A way that winds is one only if its walls are all alike, and it is not mirrored. */
function chooseLook(hue: Hue, palette: Palette, random: Random): Look {
  const texture = hue === "large" && random(2) ? "full" : drawLot(TEXTURE_WEIGHTS, random);
  if (!WINDING.includes(texture) || random(4) === 0)
    return { texture, palette, isSymmetric: random(6) === 0 };
  const [background, ink] = pick(
    [
      [0, 1],
      [0, 1],
      [0, 2],
      [1, 0],
    ],
    random,
  );
  return { texture, background, ink };
}

export function everydayStyle(space: Space, scale: number, random: Random): Style {
  const { shape } = space;
  const hue = scale === 0 ? "small" : drawLot(HUE_WEIGHTS, random);
  const palette =
    scale === 0 ? plainest : mixPalette(hue, space, (range) => reachAt(scale, range), random);
  const look = chooseLook(hue, palette, random);
  const isWinding = look.ink !== undefined;
  const sizes = namesWhere(shape, (name) => isSize(name) && name.role !== "repeats");
  // One size stays at its least while the others grow, as in a single row.
  const thin = sizes.length > 1 && random(8) === 0 ? pick(sizes, random) : undefined;
  // A thin input can afford to be long, and an overflow takes many numbers as well as large ones.
  const reachesFurther = thin !== undefined || (hue === "large" && random(2) === 0);
  const sizeScale = reachesFurther ? Math.sqrt(scale) : scale;
  return {
    name: look.isSymmetric ? `symmetric ${look.texture}` : look.texture,
    wish(random) {
      const wishNumber = wishNumbers(space, palette, hue === "small" || random(2) === 0, random);
      return (name, range, narrowed) => {
        const { role } = lookUp(shape, name);
        if (role === "number") return wishNumber(name, range, narrowed);
        return name === thin ? range[0] : pickSize(role, range, sizeScale, random);
      };
    },
    look,
    counts: isWinding ? "corners" : random(6) === 0 ? pick(COUNTS, random) : undefined,
  };
}

/** Gives every input a fair chance, which finds the last ones of a shape that has few. */
export const UNIFORM: Style = {
  name: "random",
  wish: (random) => (_, range) => anywhere(range, random),
  look: { texture: "full", ink: "any" },
};
