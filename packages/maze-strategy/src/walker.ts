import type { Direction, Position } from "@grid/grid-io";
import { assertInteger, assertObject, rejectArgument } from "@grid/grid-io/internal/arguments";
import { OPPOSITE } from "@grid/grid-io/internal/geometry";

/** The walker does not know the size, so this only keeps out nonsense. */
const LAST_LINE = 1e9;

/**
 * All that a walker learns in one turn: where it is, and whether a stone lies there.
 *
 * @example
 * ```js
 * const referee = createReferee(parseMaze("G#\nS."), { row: 1, col: 0 });
 * referee.observe(); // => { row: 1, col: 0, stone: true }
 * ```
 */
export interface Observation extends Position {
  /** Whether the walker's cell has a stone. */
  readonly stone: boolean;
}

/**
 * A strategy for one walk. It may remember what it has seen.
 *
 * @example
 * ```js
 * const walker = { next: () => "L" };
 * const walk = runWalker(parseMaze("G.."), { row: 0, col: 2 }, { walker });
 * walk.status; // => "reached"
 * ```
 */
export interface Walker {
  /**
   * Chooses the next attempt. The same position twice in a row means that one was blocked.
   *
   * @param observation Where the walker stands now, and whether a stone lies there.
   */
  next(observation: Observation): Direction;
}

/**
 * Creates the walker that goes with {@link placeStones}, for one walk.
 *
 * A stone means vertical and no stone means horizontal. The walker sweeps along that axis, up or
 * left first, and turns around when it is blocked or reaches the top or left edge. On meeting the
 * other mark it starts a new sweep. This behavior is a stored format, and will not change.
 *
 * Takes O(1) time a turn and O(1) memory.
 *
 * @throws {@link GridError} `invalid-argument` from `next`, for a malformed observation.
 * @example
 * ```js
 * const walker = createWalker();
 * walker.next({ row: 2, col: 2, stone: false }); // => "L"
 * // Still in the same cell, so that was a wall.
 * walker.next({ row: 2, col: 2, stone: false }); // => "R"
 * ```
 */
export function createWalker(): Walker {
  let last: Observation | undefined;
  let heading: Direction = "L";
  return {
    next(observation) {
      assertObject("observation", observation);
      const { row, col, stone } = observation;
      assertInteger("row", row, 0, LAST_LINE);
      assertInteger("col", col, 0, LAST_LINE);
      if (typeof stone !== "boolean") rejectArgument("stone", stone, "true or false");

      if (stone !== last?.stone) heading = stone ? "U" : "L";
      else if (row === last.row && col === last.col) heading = OPPOSITE[heading];
      if (heading === "U" && row === 0) heading = "D";
      if (heading === "L" && col === 0) heading = "R";
      last = { row, col, stone };
      return heading;
    },
  };
}
