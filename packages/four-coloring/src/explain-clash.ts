import type { Grid } from "@grid/grid-io";
import { positionOf } from "@grid/grid-io/internal/geometry";
import { A, THREE_LETTER_SUM } from "./palette";
import type { BranchOutline, ProofOutline, ProofStep } from "./proof";

/** Follows a letter that is known to clash, breadth first so that the chain is short. */
function explainBranch({ cols, cells }: Grid, start: number, letter: number): BranchOutline {
  const forced = new Uint8Array(cells.length);
  // The side of its cause on which each forced cell lies. The start is its own cause.
  const arrivals = new Uint8Array(cells.length);
  const queue = new Int32Array(cells.length);
  const sides = [-cols, cols, -1, 1, 0];
  const causeOf = (cell: number): number => cell - sides[arrivals[cell]];
  forced[start] = letter;
  arrivals[start] = 4;
  queue[0] = start;
  let clash: number[] | undefined;
  let tail = 1;
  for (let head = 0; !clash; head++) {
    const cell = queue[head];
    for (let side = 0; side < 4; side++) {
      const neighbor = cell + sides[side];
      const isOutside =
        side < 2
          ? neighbor < 0 || neighbor >= cells.length
          : cell % cols === (side - 2) * (cols - 1);
      if (isOutside) continue;
      if (forced[neighbor] === forced[cell]) clash ??= [cell, neighbor];
      if (forced[neighbor] !== 0 || cells[neighbor] === forced[cell]) continue;
      forced[neighbor] = THREE_LETTER_SUM - forced[cell] - cells[neighbor];
      arrivals[neighbor] = side;
      queue[tail++] = neighbor;
    }
  }

  // Only the choices that led to the two clashing cells belong in the proof.
  const isNeeded = new Uint8Array(cells.length);
  for (const end of clash)
    for (let cell = end; !isNeeded[cell]; cell = causeOf(cell)) isNeeded[cell] = 1;
  let length = 0;
  for (let at = 0; at < tail; at++) if (isNeeded[queue[at]]) queue[length++] = queue[at];
  const at = (step: number): ProofStep => ({
    position: positionOf(queue[step], cols),
    color: String.fromCharCode(forced[queue[step]]),
    cause: step === 0 ? null : positionOf(causeOf(queue[step]), cols),
  });
  const earlier = clash[clash[0] === queue[length - 1] ? 1 : 0];
  return {
    color: String.fromCharCode(letter),
    steps: { length, at },
    clash: positionOf(earlier, cols),
  };
}

/** The proof for a cell of a three-color grid whose two letters both clash. */
export function explainClash(grid: Grid, cell: number): ProofOutline {
  const letters = [A, A + 1, A + 2].filter((letter) => letter !== grid.cells[cell]);
  return {
    position: positionOf(cell, grid.cols),
    branches: letters.map((letter) => explainBranch(grid, cell, letter)),
  };
}
