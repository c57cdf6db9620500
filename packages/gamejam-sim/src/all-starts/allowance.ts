/**
 * How much of a budget may be spent by the end of a row. A board of long games is given up early,
 * and the head start of an eighth forgives a few long ones near the top.
 */
export function allowanceFor(budget: number, row: number, size: number): number {
  return budget * ((row + 1) / size + 1 / 8);
}
