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
  const LANDING = 0;
  /** How many of its children are not planted yet, then `PLANTED`, and at last its level. */
  const STATE = 1;
  /** Its tallest branch. Once planted, its place after its parent (0 for a root), and then in `order`. */
  const PLACE = 2;
  const DESCENDANTS = 3;
  const PLANTED = -1;

  const nodes = new Int32Array(FIELDS * cells);
  for (let cell = 0; cell < cells; cell++) {
    const landing = landingOf(board, cell);
    nodes[FIELDS * cell + LANDING] = landing;
    nodes[FIELDS * landing + STATE]++;
  }

  // Children before their parents. A cell that the scan has yet to come to waits for it, so that
  // memory is met in order. A second scan finds only cycles, and the last cell of each is a root.
  const planted = new Int32Array(cells);
  for (let scan = 0, count = 0; count < cells; scan++) {
    let cell = scan % cells;
    if (scan >= cells && nodes[FIELDS * cell + STATE] !== PLANTED) nodes[FIELDS * cell + STATE] = 0;
    while (cell <= scan && nodes[FIELDS * cell + STATE] === 0) {
      const node = FIELDS * cell;
      const landing = FIELDS * nodes[node + LANDING];
      const height = nodes[node + PLACE];
      planted[count++] = cell;
      nodes[node + STATE] = PLANTED;
      nodes[node + PLACE] = 0;
      if (nodes[landing + STATE] === PLANTED) break;
      nodes[landing + STATE]--;
      if (height < tallest) {
        nodes[landing + PLACE] = Math.max(nodes[landing + PLACE], height + counts[cell]);
        nodes[node + PLACE] = nodes[landing + DESCENDANTS] + 1;
        nodes[landing + DESCENDANTS] += nodes[node + DESCENDANTS] + 1;
      }
      cell = nodes[node + LANDING];
    }
  }

  // Parents before their children.
  const order = new Int32Array(cells);
  const levels = new Int32Array(cells);
  for (let at = cells - 1, listed = 0; at >= 0; at--) {
    const node = FIELDS * planted[at];
    const landing = FIELDS * nodes[node + LANDING];
    const isRoot = nodes[node + PLACE] === 0;
    const place = (nodes[node + PLACE] += isRoot ? listed : nodes[landing + PLACE]);
    order[place] = planted[at];
    levels[place] = nodes[node + STATE] = isRoot ? 0 : nodes[landing + STATE] + 1;
    if (isRoot) listed += nodes[node + DESCENDANTS] + 1;
  }
  return { order, levels, deepest: tallest + size };
}
