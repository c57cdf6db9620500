import { createRandom, MAX_SEED } from "@grid/grid-io/internal/generators";
import type { TestCase } from "../judging";

export interface Recipe {
  readonly rows: number;
  readonly cols: number;
  readonly family: string;
}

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

/** Puts small cases first, and gives each a seed of its own. */
export function buildSuite<Case>(
  recipes: Recipe[],
  suiteSeed: number,
  generate: (options: Recipe & { seed: number }) => Case,
): TestCase<Case>[] {
  const random = createRandom(suiteSeed);
  return recipes
    .sort((a, b) => a.rows * a.cols - b.rows * b.cols)
    .map((recipe) => {
      const seed = random(MAX_SEED);
      const name = `${recipe.family} ${recipe.rows} x ${recipe.cols}, seed ${seed}`;
      return { name, create: () => generate({ ...recipe, seed }) };
    });
}
