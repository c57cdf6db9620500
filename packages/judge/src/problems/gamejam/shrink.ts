import { type Board, generateMatch, type Match, playMatch, trace } from "@grid/gamejam-sim";
import type { Position } from "@grid/grid-io";
import { ORIENTATIONS } from "@grid/grid-io/internal/generators";
import { DIRECTIONS, indexOf, positionOf } from "@grid/grid-io/internal/geometry";
import {
  type Cut,
  hashLines,
  indicesWhere,
  mix,
  overwrite,
  selectCells,
  type Selection,
  selectPosition,
  without,
} from "@grid/shapes";
import type { Shrinker } from "../../judging";

const [UP, DOWN, LEFT, RIGHT] = /* @__PURE__ */ DIRECTIONS.map((letter) => letter.charCodeAt(0));
const SMALLEST = 3;
/** How many instructions are tried as the only one on the board. */
const LONE_INSTRUCTIONS = 4;

export const isTied = (match: Match): boolean => playMatch(match).winner === "tie";
const unlessTied = (match: Match): Match | undefined => (isTied(match) ? undefined : match);

/** The cells that are not a plain `1R`, and so stand out. */
export function findDetail({ board: { counts, directions } }: Match): Int32Array {
  return indicesWhere(counts.length, (index) => counts[index] > 1 || directions[index] !== RIGHT);
}

function flatten(match: Match, cells: Int32Array): Match {
  const { size, counts, directions } = match.board;
  const board = {
    size,
    counts: overwrite(counts, cells, 1),
    directions: overwrite(directions, cells, RIGHT),
  };
  return { ...match, board };
}

/** If the length of a game is what matters, a full tour packs it the tightest. */
async function tryTours(shrinker: Shrinker<Match>): Promise<void> {
  const { winner, goorm, player } = playMatch(shrinker.input);
  const seed = winner === "goorm" ? 0 : ORIENTATIONS;
  const offerTour = (size: number): Promise<boolean> =>
    shrinker.offer(generateMatch({ size, seed, family: "full-tour" }));
  const { size } = shrinker.input.board;
  let failing = Math.min(size - 1, Math.ceil(Math.sqrt(Math.max(goorm, player))));
  if (failing < SMALLEST || !(await offerTour(failing))) return;
  for (let passing = SMALLEST - 1; failing - passing > 1;) {
    const middle = (passing + failing) >> 1;
    if (await offerTour(middle)) failing = middle;
    else passing = middle;
  }
}

/** The cells whose instructions a game obeys, in order. */
function findObeyed({ board }: Match, start: Position): number[] {
  const path = Array.from(trace(board, start), (position) => indexOf(position, board.size));
  const obeyed = [];
  for (let step = 0; step < path.length; step += board.counts[path[step]]) obeyed.push(path[step]);
  return obeyed;
}

/** All cells plain but one. One game starts on it or just before it, and the other a row below. */
function* keepOnly(match: Match, cell: number): Generator<Match | undefined> {
  const { size } = match.board;
  const { board } = flatten(
    match,
    findDetail(match).filter((other) => other !== cell),
  );
  const { row, col } = positionOf(cell, size);
  const below = { row: (row + 1) % size, col };
  for (const start of [
    { row, col },
    { row, col: (col + size - 1) % size },
  ]) {
    yield unlessTied({ board, goorm: start, player: below });
    yield unlessTied({ board, goorm: below, player: start });
  }
}

/** Tries all cells plain but one, then all but those that one game obeys, or both games. */
async function cutDeep(shrinker: Shrinker<Match>): Promise<void> {
  const match = shrinker.input;
  const detail = findDetail(match);
  if (detail.length <= 1) return;
  const { counts } = match.board;
  const games = [findObeyed(match, match.goorm), findObeyed(match, match.player)];
  const obeyed = new Set(games.flat());
  // Long moves go wrong in the most ways.
  const suspects = detail.filter((cell) => obeyed.has(cell)).sort((a, b) => counts[b] - counts[a]);
  for (const cell of suspects.subarray(0, LONE_INSTRUCTIONS)) {
    for (const candidate of keepOnly(match, cell)) if (await shrinker.offer(candidate)) return;
  }
  for (const kept of [...games.map((game) => new Set(game)), obeyed]) {
    const rest = detail.filter((cell) => !kept.has(cell));
    if (rest.length > 0 && (await shrinker.offer(unlessTied(flatten(match, rest))))) return;
  }
}

/** Makes each move shorter by the dropped lines that it crosses, so that it lands where it did. */
function keepLandings(board: Board, oldSize: number, kept: Selection): void {
  const { size, counts, directions } = board;
  const [rowsBefore, colsBefore] = [kept.rows, kept.cols].map((lines) => {
    const before = new Int32Array(3 * oldSize + 1);
    for (let lap = 0; lap < 3; lap++)
      for (const line of lines) before[lap * oldSize + line + 1] = 1;
    for (let line = 1; line < before.length; line++) before[line] += before[line - 1];
    return before;
  });
  counts.forEach((count, index) => {
    const direction = directions[index];
    const isVertical = direction === UP || direction === DOWN;
    const before = isVertical ? rowsBefore : colsBefore;
    // The middle lap of three, since a move may wrap either way.
    const line =
      oldSize + (isVertical ? kept.rows[Math.floor(index / size)] : kept.cols[index % size]);
    const first = direction === UP || direction === LEFT ? line - count : line + 1;
    counts[index] = Math.max(1, before[first + count] - before[first]);
  });
}

/**
 * Drops a range of rows, and as many columns from the same place or from the opposite side. Moves
 * keep their counts, in case the number matters, or else their landings.
 */
function cutLines(match: Match, isMirrored: boolean, keepsCounts: boolean): Cut<Match> {
  const { board: old, goorm, player } = match;
  const cells = Int32Array.from(old.counts, (count, index) => mix(count, old.directions[index]));
  for (const start of [goorm, player]) cells[indexOf(start, old.size)]++;
  const lines = hashLines(cells, old.size);
  if (isMirrored) lines.cols.reverse();
  return {
    items: lines.rows.map((row, line) => mix(mix(0, row), lines.cols[line])),
    without(from, to) {
      const rows = without(old.size, from, to);
      const size = rows.length;
      if (size < SMALLEST) return undefined;
      const cols = isMirrored ? without(old.size, old.size - to, old.size - from) : rows;
      const kept = { rows, cols };
      const counts = selectCells(old.counts, old.size, kept, new Uint16Array(size * size));
      const directions = selectCells(old.directions, old.size, kept, new Uint8Array(size * size));
      const board = { size, counts, directions };
      if (keepsCounts) counts.forEach((count, index) => (counts[index] = Math.min(count, size)));
      else keepLandings(board, old.size, kept);
      return unlessTied({
        board,
        goorm: selectPosition(goorm, kept),
        player: selectPosition(player, kept),
      });
    },
  };
}

function cutDetail(match: Match): Cut<Match> {
  const items = findDetail(match);
  return { items, without: (from, to) => unlessTied(flatten(match, items.subarray(from, to))) };
}

export async function shrinkMatch(shrinker: Shrinker<Match>): Promise<void> {
  const { input } = shrinker;
  if (!shrinker.isSmall) await tryTours(shrinker);
  await shrinker.reduce((match) => cutLines(match, false, true));
  await shrinker.reduce((match) => cutLines(match, true, true));
  await shrinker.reduce((match) => cutLines(match, false, false));
  if (shrinker.isSmall && shrinker.input !== input) return;
  await cutDeep(shrinker);
  await shrinker.reduce(cutDetail);
}
