// With two colors, one cell settles its whole group.
import { type Canvas, FREE } from "./canvas";

/** Fills every group, or gives a chain of cells, from one fixed letter to another, that cannot be. */
export function fillTwoColors({ cells, sides, free, random }: Canvas): Int32Array | undefined {
  const queue = new Int32Array(cells.length);
  /** The neighbor that settled a cell, or 0 for a cell that the search began with. */
  const parents = new Int32Array(cells.length);
  let tail = 0;

  function chainFrom(end: number): number[] {
    const chain = [];
    for (let cell = end; cell !== 0; cell = parents[cell]) chain.push(cell);
    return chain;
  }

  /** Breadth first, so the first chain to clash has no shortcut. */
  function spread(first: number): Int32Array | undefined {
    for (let head = first; head < tail; head++) {
      const cell = queue[head];
      for (const side of sides) {
        const next = cell + side;
        if (cells[next] === cells[cell])
          return Int32Array.from(chainFrom(next).concat(chainFrom(cell)));
        if (cells[next] !== FREE) continue;
        cells[next] = 1 - cells[cell];
        parents[next] = cell;
        queue[tail++] = next;
      }
    }
    return undefined;
  }

  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] < 2) queue[tail++] = cell;
  const chain = spread(0);
  if (chain) return chain;

  // A grid has no odd cycle, so the other groups work either way round.
  const bounds = [tail];
  for (const root of free) {
    if (cells[root] !== FREE) continue;
    cells[root] = random ? random(2) : 0;
    queue[tail++] = root;
    spread(tail - 1);
    bounds.push(tail);
  }
  if (random) turnGroups(cells, queue, bounds);
  return undefined;
}

/** Turns groups round to even out the letters. Each lies in `order` between two of the `bounds`. */
function turnGroups(cells: Uint8Array, order: Int32Array, bounds: readonly number[]): void {
  const surplusOf = (group: Int32Array): number =>
    group.reduce((sum, cell) => sum + 1 - 2 * cells[cell], 0);
  let lead = surplusOf(order.subarray(0, bounds[0]));
  // The most lopsided go first, so that the others can make up for them.
  for (const isLopsided of [true, false]) {
    for (let at = 1; at < bounds.length; at++) {
      const group = order.subarray(bounds[at - 1], bounds[at]);
      const surplus = surplusOf(group);
      if (Math.abs(surplus) > 1 !== isLopsided) continue;
      if (lead * surplus > 0) for (const cell of group) cells[cell] ^= 1;
      lead += surplusOf(group);
    }
  }
}
