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

  const surplusFrom = (first: number): number =>
    queue.subarray(first, tail).reduce((sum, cell) => sum + 1 - 2 * cells[cell], 0);

  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] < 2) queue[tail++] = cell;
  const chain = spread(0);
  if (chain) return chain;

  // A grid has no odd cycle, so the other groups work either way. A seed turns each to even out.
  let lead = surplusFrom(0);
  for (const root of free) {
    if (cells[root] !== FREE) continue;
    const first = tail;
    cells[root] = random ? random(2) : 0;
    queue[tail++] = root;
    spread(first);
    if (!random) continue;
    if (lead * surplusFrom(first) > 0) for (let at = first; at < tail; at++) cells[queue[at]] ^= 1;
    lead += surplusFrom(first);
  }
  return undefined;
}
