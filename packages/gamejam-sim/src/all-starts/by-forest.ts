import type { Board } from "../board";
import { advance } from "../move";

const NONE = -1;
const UNSCORED = 0;
const ON_SEARCH = -1;

/**
 * Scores each start from the score of the cell where it lands. Costs the sum of the counts, however
 * long the games are.
 *
 * Every cell has one landing, so the cells form trees that hang off cycles. One cell of each cycle
 * is played directly, and all that lead to it are visited depth first, each putting its own move in
 * front of the path. A game ends where its landing's game ends, or sooner if the path comes back to
 * a cell of that first move.
 *
 * `undoCapacity` bounds the memory. A start that lies deeper than it allows becomes a root itself.
 */
export function scoreByForest(board: Board, undoCapacity = 4 * board.counts.length): Int32Array {
  const { size, counts, directions } = board;
  const cells = counts.length;
  const scores = new Int32Array(cells);
  const landings = new Int32Array(cells);
  const firstChild = new Int32Array(cells).fill(NONE);
  const nextSibling = new Int32Array(cells);
  for (let cell = 0; cell < cells; cell++) {
    const landing = advance(size, cell, directions[cell], counts[cell]);
    landings[cell] = landing;
    nextSibling[cell] = firstChild[landing];
    firstChild[landing] = cell;
  }

  // For each cell, how far from the path's far end it first appears, or 0 if it is not on the path.
  const heights = new Int32Array(cells);
  const undo = new Int32Array(undoCapacity);
  const roots: number[] = [];

  /** Plays the root's game and lays its path, or with `isErasing` takes that path away again. */
  function layRoot(root: number, isErasing: boolean): number {
    let steps = 0;
    for (let from = root; ; from = landings[from]) {
      for (let step = 0; step < counts[from]; step++) {
        const cell = advance(size, from, directions[from], step);
        if ((heights[cell] === 0) === isErasing) return steps;
        heights[cell] = isErasing ? 0 : cells - steps;
        steps++;
      }
    }
  }

  function scoreTree(root: number): void {
    scores[root] = layRoot(root, false);
    // The root stands at height `cells`, and `depth` cells of path are in front of it.
    let depth = 0;
    let parent = root;
    let child = firstChild[root];
    while (child !== NONE || parent !== root) {
      if (child === NONE) {
        for (let step = 0; step < counts[parent]; step++) {
          heights[advance(size, parent, directions[parent], step)] = undo[--depth];
        }
        child = nextSibling[parent];
        parent = landings[parent];
      } else if (scores[child] > UNSCORED) {
        // Round the cycle, back at its root.
        child = nextSibling[child];
      } else if (depth + counts[child] > undoCapacity) {
        roots.push(child);
        child = nextSibling[child];
      } else {
        const height = cells + depth + counts[child];
        let score = counts[child] + scores[parent];
        for (let step = counts[child] - 1; step >= 0; step--) {
          const cell = advance(size, child, directions[child], step);
          score = Math.min(score, height - heights[cell]);
          undo[depth++] = heights[cell];
          heights[cell] = height - step;
        }
        scores[child] = score;
        parent = child;
        child = firstChild[child];
      }
    }
    layRoot(root, true);
  }

  for (let start = 0; start < cells; start++) {
    if (scores[start] !== UNSCORED) continue;
    let onCycle = start;
    for (; scores[onCycle] === UNSCORED; onCycle = landings[onCycle]) scores[onCycle] = ON_SEARCH;
    roots.push(onCycle);
    while (roots.length > 0) scoreTree(roots.pop() as number);
  }
  return scores;
}
