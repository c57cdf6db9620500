import type { Grid, Position } from "@grid/grid-io";
import type { Random } from "@grid/grid-io/internal/generators";
import { A, MOST_COLORS } from "../palette";
import { HOLE, TO_FILL } from "../plan";

// A cell holds its color, counted from 0, or one of these. All are below 31, so `1 << cell` is a set.
export const FREE = MOST_COLORS;
/** Free, and met by the search in progress. */
export const QUEUED = FREE + 1;
/** Free, and kept for last. */
export const END = FREE + 2;
const NOTHING = FREE + 3;

export function lowestOf(colors: number): number {
  return 31 - Math.clz32(colors & -colors);
}

/** Counts the bits without a branch, which chance would defeat. */
function sizeOf(colors: number): number {
  const pairs = colors - ((colors >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** A plan being filled. It has a border of holes, so every cell of the plan has four neighbors. */
export class Canvas {
  readonly cells: Uint8Array;
  /** What to add to a cell to reach each of its neighbors, clockwise. */
  readonly sides: readonly number[];
  /** The cells that the plan leaves to fill, row by row. */
  readonly free: Int32Array;
  private readonly width: number;
  private readonly palette: number;

  constructor(
    private readonly plan: Grid,
    colors: number,
    readonly random?: Random,
  ) {
    const { rows, cols } = plan;
    const width = cols + 1;
    const cells = new Uint8Array((rows + 2) * width).fill(NOTHING);
    const free = new Int32Array(rows * cols);
    let count = 0;
    for (let row = 0, index = 0, cell = width; row < rows; row++, cell++) {
      for (let col = 0; col < cols; col++, cell++) {
        const code = plan.cells[index++];
        if (code === TO_FILL) free[count++] = cell;
        if (code !== HOLE) cells[cell] = code === TO_FILL ? FREE : code - A;
      }
    }
    this.cells = cells;
    this.sides = [width, -1, -width, 1];
    this.free = free.subarray(0, count);
    this.width = width;
    this.palette = (1 << colors) - 1;
  }

  /** The set of colors that no neighbor has. */
  optionsAt(cell: number): number {
    const { cells, width } = this;
    const beside = (1 << cells[cell - 1]) | (1 << cells[cell + 1]);
    return this.palette & ~(beside | (1 << cells[cell - width]) | (1 << cells[cell + width]));
  }

  /** Whether a cell has more options than unfilled neighbors, so that one is sure to be left. */
  hasSpare(cell: number): boolean {
    let unfilled = 0;
    for (const side of this.sides) {
      if (this.cells[cell + side] === FREE || this.cells[cell + side] === QUEUED) unfilled++;
    }
    return sizeOf(this.optionsAt(cell)) > unfilled;
  }

  /** Gives a cell one of a set of colors that is not empty: any with a seed, else the first. */
  paint(cell: number, options = this.optionsAt(cell)): void {
    let rest = options;
    if (this.random) for (let skip = this.random(sizeOf(rest)); skip > 0; skip--) rest &= rest - 1;
    this.cells[cell] = lowestOf(rest);
  }

  indexInPlan(cell: number): number {
    return cell - this.plan.cols - Math.floor(cell / this.width);
  }

  positionInPlan(cell: number): Position {
    return { row: Math.floor(cell / this.width) - 1, col: cell % this.width };
  }

  toGrid(): Grid {
    const { rows, cols } = this.plan;
    const cells = new Uint8Array(rows * cols);
    for (let row = 0, index = 0, cell = this.width; row < rows; row++, cell++) {
      for (let col = 0; col < cols; col++, cell++) {
        cells[index++] = this.cells[cell] === NOTHING ? HOLE : A + this.cells[cell];
      }
    }
    return { rows, cols, cells };
  }
}
