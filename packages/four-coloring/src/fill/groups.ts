// Degree-choosability (Borodin; Erdős, Rubin and Taylor). With four colors or more, a free cell
// has at least as many options as unfilled neighbors, and painting one of them keeps that so. A cell
// can therefore always be painted before its last neighbor, and the only trouble is where to end.
import { type Canvas, END, FREE, QUEUED } from "./canvas";

export class GroupFiller {
  private readonly queue: Int32Array;
  /** For a queued cell, the index of the side on which its parent in the search lies. */
  private readonly parentSides: Uint8Array;

  constructor(private readonly canvas: Canvas) {
    this.queue = new Int32Array(canvas.free.length);
    this.parentSides = new Uint8Array(canvas.cells.length);
  }

  /** Fills every connected group of free cells, or gives the cells of one that cannot be filled. */
  fillAll(): Int32Array | undefined {
    const { canvas } = this;
    const { cells, free } = canvas;
    for (let at = 0; at < free.length; at++) {
      if (cells[free[at]] === FREE && canvas.hasSpare(free[at])) this.endAt(free[at]);
    }
    for (let at = 0; at < free.length; at++) {
      const stuck = cells[free[at]] === FREE && this.fillTightGroup(free[at]);
      if (stuck) return stuck;
    }
    return undefined;
  }

  /**
   * Paints the rest of the group around some cells, in the reverse of the order in which a search
   * from them meets it. With a seed the search wanders, since a straight front would leave streaks.
   */
  private fillAround(ends: ArrayLike<number>): void {
    const { canvas, queue } = this;
    const { cells, sides, random } = canvas;
    // The cells met grow from the front of the array, and the stack from its back.
    let met = 0;
    let top = queue.length - ends.length;
    queue.set(ends, top);
    for (let at = 0; at < ends.length; at++) cells[ends[at]] = END;
    while (top < queue.length) {
      const cell = queue[top++];
      if (cells[cell] !== END) queue[met++] = cell;
      const turn = random ? random(4) : 0;
      for (let side = 0; side < 4; side++) {
        const next = cell + sides[(side + turn) & 3];
        if (cells[next] !== FREE) continue;
        cells[next] = QUEUED;
        queue[--top] = next;
      }
    }
    while (met > 0) canvas.paint(queue[--met]);
  }

  /** Fills the group of a cell that has a color to spare. */
  private endAt(cell: number): void {
    this.fillAround([cell]);
    this.canvas.paint(cell);
  }

  /** Fills the group of a cycle with no chord. In a grid, its length is even. */
  private endOnCycle(cycle: Int32Array): void {
    const { canvas } = this;
    const { length } = cycle;
    this.fillAround(cycle);
    // Begin with a color that the last cell could not have taken. If there is no such place, all
    // the cells have the same options: three are plenty, and two take turns.
    const harmless = (at: number): number =>
      canvas.optionsAt(cycle[(at + 1) % length]) & ~canvas.optionsAt(cycle[at]);
    const last = cycle.findIndex((_, at) => harmless(at) !== 0);
    canvas.paint(cycle[(last + 1) % length], last < 0 ? undefined : harmless(last));
    for (let step = 2; step <= length; step++) canvas.paint(cycle[(last + step) % length]);
  }

  /** For a group in which no cell has a color to spare. */
  private fillTightGroup(root: number): Int32Array | undefined {
    const { queue, parentSides } = this;
    const { cells, sides } = this.canvas;
    cells[root] = QUEUED;
    queue[0] = root;
    let tail = 1;
    for (let head = 0; head < tail; head++) {
      const cell = queue[head];
      for (let side = 0; side < 4; side++) {
        const next = cell + sides[side];
        if (cells[next] === FREE) {
          cells[next] = QUEUED;
          parentSides[next] = side ^ 2;
          queue[tail++] = next;
        } else if (cells[next] === QUEUED && next !== this.parentOf(cell)) {
          // The first cycle that a breadth-first search closes has no chord.
          this.release(tail);
          this.endOnCycle(this.traceCycle(cell, next));
          return undefined;
        }
      }
    }
    return this.fillTree(tail);
  }

  /** Paints the queued tree from its leaves, which are forced until a cell has a color to spare. */
  private fillTree(size: number): Int32Array | undefined {
    const { canvas, queue } = this;
    for (let at = size - 1; at >= 0; at--) {
      if (canvas.hasSpare(queue[at])) {
        this.release(at);
        this.endAt(queue[at]);
        return undefined;
      }
      if (at > 0) canvas.paint(queue[at]);
    }
    return queue.subarray(0, size);
  }

  /** `far` is one step farther from the root than its neighbor `near`, but has another parent. */
  private traceCycle(near: number, far: number): Int32Array {
    const [down, up] = [[far], [near]];
    for (let cell = this.parentOf(far); cell !== up[up.length - 1]; cell = this.parentOf(cell)) {
      down.push(cell);
      up.push(this.parentOf(up[up.length - 1]));
    }
    return Int32Array.from(down.reverse().concat(up));
  }

  private parentOf(cell: number): number {
    return cell + this.canvas.sides[this.parentSides[cell]];
  }

  private release(count: number): void {
    for (let at = 0; at < count; at++) this.canvas.cells[this.queue[at]] = FREE;
  }
}
