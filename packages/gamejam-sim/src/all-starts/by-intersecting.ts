import type { Board } from "../board";
import { COL_STEPS, landingOf, ROW_STEPS, wrap } from "../move";
import { allowanceFor } from "./allowance";
import type { Forest } from "./forest";

/**
 * Scores each start from the score of the cell where it lands: it follows that game a whole move at
 * a time, and intersects each with its own first move. A game of k moves costs k comparisons, however
 * long the moves are. Gives up if it is on course to make more than `budget` comparisons.
 */
export function scoreByIntersecting(
  board: Board,
  { order, levels }: Forest,
  budget: number,
): Int32Array | undefined {
  const { size, counts, directions } = board;
  const cells = counts.length;
  const scores = new Int32Array(cells);

  // Gathered in a loop of their own, where the cache misses overlap.
  const listedCounts = new Uint16Array(cells);
  const listedDirections = new Uint8Array(cells);
  for (let at = 0; at < cells; at++) {
    listedCounts[at] = counts[order[at]];
    listedDirections[at] = directions[order[at]];
  }

  // The path is a stack with its first move on top, because following the landings through a large
  // board would miss the cache. A move begins at `froms` on its line: a row, or a column with all its
  // bits flipped. Its shift is its count, negative for up and left.
  const lines = new Int16Array(2 * cells + 1);
  const froms = new Int16Array(lines.length);
  const shifts = new Int16Array(lines.length);
  const pathScores = new Int32Array(lines.length);
  let comparisons = 0;

  /** Puts a move at `top`, from 1 up, and gives the score of the game that it begins. */
  function push(top: number, start: number, length: number, direction: number): number {
    const row = (start / size) | 0;
    const col = start - row * size;
    // Arithmetic instead of branches: on a random board the direction cannot be predicted.
    const isVertical = ROW_STEPS[direction] & 1;
    const sign = ROW_STEPS[direction] + COL_STEPS[direction];
    const crossing = row + isVertical * (col - row);
    const line = crossing ^ (0 - isVertical);
    lines[top] = line;
    froms[top] = row + col - crossing;
    shifts[top] = sign * length;

    // The move covers `length` cells of its line, from `low` in rising order, wrapping round.
    const low = wrap(froms[top] - ((length - 1) & (sign >> 1)), size);
    let score = pathScores[top - 1];
    let move = top - 1;
    for (let steps = 0; steps < score; move--) {
      const other = lines[move];
      const shift = shifts[move];
      const count = Math.abs(shift);
      let free = count;
      if (other === line) {
        const offset = wrap(froms[move] - low, size);
        if (offset < length) free = 0;
        else free = shift > 0 ? size - offset : offset - length + 1;
      } else if (((other ^ line) & (wrap((other ^ (other >> 31)) - low, size) - length)) < 0) {
        // It runs the other way, on a line that the first move covers.
        free = wrap(Math.imul(Math.sign(shift), crossing - froms[move]), size);
      }
      if (free < count) score = Math.min(score, steps + free);
      steps += count;
    }
    comparisons += top - move;
    return (pathScores[top] = length + score);
  }

  const rootGame = new Int32Array(cells);
  for (let at = 0, base = 0; at < cells; at++) {
    const limit = allowanceFor(budget, at, cells);
    const start = order[at];
    if (levels[at] === 0) {
      // A root's game is over once it is back, or has had time to cover the board.
      let moves = 0;
      let steps = counts[start];
      for (let cell = landingOf(board, start); cell !== start && steps < cells;) {
        rootGame[moves++] = cell;
        steps += counts[cell];
        cell = landingOf(board, cell);
      }
      for (base = 1; moves > 0 && comparisons <= limit; base++) {
        const cell = rootGame[--moves];
        push(base, cell, counts[cell], directions[cell]);
      }
    }
    if (comparisons > limit) return undefined;
    scores[start] = push(base + levels[at], start, listedCounts[at], listedDirections[at]);
  }
  return scores;
}
