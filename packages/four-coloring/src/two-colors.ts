import type { Grid } from "@grid/grid-io";
import { positionOf } from "@grid/grid-io/internal/geometry";
import { A } from "./palette";
import type { ProofOutline, ProofStep } from "./proof";

/** Every cell must take the other letter, so equal neighbors stay equal. */
export function solveTwoColors({ cols, cells }: Grid): Uint8Array | ProofOutline {
  const result = cells.map((cell) => 2 * A + 1 - cell);
  for (let index = 0; index < cells.length; index++) {
    const hasTwinRight = (index + 1) % cols !== 0 && cells[index + 1] === cells[index];
    const hasTwinBelow = index + cols < cells.length && cells[index + cols] === cells[index];
    if (!hasTwinRight && !hasTwinBelow) continue;
    const color = String.fromCharCode(result[index]);
    const position = positionOf(index, cols);
    const twin = positionOf(index + (hasTwinRight ? 1 : cols), cols);
    const at = (step: number): ProofStep => ({
      position: step ? twin : position,
      color,
      cause: null,
    });
    return { position, branches: [{ color, steps: { length: 2, at }, clash: position }] };
  }
  return result;
}
