/**
 * How much of a budget may be spent once `done` of `total` parts are. A board of long games is given
 * up early, and the head start of an eighth forgives a few long ones near the top.
 */
export function allowanceFor(budget: number, done: number, total: number): number {
  return budget * (done / total + 1 / 8);
}
