import type { Table } from "../table";
import { holds, type ValueSet } from "../value-set";

interface Gathering {
  /** A cell of the region, around which it grows. */
  readonly first: number;
  mayMove(cell: number): boolean;
  /** Picks one of so many cells at the region's edge. */
  choose(count: number): number;
}

/** Moves the stray cells of a region to its edge, in place. Cells only change places, so every count stays as it is. */
export function gather(
  { cols, cells }: Table,
  values: ValueSet,
  { first, mayMove, choose }: Gathering,
): void {
  const isSeen = new Uint8Array(cells.length);
  const edge: number[] = [];
  function absorb(start: number): void {
    isSeen[start] = 1;
    for (const stack = [start]; stack.length > 0;) {
      const cell = stack.pop() as number;
      const beside = [cell % cols > 0 ? cell - 1 : -1, cell % cols < cols - 1 ? cell + 1 : -1];
      for (const next of [...beside, cell - cols, cell + cols]) {
        if (isSeen[next] !== 0) continue;
        isSeen[next] = 1;
        if (holds(values, cells[next])) stack.push(next);
        else if (mayMove(next)) edge.push(next);
      }
    }
  }
  absorb(first);
  for (let stray = 0; stray < cells.length && edge.length > 0; stray++) {
    if (isSeen[stray] || !holds(values, cells[stray]) || !mayMove(stray)) continue;
    const at = choose(edge.length);
    const cell = edge[at];
    edge[at] = edge[edge.length - 1];
    edge.pop();
    [cells[cell], cells[stray]] = [cells[stray], cells[cell]];
    absorb(cell);
  }
}
