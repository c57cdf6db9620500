export type SizeGroup = "small" | "medium" | "large";

const LARGEST_SMALL = 10;

/** Groups a case by its longest side. `bound` is the longest that the suite can have. */
export function groupBySide(side: number, bound: number): SizeGroup {
  if (side <= LARGEST_SMALL) return "small";
  return 2 * side >= bound ? "large" : "medium";
}
