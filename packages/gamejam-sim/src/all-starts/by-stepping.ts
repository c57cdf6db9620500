import type { Board } from "../board";
import { walk } from "../move";
import { allowanceFor } from "./allowance";

const LARGEST_NUMBER = 2 ** 31 - 1;

/**
 * Plays every game cell by cell, which nothing beats when games are short.
 * Gives up if it is on course to take more than `budget` steps.
 */
export function scoreByStepping(board: Board, budget: number): Int32Array | undefined {
  const cells = board.counts.length;
  const scores = new Int32Array(cells);
  const visits = new Int32Array(cells);
  for (let row = 0, start = 0, steps = 0; row < board.size; row++) {
    // Visits are numbered through all games, so the numbers must not overflow.
    const limit = Math.min(allowanceFor(budget, row + 1, board.size), LARGEST_NUMBER - cells - 1);
    for (let col = 0; col < board.size; col++) {
      if (steps > limit) return undefined;
      steps += scores[start++] = walk(board, row, col, visits, steps + 1);
    }
  }
  return scores;
}
