import { type Direction, GridError, type Position } from "@grid/grid-io";
import { assertOneOf, assertPosition, rejectPosition } from "@grid/grid-io/internal/arguments";
import { DIRECTIONS, indexOf, isInside, neighborOf } from "@grid/grid-io/internal/geometry";
import { checkMaze, GOAL, type Maze, STONE, WALL } from "./maze";
import type { Observation } from "./walker";

/**
 * One walk under the rules, an attempt at a time, for a walker that is a process or a person.
 *
 * @example
 * ```js
 * const referee = createReferee(parseMaze("G."), { row: 0, col: 1 });
 * referee.step("L"); // => { blocked: false }
 * referee.status; // => "reached"
 * ```
 */
export interface Referee {
  /** `walking`, then `reached` on the goal or `collapsed` on a cell with no durability left. */
  readonly status: "walking" | "reached" | "collapsed";
  /** The attempts so far, blocked ones included. */
  readonly moves: number;
  /** Where the walker stands, counted from 0. */
  readonly position: Position;
  /** What the walker may be told now. */
  observe(): Observation;
  /**
   * Makes one attempt, which costs the walker's cell 1 durability. A collapse after a blocked
   * attempt means that it was the cell's second; otherwise the walker stepped onto a spent cell.
   *
   * @param direction The way to try to move, by one cell.
   * @throws {@link GridError} `walk-over` unless the status is `walking`, and `invalid-argument`
   * for anything but a direction.
   */
  step(direction: Direction): {
    /** Whether a wall or the edge kept the walker in place. */
    readonly blocked: boolean;
  };
  /**
   * The attempts that a cell has left: 2, 1 or 0.
   *
   * @param position Any cell of the maze, counted from 0. A wall and the goal always give 2.
   * @throws {@link GridError} `off-grid` if the position is outside the maze, and
   * `invalid-argument` if it is malformed.
   */
  durability(position: Position): number;
}

const FULL_DURABILITY = 2;

/** The rules. `wear` counts the attempts made from each cell, and must start as all zeros. */
export class RuleKeeper implements Referee {
  status: Referee["status"];
  moves = 0;
  position: Position;
  readonly #maze: Maze;
  readonly #wear: Uint8Array;

  constructor(maze: Maze, start: Position, wear: Uint8Array) {
    this.#maze = maze;
    this.#wear = wear;
    this.position = { row: start.row, col: start.col };
    this.status = this.#judge();
  }

  observe(): Observation {
    const { row, col } = this.position;
    return { row, col, stone: this.#cellAt(this.position) === STONE };
  }

  step(direction: Direction): { blocked: boolean } {
    if (this.status !== "walking") {
      throw new GridError("walk-over", `found an attempt after the walk ended as ${this.status}`);
    }
    assertOneOf("direction", direction, DIRECTIONS);
    this.#wear[indexOf(this.position, this.#maze.cols)]++;
    this.moves++;
    const target = neighborOf(this.position, direction);
    const blocked = !isInside(target, this.#maze) || this.#cellAt(target) === WALL;
    if (!blocked) this.position = target;
    this.status = this.#judge();
    return { blocked };
  }

  durability(position: Position): number {
    assertPosition("position", position, this.#maze);
    return FULL_DURABILITY - this.#wear[indexOf(position, this.#maze.cols)];
  }

  #cellAt(position: Position): number {
    return this.#maze.cells[indexOf(position, this.#maze.cols)];
  }

  #judge(): Referee["status"] {
    const index = indexOf(this.position, this.#maze.cols);
    if (this.#maze.cells[index] === GOAL) return "reached";
    return this.#wear[index] === FULL_DURABILITY ? "collapsed" : "walking";
  }
}

/**
 * Starts a walk under the rules. Every empty cell has durability 2. Each attempt costs the cell it
 * is made from 1, blocked or not, and standing on a cell of durability 0 fails at once.
 *
 * Takes O(cells) time and memory to start, then O(1) an attempt.
 *
 * @param maze The maze to walk, with the stones that the walker will see.
 * @param start The cell to start on, counted from 0. It must not be a wall.
 * @throws {@link GridError} `off-grid` or `on-wall` for a bad start. A malformed maze gives
 * `unknown-letter`, `no-goal`, `multiple-goals`, `off-grid` or `too-large`, and any other bad
 * argument `invalid-argument`.
 * @example
 * ```js
 * const referee = createReferee(parseMaze("G."), { row: 0, col: 1 });
 * referee.step("U"); // => { blocked: true }
 * referee.durability(referee.position); // => 1
 * referee.step("D"); // => { blocked: true }
 * referee.status; // => "collapsed"
 * ```
 */
export function createReferee(maze: Maze, start: Position): Referee {
  maze = checkMaze(maze);
  assertPosition("start", start, maze);
  if (maze.cells[indexOf(start, maze.cols)] === WALL) {
    rejectPosition("on-wall", "start", start, "on a wall, expected an empty cell");
  }
  return new RuleKeeper(maze, start, new Uint8Array(maze.cells.length));
}
