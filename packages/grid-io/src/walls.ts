// Random walls that leave every floor cell joined to every other.
import type { Random } from "./random";
import type { Size } from "./types";

/** What the two kinds of cell hold. */
export interface Marks {
  readonly floor: number;
  readonly wall: number;
}

/** Open rooms, joined by doors. */
export function drawRooms(size: Size, { floor, wall }: Marks, random: Random): Uint8Array {
  const { rows, cols } = size;
  const cells = new Uint8Array(rows * cols).fill(floor);
  const side = 2 + random(Math.min(8, Math.ceil(Math.max(rows, cols) / 5)));
  for (let top = 0; top < rows; top += side + 1) {
    for (let left = 0; left < cols; left += side + 1) {
      // Each room owns the walls below it and to its right, and has a door in both.
      const height = Math.min(side, rows - top);
      const width = Math.min(side, cols - left);
      if (top + side < rows) {
        const below = (top + side) * cols + left;
        cells.fill(wall, below, below + Math.min(side + 1, cols - left));
        cells[below + random(width)] = floor;
      }
      if (left + side < cols) {
        const door = random(height);
        for (let down = 0; down < height; down++) {
          if (down !== door) cells[(top + down) * cols + left + side] = wall;
        }
      }
    }
  }
  return cells;
}

/** A depth-first spanning tree over the cells whose row and column are both even. */
export function drawTree(size: Size, { floor, wall }: Marks, random: Random): Uint8Array {
  const { cols } = size;
  const cells = new Uint8Array(size.rows * cols).fill(wall);
  const path = new Int32Array(Math.ceil(size.rows / 2) * Math.ceil(cols / 2));
  const choices = new Int32Array(4);
  cells[0] = floor;
  for (let depth = 0; depth >= 0;) {
    const at = path[depth];
    const col = at % cols;
    let count = 0;
    if (at >= 2 * cols && cells[at - 2 * cols] === wall) choices[count++] = -cols;
    if (at + 2 * cols < cells.length && cells[at + 2 * cols] === wall) choices[count++] = cols;
    if (col >= 2 && cells[at - 2] === wall) choices[count++] = -1;
    if (col + 2 < cols && cells[at + 2] === wall) choices[count++] = 1;
    if (count === 0) {
      depth--;
    } else {
      const stride = choices[random(count)];
      cells[at + stride] = cells[at + 2 * stride] = floor;
      path[++depth] = at + 2 * stride;
    }
  }
  return cells;
}

/** Such a tree, opened up into many loops. */
export function drawBraid(size: Size, marks: Marks, random: Random): Uint8Array {
  const cells = drawTree(size, marks, random);
  for (let row = 0; row < size.rows; row++) {
    // Where row + column is odd, a wall touches the tree, so opening it cuts nothing off.
    for (let col = 1 - (row % 2); col < size.cols; col += 2) {
      if (random(2) === 0) cells[row * size.cols + col] = marks.floor;
    }
  }
  return cells;
}
