import { scoreByForest } from "./all-starts/by-forest";
import { scoreBySegments } from "./all-starts/by-segments";
import { scoreByStepping } from "./all-starts/by-stepping";
import { assertBoard, type Board } from "./board";

/** From this mean count on, intersecting whole moves is faster than stepping through them. */
const LONG_MOVE = 12;
/** What the forest method costs, in steps of the stepping method. */
const FOREST_COST = { perCell: 16, perCount: 6 };

/**
 * Gives the score from every start, row by row.
 *
 * It picks among three methods. Short games are stepped through, and games of few, long moves are
 * intersected a move at a time. If either runs long, it scores each start from the cell where that
 * start lands. So it takes O(cells) time on random boards and on boards of short moves, and about
 * the sum of the counts otherwise. Memory is O(cells).
 *
 * @throws {@link GridError} `bad-count` or `unknown-letter` for a bad hand-built board.
 * @example
 * ```ts
 * const { board } = parseMatch("2\n1 1\n2 1\n1R 1L\n1U 1L\n");
 * scoreAllStarts(board); // => Int32Array.of(2, 2, 3, 4)
 * ```
 */
export function scoreAllStarts(board: Board): Int32Array {
  assertBoard(board);
  const { counts } = board;
  let total = 0;
  for (let index = 0; index < counts.length; index++) total += counts[index];
  // Only the forest's cost is known beforehand. The others get that much work to finish in, so a
  // wrong guess costs a constant factor, where sampling could miss a few very long games.
  const budget = FOREST_COST.perCell * counts.length + FOREST_COST.perCount * total;
  const direct = total >= LONG_MOVE * counts.length ? scoreBySegments : scoreByStepping;
  return direct(board, budget) ?? scoreByForest(board);
}
