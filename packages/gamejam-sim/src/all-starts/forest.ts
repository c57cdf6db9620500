import type { Board } from "../board";
import { landingOf } from "../move";

/** Every cell has one landing, so the cells form trees that hang off cycles. */
export interface Forest {
  /** The cells, tree by tree, depth first. */
  readonly order: Int32Array;
  /** For each of those, the number of moves to its root, which is cut from its landing. */
  readonly levels: Int32Array;
  /** The counts on the way from a cell to its root add up to less than this. */
  readonly deepest: number;
}

/**
 * Cuts each cycle once. It also cuts, from the leaves down, wherever the counts along a branch add up
 * to `tallest`. Such a root has that branch to itself, however the trees fan out. No game is longer
 * than the board is large, so playing from every root costs no more than the sum of the counts.
 */
export function plantForest(board: Board, tallest = 2 * board.counts.length): Forest {
  const { size, counts } = board;
  const cells = counts.length;
  // What is known of a cell lies side by side, since cells are met in no order that suits the cache.
  // These names are local so that the engine folds them.
  const FIELDS = 4;
  /** Where its landing's fields begin. */
  const LANDING = 0;
  /** How many of its children are not planted yet, then `PLANTED`, and at last its level. */
  const STATE = 1;
  /** The largest sum of counts along a branch below it, then its place after its parent, then in all. */
  const PLACE = 2;
  const DESCENDANTS = 3;
  const PLANTED = -1;

  const nodes = new Int32Array(FIELDS * cells);
  for (let cell = 0; cell < cells; cell++) {
    const landing = FIELDS * landingOf(board, cell);
    nodes[FIELDS * cell + LANDING] = landing;
    nodes[landing + STATE]++;
  }

  // Children before their parents.
  const queue = new Int32Array(cells);
  let tail = 0;
  for (let cell = 0; cell < cells; cell++)
    if (nodes[FIELDS * cell + STATE] === 0) queue[tail++] = cell;
  for (let head = 0, onCycle = 0; head < cells; head++) {
    if (head === tail) {
      // Only cycles are left. One is begun anywhere, and its last cell becomes a root.
      while (nodes[FIELDS * onCycle + STATE] === PLANTED) onCycle++;
      queue[tail++] = onCycle;
    }
    const node = FIELDS * queue[head];
    const landing = nodes[node + LANDING];
    const height = nodes[node + PLACE];
    nodes[node + STATE] = PLANTED;
    nodes[node + PLACE] = 0;
    if (nodes[landing + STATE] === PLANTED) continue;
    if (--nodes[landing + STATE] === 0) queue[tail++] = (landing / FIELDS) | 0;
    if (height >= tallest) continue;
    nodes[landing + PLACE] = Math.max(nodes[landing + PLACE], height + counts[queue[head]]);
    nodes[node + PLACE] = nodes[landing + DESCENDANTS] + 1;
    nodes[landing + DESCENDANTS] += nodes[node + DESCENDANTS] + 1;
  }

  // Parents before their children.
  const order = new Int32Array(cells);
  const levels = new Int32Array(cells);
  for (let at = cells - 1, listed = 0; at >= 0; at--) {
    const node = FIELDS * queue[at];
    const landing = nodes[node + LANDING];
    const isRoot = nodes[node + PLACE] === 0;
    const place = (nodes[node + PLACE] += isRoot ? listed : nodes[landing + PLACE]);
    order[place] = queue[at];
    levels[place] = nodes[node + STATE] = isRoot ? 0 : nodes[landing + STATE] + 1;
    if (isRoot) listed += nodes[node + DESCENDANTS] + 1;
  }
  return { order, levels, deepest: tallest + size };
}
