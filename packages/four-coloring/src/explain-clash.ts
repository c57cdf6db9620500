import type { Grid } from "@grid/grid-io";
import {
  DIRECTIONS,
  indexOf,
  isInside,
  neighborOf,
  positionOf,
} from "@grid/grid-io/internal/geometry";
import { A, THREE_LETTER_SUM } from "./palette";
import type { Proof } from "./proof";

/** Follows a letter that is known to clash, breadth first so that the chain is short. */
function explainBranch(grid: Grid, start: number, letter: number): Proof["branches"][number] {
  const { cols, cells } = grid;
  const forced = new Uint8Array(cells.length);
  const causes = new Int32Array(cells.length);
  const queue = new Int32Array(cells.length);
  forced[start] = letter;
  queue[0] = start;
  let clash: number[] | undefined;
  let tail = 1;
  for (let head = 0; !clash; head++) {
    const cell = queue[head];
    for (const direction of DIRECTIONS) {
      const position = neighborOf(positionOf(cell, cols), direction);
      if (!isInside(position, grid)) continue;
      const neighbor = indexOf(position, cols);
      if (forced[neighbor] === forced[cell]) clash ??= [cell, neighbor];
      if (forced[neighbor] !== 0 || cells[neighbor] === forced[cell]) continue;
      forced[neighbor] = THREE_LETTER_SUM - forced[cell] - cells[neighbor];
      causes[neighbor] = cell;
      queue[tail++] = neighbor;
    }
  }

  // Only the choices that led to the two clashing cells belong in the proof.
  const needed = new Set([start]);
  for (const end of clash)
    for (let cell = end; !needed.has(cell); cell = causes[cell]) needed.add(cell);
  const chain = queue.subarray(0, tail).filter((cell) => needed.has(cell));
  const steps = Array.from(chain, (cell) => ({
    position: positionOf(cell, cols),
    color: String.fromCharCode(forced[cell]),
    cause: cell === start ? null : positionOf(causes[cell], cols),
  }));
  const earlier = clash[clash[0] === chain.at(-1) ? 1 : 0];
  return { color: String.fromCharCode(letter), steps, clash: positionOf(earlier, cols) };
}

/** The proof for a cell of a three-color grid whose two letters both clash. */
export function explainClash(grid: Grid, cell: number): Proof {
  const letters = [A, A + 1, A + 2].filter((letter) => letter !== grid.cells[cell]);
  return {
    position: positionOf(cell, grid.cols),
    branches: letters.map((letter) => explainBranch(grid, cell, letter)),
  };
}
