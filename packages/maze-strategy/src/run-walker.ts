import type { Direction, Position } from "@grid/grid-io";
import { assertFunction, assertObject, rejectArgument } from "@grid/grid-io/internal/arguments";
import { indexOf, positionOf } from "@grid/grid-io/internal/geometry";
import { bytesToString } from "@grid/grid-io/internal/text";
import type { Maze } from "./maze";
import { createReferee, type Referee } from "./referee";
import { createWalker, type Walker } from "./walker";

/**
 * How a walk ended.
 *
 * @example
 * ```js
 * const maze = parseMaze("G#\n..");
 * const { status, moves, end } = runWalker(maze, { row: 1, col: 1 });
 * [status, moves]; // => ["collapsed", 3]
 * end; // => { row: 1, col: 1 }
 * ```
 */
export interface Walk {
  /** Whether the walker reached the goal or was left on a cell with no durability. */
  readonly status: "reached" | "collapsed";
  /** The number of attempts, blocked ones included. It is 0 for a walk that starts on the goal. */
  readonly moves: number;
  /** Where the walk ended: the goal, or the cell that collapsed. */
  readonly end: Position;
  /** One letter for each attempt, in order: `U`, `D`, `L` or `R`. */
  readonly attempts: string;
}

export function assertWalker(walker: Walker): void {
  assertObject("walker", walker);
  assertFunction("walker.next", walker.next);
}

/** Each function takes one of the two. To pass over the other would give the built-in walker's result. */
export function assertWalkerOptions(options: object, taken: "walker" | "createWalker"): void {
  assertObject("options", options);
  const other = taken === "walker" ? "createWalker" : "walker";
  const { [taken]: used, [other]: stray } = options as Record<string, unknown>;
  if (used === undefined && stray !== undefined)
    rejectArgument(other, stray, `the option ${taken} in its place`);
}

function walkToEnd(
  referee: Referee,
  options: { readonly walker?: Walker },
  afterAttempt: (direction: Direction) => void,
): void {
  assertWalkerOptions(options, "walker");
  const { walker = createWalker() } = options;
  assertWalker(walker);
  while (referee.status === "walking") {
    const direction = walker.next(referee.observe());
    referee.step(direction);
    afterAttempt(direction);
  }
}

/**
 * Runs a walker from one start under the rules. It uses the stones that the maze has, so call
 * {@link placeStones} first. For the cells on the way, use {@link traceWalk}.
 *
 * Takes O(cells) time and memory: no walk outlasts two attempts a cell.
 *
 * @param maze The maze to walk, with the stones that the walker will see.
 * @param start The cell to start on, counted from 0. It must not be a wall.
 * @throws {@link GridError} `off-grid` or `on-wall` for a bad start, and `invalid-argument` if the
 * walker answers with something other than a direction. A malformed maze gives `unknown-letter`,
 * `no-goal`, `multiple-goals`, `off-grid` or `too-large`, and any other bad argument
 * `invalid-argument`.
 * @example
 * ```js
 * const maze = parseMaze("G.#..\n#.#.#\n.....\n.#.#.");
 * const start = { row: 0, col: 4 };
 * runWalker(maze, start).status; // => "collapsed"
 * const marked = placeStones(maze);
 * const { attempts } = runWalker(marked, start);
 * attempts; // => "LDDLLUUL"
 * console.log(drawMaze(marked, { start, attempts }).toText());
 * ```
 */
export function runWalker(
  maze: Maze,
  start: Position,
  options: {
    /** Your own walker, which has not walked yet. The default is {@link createWalker}'s. */
    readonly walker?: Walker;
  } = {},
): Walk {
  const referee = createReferee(maze, start);
  const attempts = new Uint8Array(2 * maze.cells.length);
  walkToEnd(referee, options, (direction) => {
    attempts[referee.moves - 1] = direction.charCodeAt(0);
  });
  const { status, moves, position: end } = referee as Referee & Pick<Walk, "status">;
  return { status, moves, end, attempts: bytesToString(attempts.subarray(0, moves)) };
}

/**
 * Lists where the walker of {@link runWalker} stands: the start, then its cell after each attempt.
 * So there are `moves + 1` positions, and a blocked attempt repeats one.
 *
 * Takes O(cells) time and memory. Each position is made only when it is asked for.
 *
 * @param maze The maze to walk, with the stones that the walker will see.
 * @param start The cell to start on, counted from 0. It must not be a wall.
 * @throws {@link GridError} `off-grid` or `on-wall` for a bad start, and `invalid-argument` if the
 * walker answers with something other than a direction. A malformed maze gives `unknown-letter`,
 * `no-goal`, `multiple-goals`, `off-grid` or `too-large`, and any other bad argument
 * `invalid-argument`. All come from the call itself, before any position is read.
 * @example
 * ```js
 * const maze = placeStones(parseMaze("#.#G\n#...\n..#."));
 * const start = { row: 1, col: 2 };
 * const path = [...traceWalk(maze, start)];
 * path.map(({ row, col }) => [row, col]); // => [[1, 2], [1, 1], [1, 1], [1, 2], [1, 3], [0, 3]]
 * console.log(drawMaze(maze, { start }).toText());
 * ```
 */
export function traceWalk(
  maze: Maze,
  start: Position,
  options: {
    /** Your own walker, which has not walked yet. The default is {@link createWalker}'s. */
    readonly walker?: Walker;
  } = {},
): Iterable<Position> {
  const referee = createReferee(maze, start);
  const { cols, cells } = maze;
  const path = new Int32Array(2 * cells.length + 1);
  path[0] = indexOf(start, cols);
  walkToEnd(referee, options, () => {
    path[referee.moves] = indexOf(referee.position, cols);
  });
  return {
    *[Symbol.iterator]() {
      for (let move = 0; move <= referee.moves; move++) yield positionOf(path[move], cols);
    },
  };
}
