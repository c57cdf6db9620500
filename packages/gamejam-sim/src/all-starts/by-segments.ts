import { type Board, DOWN, LEFT, RIGHT, UP } from "../board";
import { wrap } from "../move";
import { allowanceFor } from "./allowance";

/**
 * Plays every game a whole move at a time, intersecting each move with the earlier ones. A game of
 * k moves costs k² comparisons, however long the moves are, so this wins where they are few and
 * long. Gives up if it is on course to make more than `budget` comparisons.
 */
export function scoreBySegments(board: Board, budget: number): Int32Array | undefined {
  const { size, counts, directions } = board;
  const cells = counts.length;
  const scores = new Int32Array(cells);
  const axisOf = new Int8Array(256);
  const signOf = new Int8Array(256);
  axisOf[UP] = axisOf[DOWN] = 1;
  signOf[UP] = signOf[LEFT] = -1;
  signOf[DOWN] = signOf[RIGHT] = 1;

  // The moves so far. Each covers its first cell but not its landing: `lengths` cells of the row
  // or column `lines`, from `lows` in rising order, wrapping round.
  const axes = new Int8Array(cells);
  const lines = new Int16Array(cells);
  const lows = new Int16Array(cells);
  const lengths = new Int16Array(cells);

  let comparisons = 0;
  for (let startRow = 0; startRow < size; startRow++) {
    const limit = allowanceFor(budget, startRow + 1, size);
    for (let startCol = 0; startCol < size; startCol++) {
      let row = startRow;
      let col = startCol;
      let score = 0;
      for (let move = 0; ; move++) {
        const count = counts[row * size + col];
        const direction = directions[row * size + col];
        const axis = axisOf[direction];
        const sign = signOf[direction];
        // Arithmetic instead of branches: on a random board the axis cannot be predicted.
        const line = row + axis * (col - row);
        const from = row + col - line;

        let free = count;
        for (let earlier = 0; earlier < move; earlier++) {
          const low = lows[earlier];
          const length = lengths[earlier];
          let distance = count;
          if (axes[earlier] !== axis) {
            if (wrap(line - low, size) < length)
              distance = wrap((sign * (lines[earlier] - from)) | 0, size);
          } else if (lines[earlier] === line) {
            const offset = wrap(from - low, size);
            if (offset < length) distance = 0;
            else distance = sign > 0 ? size - offset : offset - length + 1;
          }
          if (distance < free) free = distance;
        }
        score += free;
        if (free < count) break;
        comparisons += move + 1;
        if (comparisons > limit) return undefined;

        const to = wrap(from + sign * count - (sign > 0 ? size : 0), size);
        axes[move] = axis;
        lines[move] = line;
        lows[move] = sign > 0 ? from : wrap(from - count + 1, size);
        lengths[move] = count;
        row = line + axis * (to - line);
        col = line + to - row;
      }
      scores[startRow * size + startCol] = score;
    }
  }
  return scores;
}
