import { createRandom, MAX_SEED } from "@grid/grid-io/internal/generators";
import type { TestCase } from "../judging";

export interface Recipe {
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
): Recipe[] {
  return sizes.flatMap((size) => {
    const [rows, cols] = typeof size === "number" ? [size, size] : size;
    return families.flatMap((family) => Array<Recipe>(times).fill({ rows, cols, family }));
  });
}

/** A designed family at one size, in each of some forms. */
export function inForms(
  size: number | [number, number],
  family: string,
  forms: number[],
): Recipe[] {
  const [recipe] = combine([size], [family]);
  return forms.map((form) => ({ ...recipe, form }));
}

const bySize = (a: Recipe, b: Recipe): number => a.rows * a.cols - b.rows * b.cols;

/**
 * Puts small cases first, and gives each a seed of its own. Seeds are drawn a batch at a time, so
 * a new batch at the end leaves the earlier cases as they were.
 */
export function buildSuite<Case, Plan extends Recipe>(
  batches: Plan[][],
  suiteSeed: number,
  generate: (options: Plan & { seed: number }) => Case,
): TestCase<Case>[] {
  const random = createRandom(suiteSeed);
  const drawSeed = ({ form }: Recipe): number =>
    form === undefined ? random(MAX_SEED) : FORMS * random(Math.floor(MAX_SEED / FORMS)) + form;
  return batches
    .flatMap((batch) => [...batch].sort(bySize))
    .map((recipe) => ({ ...recipe, seed: drawSeed(recipe) }))
    .sort(bySize)
    .map((recipe) => ({
      name: `${recipe.family} ${recipe.rows} x ${recipe.cols}, seed ${recipe.seed}`,
      create: () => generate(recipe),
    }));
}
