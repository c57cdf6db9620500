// Fills a grid with cells, before the rules have their say.
import type { Random } from "@grid/grid-io/internal/generators";
import type { Alphabet, Table } from "../table";
import {
  holds,
  nearest,
  pickValue,
  sizeOf,
  valueAt,
  type Range,
  type ValueSet,
} from "../value-set";
import { minus, pickBelow, plus, type Whole } from "../whole";
import { pick } from "./lots";
import type { Palette } from "./palettes";
import { createNoise, createSymmetry, type Texture, TEXTURES } from "./textures";

export interface Look {
  readonly texture: Texture;
  /** Which of the grid's notable values is the background, and which the rest. By default, chance decides. */
  readonly background?: number;
  readonly ink?: number | "any";
  readonly isSymmetric?: boolean;
  /** For a grid of numbers that has many to choose from. */
  readonly palette?: Palette;
}

/** With no more values than this, all of them are notable. */
const FEW = 8;
/** The most values that a grid takes from a palette. */
const MOST_INKS = 500;

/** The plain value, then the largest, the least, and those next to the plain one. None is `rare`. */
export function notableValues({ values, plain }: Alphabet, rare: ValueSet = []): Whole[] {
  const size = sizeOf(values);
  const some =
    size <= FEW
      ? Array.from({ length: Number(size) }, (_, rank) => valueAt(values, rank))
      : [1, 2, -1].map((step) => nearest(values, plus(plain, step)));
  const all = [...new Set([plain, valueAt(values, minus(size, 1)), valueAt(values, 0), ...some])];
  const common = all.filter((value) => !holds(rare, value));
  return common.length > 0 ? common : all;
}

/** One value, a few or all. Each has a weight of its own, by standing in the list several times. */
function chooseInks({ values }: Alphabet, notable: Whole[], random: Random): Whole[] | "any" {
  if (random(4) === 0) return "any";
  const size = sizeOf(values);
  const pickInk = (): Whole =>
    size > FEW && random(3) === 0 ? pickValue(values, random) : pick(notable, random);
  return Array.from({ length: 1 + random(4) }, pickInk).flatMap((value) =>
    Array(1 + random(3) ** 2).fill(value),
  );
}

interface Brief extends Look {
  /** The values that a count allows in only a few cells. */
  readonly rare: ValueSet;
  /** How many lines at each edge are left out of the texture, for a border. */
  readonly inset: number;
  /** The input's named numbers, which cells may meet. */
  readonly numbers?: readonly Whole[];
}

interface Colors {
  readonly texture: Texture;
  readonly background: Whole;
  readonly inks: readonly Whole[] | "any";
  /** Whether the inks are laid on in their order, and not by chance. */
  readonly isInOrder?: boolean;
}

function colorsOfSymbols(alphabet: Alphabet, brief: Brief, random: Random): Colors {
  const { texture, rare, ink } = brief;
  const notable = notableValues(alphabet, rare);
  const notableAt = (rank: number): Whole => notable[rank % notable.length];
  const background = notableAt(brief.background ?? (random(3) === 0 ? random(notable.length) : 0));
  const others = notable.filter((value) => value !== background);
  const inks =
    typeof ink === "number"
      ? [notableAt(ink)]
      : (ink ?? chooseInks(alphabet, others.length > 0 ? others : notable, random));
  return { texture, background, inks };
}

/** Quantities seldom have a background, and now and then they rise or fall throughout. */
function colorsOfNumbers(
  { values, plain }: Alphabet,
  { texture, numbers = [], rare }: Brief,
  palette: Palette,
  area: number,
  random: Random,
): Colors {
  const range: Range = [values[0][0], values[values.length - 1][1]];
  const count = random(4) === 0 ? 1 + random(3) : Math.min(MOST_INKS, 4 * area);
  const inks: Whole[] = [];
  while (inks.length < count)
    inks.push(nearest(values, palette(range, random, random(2) ? numbers : inks)));
  const direction = pick([1, -1, 0, 0, 0, 0, 0, 0, 0, 0], random);
  if (direction !== 0) inks.sort((a, b) => direction * Number(minus(a, b)));
  return {
    texture: random(2) ? texture : "full",
    background: random(2) || holds(rare, inks[0]) ? plain : inks[0],
    inks,
    isInOrder: direction !== 0,
  };
}

export function paint(
  { rows, cols, cells }: Table,
  alphabet: Alphabet,
  brief: Brief,
  random: Random,
): void {
  const { rare, inset, palette } = brief;
  const size = sizeOf(alphabet.values);
  const { texture, background, inks, isInOrder } =
    palette && !alphabet.isText && size > FEW
      ? colorsOfNumbers(alphabet, brief, palette, cells.length, random)
      : colorsOfSymbols(alphabet, brief, random);

  const inner = { rows: rows - 2 * inset, cols: cols - 2 * inset };
  cells.fill(background);
  if (inner.rows < 1 || inner.cols < 1) return;
  const isInked = TEXTURES[texture](inner, random);
  const noise = createNoise(random);
  const sourceOf = brief.isSymmetric ? createSymmetry(inner, random) : undefined;
  const shareAt = (cell: number): number =>
    isInOrder ? cell / (inner.rows * inner.cols) : noise(cell) / 2 ** 32;
  const inkAt = (cell: number): Whole =>
    inks === "any"
      ? valueAt(
          alphabet.values,
          pickBelow(size, (round) => noise(cell + round * cells.length)),
        )
      : inks[Math.floor(shareAt(cell) * inks.length)];
  for (let row = 0; row < inner.rows; row++) {
    for (let col = 0; col < inner.cols; col++) {
      const source = sourceOf?.(row, col) ?? row * inner.cols + col;
      if (!isInked(Math.floor(source / inner.cols), source % inner.cols)) continue;
      const value = inkAt(source);
      if (!holds(rare, value)) cells[(row + inset) * cols + col + inset] = value;
    }
  }
}
