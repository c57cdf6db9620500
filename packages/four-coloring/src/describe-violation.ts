import { cellAt, type Grid } from "@grid/grid-io";
import { describePosition } from "@grid/grid-io/internal/geometry";
import { quote } from "@grid/grid-io/internal/text";
import { A } from "./palette";
import type { Violation } from "./violations";

/** The words that the checker and the viewer both use. */
export function describeViolation(
  { kind, position, neighbor }: Violation,
  before: Grid,
  after: Grid,
  colors: number,
): string {
  const place = describePosition(position);
  const letter = cellAt(after, position);
  if (neighbor) {
    const side = neighbor.row === position.row ? "its right neighbor" : "its neighbor below";
    return `${place} equals ${side}: both are ${letter}`;
  }
  if (kind === "unfilled") return `${place} is not filled`;
  if (kind === "changed")
    return `${place} is ${quote(letter)}, but the plan has ${quote(cellAt(before, position))} there`;
  if (kind === "unchanged") return `${place} is unchanged: it is still ${letter}`;
  return `${place} is ${quote(letter)}, expected a letter from A to ${String.fromCharCode(A + colors - 1)}`;
}
