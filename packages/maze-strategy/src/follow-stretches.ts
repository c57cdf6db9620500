import { EMPTY, GOAL, type Maze, STONE, WALL } from "./maze";

export const FAILS = -1;
const UNSEEN = -2;
/** The exit of a stretch that the bottom or right edge closes. */
const CLOSED = -1;

/**
 * The built-in walker's moves from every cell, without walking.
 *
 * A stretch is a maximal line of cells with one mark, along that mark's axis. All of its cells
 * leave it by one exit: the cell before it if that is open, or else the cell after it. Stretches
 * share no cells, so the walker fails only where exits lead to a closed stretch or round a cycle.
 */
export function followStretches({ cols, cells }: Maze): Int32Array {
  const { length } = cells;
  const moves = new Int32Array(length);
  const initial = new Int32Array(256);
  initial[EMPTY] = initial[STONE] = UNSEEN;
  initial[WALL] = FAILS;
  initial[GOAL] = 0;
  for (let index = 0; index < length; index++) moves[index] = initial[cells[index]];

  // A stack of the stretches whose exit is not settled yet. Their cells read as FAILS meanwhile,
  // which is the right answer for a chain that comes back to one of them.
  const firsts = new Int32Array(length);
  const exits = new Int32Array(length);

  for (let start = 0; start < length; start++) {
    if (moves[start] !== UNSEEN) continue;
    let depth = 0;
    let exit = start;
    do {
      const mark = cells[exit];
      const stride = mark === STONE ? cols : 1;
      const low = mark === STONE ? 0 : exit - (exit % cols);
      const high = mark === STONE ? length : low + cols;
      let before = exit;
      let after = exit + stride;
      for (; before >= low && cells[before] === mark; before -= stride) moves[before] = FAILS;
      for (; after < high && cells[after] === mark; after += stride) moves[after] = FAILS;
      if (before >= low && cells[before] !== WALL) exit = before;
      else exit = after < high ? after : CLOSED;
      firsts[depth] = before + stride;
      exits[depth++] = exit;
    } while (exit !== CLOSED && moves[exit] === UNSEEN);
    // A wall reads as FAILS too, so a stretch that is walled at both ends needs no case of its own.
    if (exit === CLOSED || moves[exit] === FAILS) continue;

    while (depth-- > 0) {
      const first = firsts[depth];
      const mark = cells[first];
      const stride = mark === STONE ? cols : 1;
      const high = mark === STONE ? length : first - (first % cols) + cols;
      exit = exits[depth];
      let count = moves[exit] + 1;
      if (exit > first) {
        // The walker learns of a wall by a blocked attempt, but knows the edge without one.
        const atEdge = mark === STONE ? first < cols : first === high - cols;
        count += (exit - first) / stride - (atEdge ? 1 : 0);
      }
      for (let at = first; at < high && cells[at] === mark; at += stride) moves[at] = count++;
    }
  }
  return moves;
}
