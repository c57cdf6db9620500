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

/** The cells of a group that four colors cannot fill, and the fixed letters around it. */
export function withNeighbors({ cols }: Grid, group: Int32Array): Int32Array {
  // Such a group touches no hole and no edge: either would spare it a color.
  const around = [0, -cols, -1, 1, cols];
  const cells = new Int32Array(around.length * group.length);
  return cells.map((_, at) => group[at % group.length] + around[Math.floor(at / group.length)]);
}

function explainGroup(free: number, colors: number): string {
  if (free === 1) return "its neighbors use them all";
  if (colors === 2) return `two letters must alternate along its chain of ${free} free cells`;
  const why = colors === 3 ? "where every choice ends in a clash" : "whose choices are all forced";
  return `it is in a group of ${free} free cells, ${why}`;
}

/** Blames some free and fixed cells, which may repeat. The first free one is the place to name. */
export function blameCells({ cols, cells }: Grid, stuck: Int32Array, colors: number): Blame {
  const isBlamed = new Uint8Array(cells.length);
  for (const index of stuck) isBlamed[index] = 1;
  const blamed = new Int32Array(isBlamed.reduce((sum, flag) => sum + flag));
  const named: string[] = [];
  let free = 0;
  for (let index = 0, count = 0; index < cells.length; index++) {
    if (!isBlamed[index]) continue;
    blamed[count++] = index;
    if (cells[index] === TO_FILL) free++;
    else if (named.length < MOST_NAMED) {
      const place = describePosition(positionOf(index, cols));
      named.push(`${String.fromCharCode(cells[index])} at ${place}`);
    }
  }
  const unnamed = blamed.length - free - named.length;
  if (unnamed > 0) named.push(`and ${unnamed} more`);
  const first = stuck[stuck.findIndex((index) => cells[index] === TO_FILL)];
  const cause = explainGroup(free, colors);
  const message = `No letter is left for ${describePosition(positionOf(first, cols))}: ${cause}. The fixed letters to blame are ${named.join("; ")}.`;
  return { first, cells: blamed, message };
}
