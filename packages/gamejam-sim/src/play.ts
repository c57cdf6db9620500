import type { Position } from "@grid/grid-io";
import { indexOf, positionOf } from "@grid/grid-io/internal/geometry";
import { assertBoard, assertMatch, assertStart, type Board, type Match } from "./board";
import { advance, walk } from "./move";

/**
 * How one player's game went.
 *
 * @example
 * ```js
 * const { board, goorm } = parseMatch("2\n1 1\n2 1\n1R 1L\n2U 1D\n");
 * play(board, goorm); // => { score: 2, end: { row: 0, col: 1 }, collision: { row: 0, col: 0 } }
 * ```
 */
export interface Game {
  /** The number of cells visited, the start included. */
  readonly score: number;
  /** The last cell visited. */
  readonly end: Position;
  /** The visited cell that the piece would have entered next. */
  readonly collision: Position;
}

/**
 * Both scores of a match, and who won.
 *
 * @example
 * ```js
 * const match = parseMatch("2\n1 1\n2 1\n1R 1L\n1R 1L\n");
 * playMatch(match); // => { winner: "tie", goorm: 2, player: 2 }
 * ```
 */
export interface MatchResult {
  /** Whoever scored more. The contest has no ties, but other boards do. */
  readonly winner: "goorm" | "player" | "tie";
  /** goorm's score: the number of cells visited, the start included. */
  readonly goorm: number;
  /** The player's score, counted in the same way. */
  readonly player: number;
}

/** The score on a board that is known to be valid. */
export function scoreOf(board: Board, start: Position): number {
  return walk(board, start.row, start.col, new Int32Array(board.counts.length), 1);
}

/** Calls `visit` for each step of a game, with the direction of travel. The last step collides. */
export function forEachStep(
  board: Board,
  start: Position,
  visit: (from: number, to: number, direction: number) => void,
): void {
  const { size, counts, directions } = board;
  let at = indexOf(start, size);
  for (let left = scoreOf(board, start); left > 0;) {
    const direction = directions[at];
    for (let steps = counts[at]; steps > 0 && left > 0; steps--, left--) {
      const next = advance(size, at, direction, 1);
      visit(at, next, direction);
      at = next;
    }
  }
}

/**
 * Plays one game. The piece obeys the cell it stands on, a cell at a time, then the cell where it
 * lands. The game ends as soon as it would enter a visited cell, even in mid-move.
 *
 * Takes O(cells) time and memory. For many starts, use {@link scoreAllStarts}.
 *
 * @param board The board to play on, from {@link createBoard} or a {@link Match}.
 * @param start The piece's first cell, counted from 0.
 * @throws {@link GridError} `off-grid` if the start is not on the board. A malformed board gives
 * `bad-count`, `unknown-letter` or `too-large`, and any other bad argument `invalid-argument`.
 * @example
 * ```js
 * const { board } = parseMatch("2\n1 1\n2 1\n1R 1D\n1U 1L\n");
 * play(board, { row: 0, col: 0 }).score; // => 4
 * ```
 */
export function play(board: Board, start: Position): Game {
  assertBoard(board);
  assertStart("start", start, board);
  let score = 0;
  let end = 0;
  let collision = 0;
  forEachStep(board, start, (from, to) => {
    score++;
    end = from;
    collision = to;
  });
  return { score, end: positionOf(end, board.size), collision: positionOf(collision, board.size) };
}

/**
 * Lists the cells of one game in order, the start first. There are as many as the score.
 *
 * Takes O(cells) time and memory. Each position is made only when it is asked for.
 *
 * @param board The board to play on, from {@link createBoard} or a {@link Match}.
 * @param start The piece's first cell, counted from 0.
 * @throws {@link GridError} `off-grid` if the start is not on the board. A malformed board gives
 * `bad-count`, `unknown-letter` or `too-large`, and any other bad argument `invalid-argument`. All
 * come from the call itself, before any position is read.
 * @example
 * ```js
 * const match = parseMatch("3\n1 1\n2 1\n2R 1D 1D\n1U 1U 1L\n1R 2U 1R");
 * const path = [...trace(match.board, match.goorm)];
 * path.map(({ row, col }) => [row, col]); // => [[0, 0], [0, 1], [0, 2], [1, 2], [1, 1]]
 * console.log(drawMatch(match).toText());
 * ```
 */
export function trace(board: Board, start: Position): Iterable<Position> {
  assertBoard(board);
  assertStart("start", start, board);
  const path = new Int32Array(board.counts.length);
  let length = 0;
  forEachStep(board, start, (from) => {
    path[length++] = from;
  });
  return {
    *[Symbol.iterator]() {
      for (let step = 0; step < length; step++) yield positionOf(path[step], board.size);
    },
  };
}

/**
 * Plays both games of a match, each on a fresh board.
 *
 * Takes O(cells) time and memory.
 *
 * @param match A board and both starts, as from {@link parseMatch} or {@link generateMatch}.
 * @throws {@link GridError} `off-grid` if a start is not on the board. A malformed board gives
 * `bad-count`, `unknown-letter` or `too-large`, and any other bad argument `invalid-argument`.
 * @example
 * ```js
 * const match = parseMatch("3\n1 1\n2 1\n2R 1D 1D\n1U 1U 1L\n1R 2U 1R");
 * playMatch(match); // => { winner: "player", goorm: 5, player: 6 }
 * console.log(drawMatch(match).toText());
 * ```
 */
export function playMatch(match: Match): MatchResult {
  assertMatch(match);
  const goorm = scoreOf(match.board, match.goorm);
  const player = scoreOf(match.board, match.player);
  return { winner: goorm === player ? "tie" : goorm > player ? "goorm" : "player", goorm, player };
}
