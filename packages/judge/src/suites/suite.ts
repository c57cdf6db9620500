import { createRandom, MAX_SEED } from "@grid/grid-io/internal/generators";
import type { TestCase } from "../judging";

/** All that a generator needs for one case, apart from its seed. */
export interface Blueprint {
  readonly rows: number;
  readonly cols: number;
  readonly family: string;
  /** For a family that is a fixed design, which of its forms: the seed's remainder by `FORMS`. */
  readonly form?: number;
}

/** Every designed family repeats itself after this many seeds. */
const FORMS = 48;

/** Every family at every size, `times` over. A number is the side of a square. */
export function combine(
  sizes: (number | [number, number])[],
  families: readonly string[],
  times = 1,
): Blueprint[] {
  return sizes.flatMap((size) => {
    const [rows, cols] = typeof size === "number" ? [size, size] : size;
    return families.flatMap((family) => Array<Blueprint>(times).fill({ rows, cols, family }));
  });
}

/** A designed family at one size, in each of some forms. */
export function inForms(
  size: number | [number, number],
  family: string,
  forms: number[],
): Blueprint[] {
  const [blueprint] = combine([size], [family]);
  return forms.map((form) => ({ ...blueprint, form }));
}

const bySize = (a: Blueprint, b: Blueprint): number => a.rows * a.cols - b.rows * b.cols;

/** Puts small cases first, and gives each a seed of its own. */
export function buildSuite<Case, Plan extends Blueprint>(
  blueprints: Plan[],
  suiteSeed: number,
  generate: (options: Plan & { seed: number }) => Case,
): TestCase<Case>[] {
  const random = createRandom(suiteSeed);
  const drawSeed = ({ form }: Blueprint): number =>
    form === undefined ? random(MAX_SEED) : FORMS * random(Math.floor(MAX_SEED / FORMS)) + form;
  return [...blueprints]
    .sort(bySize)
    .map((blueprint) => ({ ...blueprint, seed: drawSeed(blueprint) }))
    .map((blueprint) => ({
      name: `${blueprint.family} ${blueprint.rows} x ${blueprint.cols}, seed ${blueprint.seed}`,
      slug: `${blueprint.family}-${blueprint.rows}x${blueprint.cols}`,
      create: () => generate(blueprint),
    }));
}
