import type { Direction, Picture, Position } from "@grid/grid-io";
import {
  createReferee,
  drawMaze,
  type Maze,
  type Observation,
  parseMaze,
  placeStones,
  runWalker,
  verifyAllStarts,
} from "@grid/maze-strategy";
import { type Checks, isCount, isFlag, isOneOf, isPosition, isText, orNull } from "./link";

export interface MazeState {
  input: string;
  mode: "watch" | "walk";
  /** Null for the start with the longest walk. */
  start: Position | null;
  /** How much of the built-in walker's walk is shown. Null for all of it. */
  step: number | null;
  /** The reader's own moves. */
  attempts: string;
  heatMap: boolean;
}

export const INITIAL: MazeState = {
  input: "1\n7\n...#..G\n.#.#.#.\n.#.....\n.###.#.\n...#...\n##.#.##\n.......\n",
  mode: "watch",
  start: null,
  step: null,
  attempts: "",
  heatMap: false,
};

export const CHECKS: Checks<MazeState> = {
  input: isText,
  mode: isOneOf("watch", "walk"),
  start: orNull(isPosition),
  step: orNull(isCount),
  attempts: isText,
  heatMap: isFlag,
};

export interface MazeView {
  readonly maze: Maze;
  readonly start: Position;
  readonly picture: Picture;
  /** The length of the whole walk. */
  readonly total: number;
  /** What the walker saw at the start and after each attempt shown. */
  readonly seen: Observation[];
  readonly status: "walking" | "reached" | "collapsed";
}

export function cellPosition(maze: Maze, index: number): Position {
  return { row: Math.floor(index / maze.cols), col: index % maze.cols };
}

function worstStart(maze: Maze): Position {
  const { moves } = verifyAllStarts(maze);
  return cellPosition(maze, moves.indexOf(moves.reduce((most, count) => Math.max(most, count))));
}

export function derive(state: MazeState): MazeView {
  const maze = placeStones(parseMaze(state.input));
  const start = state.start ?? worstStart(maze);
  const isWatching = state.mode === "watch";
  const all = isWatching ? runWalker(maze, start).attempts : state.attempts;
  const attempts = isWatching ? all.slice(0, state.step ?? undefined) : all;
  const picture = drawMaze(maze, { start, attempts, heatMap: isWatching && state.heatMap });
  const referee = createReferee(maze, start);
  const seen = [referee.observe()];
  for (const direction of attempts) {
    referee.step(direction as Direction);
    seen.push(referee.observe());
  }
  return { maze, start, picture, total: all.length, seen, status: referee.status };
}
