import { scoreByForest } from "./all-starts/by-forest";
import { scoreByIntersecting } from "./all-starts/by-intersecting";
import { scoreBySegments } from "./all-starts/by-segments";
import { scoreByStepping } from "./all-starts/by-stepping";
import { plantForest } from "./all-starts/forest";
import { assertBoard, type Board } from "./board";

/** From this mean count on, intersecting whole moves is faster than stepping through them. */
const LONG_MOVE = 12;
/** Past this many comparisons a start, it pays to begin from the landing's score. */
const SEGMENTS_PER_CELL = 90;
/** What the forest method costs, in steps of the stepping method. */
const FOREST_COST = { perCell: 16, perCount: 6 };

/**
 * Gives the score from every start, row by row, for example to find the best start.
 *
 * Short games are simply played, and long moves are intersected whole. If that runs long, each start
 * is scored from the score of the cell where it lands. So it takes O(cells) time where games have few
 * moves or moves are short, and O(the sum of the counts) at worst. Memory is O(cells).
 *
 * @param board The board to play on, from {@link createBoard} or a {@link Match}.
 * @returns One score for each cell. That of a start is at `row * board.size + col`.
 * @throws {@link GridError} `bad-count`, `unknown-letter` or `too-large` for a malformed board. Any
 * other bad argument gives `invalid-argument`.
 * @example
 * ```js
 * const match = parseMatch("3\n1 1\n2 1\n2R 1D 1D\n1U 1U 1L\n1R 2U 1R");
 * scoreAllStarts(match.board); // => Int32Array.of(5, 2, 4, 6, 2, 3, 4, 3, 5)
 * console.log(drawMatch(match, { heatMap: true }).toText());
 * ```
 */
export function scoreAllStarts(board: Board): Int32Array {
  assertBoard(board);
  const { counts } = board;
  let total = 0;
  for (let index = 0; index < counts.length; index++) total += counts[index];
  // Only the forest's cost is known beforehand. The others get no more than that to finish in, so a
  // wrong guess costs a constant factor, where sampling could miss a few very long games.
  const budget = FOREST_COST.perCell * counts.length + FOREST_COST.perCount * total;
  const hasLongMoves = total >= LONG_MOVE * counts.length;
  const played = hasLongMoves
    ? scoreBySegments(board, SEGMENTS_PER_CELL * counts.length)
    : scoreByStepping(board, budget);
  if (played) return played;
  const forest = plantForest(board);
  const intersected = hasLongMoves ? scoreByIntersecting(board, forest, budget) : undefined;
  return intersected ?? scoreByForest(board, forest);
}
