import type { Grid } from "@grid/grid-io";
import { describePosition, positionOf } from "@grid/grid-io/internal/geometry";
import { HOLE, TO_FILL } from "../plan";

/** Why a plan cannot be filled, with its cells as indexes. */
export interface Blame {
  readonly first: number;
  /** In ascending order. */
  readonly cells: Int32Array;
  readonly message: string;
}

/** A message names no more fixed letters than this. */
const MOST_NAMED = 12;

export function findEqualNeighbors({ cols, cells }: Grid): Blame | undefined {
  for (let first = 0; first < cells.length; first++) {
    const cell = cells[first];
    if (cell === TO_FILL || cell === HOLE) continue;
    const hasTwinRight = cells[first + 1] === cell && (first + 1) % cols !== 0;
    if (!hasTwinRight && cells[first + cols] !== cell) continue;
    const pair = [first, first + (hasTwinRight ? 1 : cols)];
    const places = pair.map((index) => describePosition(positionOf(index, cols))).join(" and ");
    const message = `The neighbors at ${places} are both fixed as ${String.fromCharCode(cell)}.`;
    return { first, cells: Int32Array.from(pair), message };
  }
  return undefined;
}

/** A group that cannot be filled touches no hole and no edge: either would spare it a color. */
export function blameGroup({ cols, cells }: Grid, group: Int32Array): Blame {
  const isBlamed = new Uint8Array(cells.length);
  const around = [-cols, -1, 0, 1, cols];
  for (const index of group) for (const side of around) isBlamed[index + side] = 1;
  const blamed = new Int32Array(isBlamed.reduce((sum, flag) => sum + flag));
  const named: string[] = [];
  for (let index = 0, count = 0; index < cells.length; index++) {
    if (!isBlamed[index]) continue;
    blamed[count++] = index;
    if (cells[index] === TO_FILL || named.length === MOST_NAMED) continue;
    const place = describePosition(positionOf(index, cols));
    named.push(`${String.fromCharCode(cells[index])} at ${place}`);
  }
  const unnamed = blamed.length - group.length - named.length;
  if (unnamed > 0) named.push(`and ${unnamed} more`);
  const place = describePosition(positionOf(group[0], cols));
  const cause =
    group.length === 1
      ? "its neighbors use them all"
      : `it is in a group of ${group.length} free cells, whose choices are all forced`;
  const message = `No letter is left for ${place}: ${cause}. The fixed letters to blame are ${named.join("; ")}.`;
  return { first: group[0], cells: blamed, message };
}
