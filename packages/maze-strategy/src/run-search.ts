import { indexOf } from "@grid/grid-io/internal/geometry";
import { EMPTY, GOAL, type Maze, STONE, WALL } from "./maze";

/** What a cell that is no wall holds until the search gives it an axis. */
export const UNREACHED = 0;
/** Set on a marked cell once the run that crosses its axis has been swept as well. */
const CROSSED = 0x80;
const QUEUE_SLACK = 4096;

/**
 * Searches breadth first over runs, the maximal straight lines of open cells. Returns the cells
 * with a stone where a vertical run came first, and `UNREACHED` where no run came.
 *
 * A run is swept only from a cell that is already marked, and claims all of its free cells. So
 * every cell in it with the other mark was marked earlier, which is why the walker makes progress.
 */
export function searchRuns(maze: Maze): Uint8Array {
  const { cols, cells } = maze;
  const { length } = cells;
  // The passes before and after the search take four cells at a time. This one keeps only the
  // walls, which are the one letter with both bit 0 and bit 5.
  const words = new Int32Array((length + 3) >> 2);
  const marks = new Uint8Array(words.buffer, 0, length);
  marks.set(cells);
  for (let at = 0; at < words.length; at++)
    words[at] = (words[at] & (words[at] >> 5) & 0x01010101) * WALL;

  // Each queued cell stands for the run that crosses its own axis. The goal has no axis, so it
  // enters twice: its row is swept as if it held a stone, then its column as if it held none.
  const goal = indexOf(maze.goal, cols);
  const queue = new Int32Array(length + 2);
  queue[0] = queue[1] = goal;
  for (let head = 0, tail = 2; head < tail; head++) {
    // Moving the rest to the front now and then keeps the queue in the cache.
    if (head > QUEUE_SLACK && 2 * head > tail) {
      queue.copyWithin(0, head, tail);
      tail -= head;
      head = 0;
    }
    const origin = queue[head];
    if (origin === goal) marks[goal] = marks[goal] === UNREACHED ? STONE : EMPTY;
    const crossing = marks[origin];
    if (crossing & CROSSED) continue;

    const isVertical = crossing === EMPTY;
    const mark = isVertical ? STONE : EMPTY;
    const stride = isVertical ? cols : 1;
    const low = isVertical ? 0 : origin - (origin % cols);
    const high = isVertical ? length : low + cols;
    let at = origin;
    while (at - stride >= low && marks[at - stride] !== WALL) at -= stride;
    for (; at < high; at += stride) {
      const cell = marks[at];
      if (cell === WALL) break;
      // A free cell is marked and queued, and any other is crossed. Which it is cannot be
      // predicted, so a mask stands in for the branch: all ones for a free cell, or else zero.
      const isFree = (cell - 1) >> 31;
      marks[at] = (isFree & mark) | (~isFree & (cell | CROSSED));
      queue[tail] = at;
      tail -= isFree;
    }
  }
  for (let at = 0; at < words.length; at++) words[at] &= ~(CROSSED * 0x01010101);
  marks[goal] = GOAL;
  return marks;
}

/** The first open cell with no path to the goal, or -1. */
export function findUnreachable(maze: Maze): number {
  return searchRuns(maze).indexOf(UNREACHED);
}

/** Turns the cells with no path to the goal into walls, in place, and counts them. */
export function wallOffUnreachable(maze: Maze): number {
  const marks = searchRuns(maze);
  let count = 0;
  for (let index = 0; index < marks.length; index++) {
    if (marks[index] !== UNREACHED) continue;
    maze.cells[index] = WALL;
    count++;
  }
  return count;
}
