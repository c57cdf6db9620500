import type { Grid } from "@grid/grid-io";
import { Input } from "../input";
import { parseShape } from "../language/parse-shape";
import { shrinkInput } from "./shrink";
import { focus, type Shrinker } from "./shrinker";

/** One pass over a plain grid. Any of the `letters` may be in any cell, and cells shrink toward the first. */
export function shrinkGrid(letters: string, shrinker: Shrinker<Grid>): Promise<void> {
  const { root: block } = parseShape(`n m; n x m chars "${letters}"`);
  const asInput = focus<Grid, Input>(shrinker, {
    get: (grid) =>
      new Input({ block, values: { n: grid.rows, m: grid.cols }, contents: [null, grid] }),
    put: (_, { fill }) => fill.contents[1] as Grid,
  });
  return shrinkInput(asInput);
}
