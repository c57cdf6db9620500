import type { Board } from "../board";
import { advance, landingOf } from "../move";
import type { Forest } from "./forest";

/**
 * Scores each start from the score of the cell where it lands. Costs the sum of the counts, however
 * long the games are.
 *
 * The game from each root is played directly, and all that lead to it are visited depth first, each
 * putting its own move in front of the path. A game ends where its landing's game ends, or sooner if
 * the path comes back to a cell of that first move.
 */
export function scoreByForest(board: Board, { order, levels, deepest }: Forest): Int32Array {
  const { size, counts, directions } = board;
  const cells = counts.length;
  const scores = new Int32Array(cells);
  // For each cell, how far from the path's far end it first appears, or 0 if it is not on the path.
  const heights = new Int32Array(cells);
  const undo = new Int32Array(deepest);

  /** Plays the root's game and lays its path, or with `isErasing` takes that path away again. */
  function layRoot(root: number, isErasing: boolean): number {
    let steps = 0;
    for (let from = root; ; from = landingOf(board, from)) {
      for (let step = 0; step < counts[from]; step++) {
        const cell = advance(size, from, directions[from], step);
        if ((heights[cell] === 0) === isErasing) return steps;
        heights[cell] = isErasing ? 0 : cells - steps;
        steps++;
      }
    }
  }

  for (let at = 0; at < cells;) {
    const root = order[at++];
    scores[root] = layRoot(root, false);
    // The root stands at height `cells`, and `depth` cells of path, from `front` on, lie before it.
    for (let depth = 0, front = root; ; at++) {
      const level = at < cells ? levels[at] : 0;
      for (let last = levels[at - 1]; last >= Math.max(level, 1); last--) {
        for (let step = 0; step < counts[front]; step++) {
          heights[advance(size, front, directions[front], step)] = undo[--depth];
        }
        front = landingOf(board, front);
      }
      if (level === 0) break;
      const start = order[at];
      const height = cells + depth + counts[start];
      let score = counts[start] + scores[front];
      for (let step = counts[start] - 1; step >= 0; step--) {
        const cell = advance(size, start, directions[start], step);
        score = Math.min(score, height - heights[cell]);
        undo[depth++] = heights[cell];
        heights[cell] = height - step;
      }
      scores[start] = score;
      front = start;
    }
    layRoot(root, true);
  }
  return scores;
}
