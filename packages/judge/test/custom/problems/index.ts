// Small problems, each with a realistic mistake. The tests and the benchmark both search them.
//
// `read` takes an input apart, and throws if it is not valid. `reference` and `twin` are right, but
// `twin` makes the mistake if it is told to slip. `fewest` is the size of the smallest
// counterexample, and `all` lists the inputs of a size, to prove it. A size is a number of cells,
// unless `sizeOf` says otherwise. A problem has `samples` only if chance alone does not find its mistake.
import { ARRAYS } from "./arrays";
import { CASES } from "./cases";
import { GRAPHS } from "./graphs";
import { GRIDS } from "./grids";
import { LIMITS } from "./limits";
import { NUMBERS } from "./numbers";
import { POINTS } from "./points";
import { REGIONS } from "./regions";
import { ROUTES } from "./routes";
import { SAMPLED } from "./sampled";
import { WORDS } from "./words";

export const TOPICS = {
  grids: GRIDS,
  routes: ROUTES,
  regions: REGIONS,
  arrays: ARRAYS,
  words: WORDS,
  graphs: GRAPHS,
  numbers: NUMBERS,
  points: POINTS,
  cases: CASES,
  limits: LIMITS,
  sampled: SAMPLED,
};

export const PROBLEMS = Object.values(TOPICS).flat();
