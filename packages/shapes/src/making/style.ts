import type { Random } from "@grid/grid-io/internal/generators";
import type { Bounds } from "../bounds";
import type { Range } from "../value-set";
import type { Whole } from "../whole";
import type { Look } from "./paint";

/** Gives the value that a name should be nearest to, given the range that is left to it. */
export type Wish = (name: string, range: Range, bounds: Bounds) => Whole;

/** What kind of input to make: its sizes, its other numbers and the look of its grids. */
export interface Style {
  readonly name: string;
  readonly wish: (random: Random) => Wish;
  readonly look: Look;
  /** For an extreme: the sizes that are raised together as far as they go. */
  readonly raised?: readonly string[];
  /** Whether counted symbols go to the first and last cells, and at which end of its range a count is. */
  readonly counts?: "corners" | "least" | "most";
}
