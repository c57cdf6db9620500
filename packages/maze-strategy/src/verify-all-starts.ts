import { assertFunction } from "@grid/grid-io/internal/arguments";
import { indexOf, positionOf } from "@grid/grid-io/internal/geometry";
import { FAILS, followStretches } from "./follow-stretches";
import { checkMaze, type Maze, WALL } from "./maze";
import { RuleKeeper } from "./referee";
import { assertWalker, assertWalkerOptions } from "./run-walker";
import type { Walker } from "./walker";

/**
 * The outcome of a walk from every start.
 *
 * @example
 * ```js
 * const maze = parseMaze("G..\n.#.\n...");
 * const { ok, failures, moves } = verifyAllStarts(maze);
 * [ok, failures]; // => [false, 5]
 * moves; // => Int32Array.of(0, 1, 2, -1, -1, -1, -1, -1, -1)
 * console.log(drawMaze(maze, { heatMap: true }).toText());
 * ```
 */
export interface Verification {
  /** Whether every start reaches the goal. */
  readonly ok: boolean;
  /** The number of starts from which the walker fails. */
  readonly failures: number;
  /** The attempts from each cell, row by row: 0 at the goal, and -1 on walls and failing starts. */
  readonly moves: Int32Array;
}

function simulateEachStart(maze: Maze, createWalker: () => Walker): Int32Array {
  const { cols, cells } = maze;
  const moves = new Int32Array(cells.length).fill(FAILS);
  // Only the cells that a walk wore are restored, so that a short walk costs little.
  const wear = new Uint8Array(cells.length);
  const worn = new Int32Array(2 * cells.length);
  for (let start = 0; start < cells.length; start++) {
    if (cells[start] === WALL) continue;
    const referee = new RuleKeeper(maze, positionOf(start, cols), wear);
    const walker = createWalker();
    assertWalker(walker);
    while (referee.status === "walking") {
      worn[referee.moves] = indexOf(referee.position, cols);
      referee.step(walker.next(referee.observe()));
    }
    if (referee.status === "reached") moves[start] = referee.moves;
    for (let move = 0; move < referee.moves; move++) wear[worn[move]] = 0;
  }
  return moves;
}

/**
 * Finds the exact outcome and move count from every start, for any stones, good or spoiled.
 *
 * Takes O(cells) time and memory for the built-in walker. Your own walker is simulated, which
 * takes the sum of its walks: O(cells²) at worst.
 *
 * @param maze The maze to check, with the stones that the walker will see.
 * @throws {@link GridError} `invalid-argument` if your walker answers with something other than a
 * direction. A malformed maze gives `unknown-letter`, `no-goal`, `multiple-goals`, `off-grid` or
 * `too-large`, and any other bad argument `invalid-argument`.
 * @example
 * ```js
 * const marked = placeStones(parseMaze("G..\n.#.\n..."));
 * verifyAllStarts(marked).moves; // => Int32Array.of(0, 1, 2, 1, -1, 3, 2, 3, 4)
 * const goUp = () => ({ next: () => "U" });
 * verifyAllStarts(marked, { createWalker: goUp }).failures; // => 5
 * console.log(drawMaze(marked, { heatMap: true }).toText());
 * ```
 */
export function verifyAllStarts(
  maze: Maze,
  options: {
    /** Creates your own walker, afresh for each start. The default is {@link createWalker}. */
    readonly createWalker?: () => Walker;
  } = {},
): Verification {
  maze = checkMaze(maze);
  assertWalkerOptions(options, "createWalker");
  const { createWalker } = options;
  if (createWalker !== undefined) assertFunction("createWalker", createWalker);
  const moves = createWalker ? simulateEachStart(maze, createWalker) : followStretches(maze);
  const { cells } = maze;
  let failures = 0;
  for (let index = 0; index < cells.length; index++) {
    failures += Number(moves[index] === FAILS) - Number(cells[index] === WALL);
  }
  return { ok: failures === 0, failures, moves };
}
