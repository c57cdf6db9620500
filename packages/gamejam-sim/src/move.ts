import { type Board, DOWN, LEFT, RIGHT, UP } from "./board";

function stepsFor(back: number, forward: number): Int8Array {
  const steps = new Int8Array(128);
  steps[back] = -1;
  steps[forward] = 1;
  return steps;
}

/** By direction. Tables, because branches on it are mispredicted all over a random board. */
export const ROW_STEPS = /* @__PURE__ */ stepsFor(UP, DOWN);
export const COL_STEPS = /* @__PURE__ */ stepsFor(LEFT, RIGHT);

/** `value` modulo `size`, for a value from `-size` up to `size`, without a branch or a division. */
export function wrap(value: number, size: number): number {
  return value + (size & (value >> 31));
}

/** The cell that is `distance` cells from `index` in a direction, wrapping at the edges. */
export function advance(size: number, index: number, direction: number, distance: number): number {
  if (direction === UP || direction === DOWN) {
    const cells = size * size;
    return (index + (direction === DOWN ? distance : size - distance) * size) % cells;
  }
  const col = index % size;
  return index - col + ((col + (direction === RIGHT ? distance : size - distance)) % size);
}

export function landingOf({ size, counts, directions }: Board, cell: number): number {
  return advance(size, cell, directions[cell], counts[cell]);
}

/**
 * Plays one game cell by cell, and returns its score. A cell counts as visited when `visits` holds
 * at least `first` for it. The cells are numbered in order from `first`, so one array serves many
 * games without being cleared.
 */
export function walk(
  board: Board,
  row: number,
  col: number,
  visits: Int32Array,
  first: number,
): number {
  const { size, counts, directions } = board;
  let number = first;
  for (let at = row * size + col; visits[at] < first;) {
    const rowStep = ROW_STEPS[directions[at]];
    const colStep = COL_STEPS[directions[at]];
    for (let steps = counts[at]; steps > 0 && visits[at] < first; steps--) {
      visits[at] = number++;
      row += rowStep;
      col += colStep;
      if (row === size) row = 0;
      else if (row < 0) row = size - 1;
      if (col === size) col = 0;
      else if (col < 0) col = size - 1;
      at = row * size + col;
    }
  }
  return number - first;
}
