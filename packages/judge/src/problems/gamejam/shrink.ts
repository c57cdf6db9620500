import { type Match, playMatch } from "@grid/gamejam-sim";
import type { Shrinker } from "../../judging";
import { selectCells, selectPosition, without } from "../../shrinking/select-cells";

const SMALLEST = 3;

export const isTied = (match: Match): boolean => playMatch(match).winner === "tie";
const unlessTied = (match: Match): Match | undefined => (isTied(match) ? undefined : match);

/** Drops a range of rows, and as many columns from the same place or from the opposite side. */
function dropLines(match: Match, from: number, to: number, isMirrored: boolean): Match | undefined {
  const old = match.board;
  const rows = without(old.size, from, to);
  const selection = {
    rows,
    cols: isMirrored ? without(old.size, old.size - to, old.size - from) : rows,
  };
  const size = rows.length;
  if (size < SMALLEST) return undefined;
  const counts = selectCells(old.counts, old.size, selection, new Uint16Array(size * size));
  const directions = selectCells(old.directions, old.size, selection, new Uint8Array(size * size));
  return unlessTied({
    board: { size, counts: counts.map((count) => Math.min(count, size)), directions },
    goorm: selectPosition(match.goorm, selection),
    player: selectPosition(match.player, selection),
  });
}

/** Sets a range of cells to `1R`, so that the instructions that matter stand out. */
function flatten(match: Match, from: number, to: number): Match | undefined {
  const { size, counts, directions } = match.board;
  const board = {
    size,
    counts: counts.slice().fill(1, from, to),
    directions: directions.slice().fill("R".charCodeAt(0), from, to),
  };
  return unlessTied({ ...match, board });
}

export async function shrinkMatch(shrinker: Shrinker<Match>): Promise<void> {
  const size = (): number => shrinker.input.board.size;
  for (const isMirrored of [false, true]) {
    await shrinker.reduce(size, (from, to) => dropLines(shrinker.input, from, to, isMirrored));
  }
  await shrinker.reduce(
    () => size() ** 2,
    (from, to) => flatten(shrinker.input, from, to),
  );
}
