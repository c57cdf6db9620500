import type { Direction, Picture, Position } from "@grid/grid-io";
import { DIRECTIONS, indexOf, isInside, positionOf } from "@grid/grid-io/internal/geometry";
import { checkStones } from "@grid/judge/internal";
import {
  createReferee,
  formatMaze,
  generateMaze,
  type Maze,
  parseMaze,
  placeStones,
  runWalker,
} from "@grid/maze-strategy";
import {
  composeMaze,
  findWorstStart,
  isStart,
  MAZE_FAMILIES,
  recordWalk,
  STONE,
  withoutStones,
} from "@grid/maze-strategy/internal";
import { assertDrawable, createPicture } from "@grid/picture";
import { FIRST_VIEW } from "@grid/picture/viewer";
import * as v from "valibot";
import { BASE_STATE, baseState, type Definition } from "./definition";
import { COUNT } from "./recipe";

const STATE = v.object({
  ...BASE_STATE.entries,
  /** Whose walk is shown: that of `moves`, our walker's, or that of `attempts`, made blind. */
  mode: v.picklist(["edit", "watch", "walk"]),
  /** Those in the input, or those that `placeStones` puts instead. */
  stones: v.picklist(["mine", "ours"]),
  /** Null to let the playground choose. */
  start: v.nullable(v.object({ row: COUNT, col: COUNT })),
  moves: v.string(),
  attempts: v.string(),
  heatMap: v.boolean(),
  tool: v.picklist(["wall", "stone", "start", "goal"]),
});
export type MazeState = v.InferOutput<typeof STATE>;

export type Walk = ReturnType<typeof recordWalk>;

export interface MazeShown {
  /** With the stones that are shown. */
  readonly maze: Maze;
  /** With the input's stones. */
  readonly own: Maze;
  readonly walk?: Walk;
  /** Whether our walker was tried on the reader's stones. */
  readonly isTested: boolean;
  readonly picture: Picture;
}

export const toInput = (maze: Maze): string => formatMaze(maze, { header: true });

/** A start stays in the state while an edit of the text puts it on a wall or off the maze. */
function validStart(maze: Maze, start: Position | null): Position | undefined {
  const isValid = start && isInside(start, maze) && isStart(maze.cells[indexOf(start, maze.cols)]);
  return isValid ? start : undefined;
}

export const lettersOf = (moves: string): string => moves.replace(/[\s,]/g, "").toUpperCase();

/** Follows typed moves until the walk ends or one is not a move. */
function followMoves(maze: Maze, start: Position, text: string): Walk {
  const referee = createReferee(maze, start);
  let attempts = "";
  for (const letter of lettersOf(text)) {
    if (referee.status !== "walking") break;
    if (!DIRECTIONS.includes(letter as Direction))
      return recordWalk(maze, start, attempts, { badMove: letter });
    referee.step(letter as Direction);
    attempts += letter;
  }
  return recordWalk(maze, start, attempts);
}

function chooseWalk(maze: Maze, state: MazeState): Walk | undefined {
  const chosen = validStart(maze, state.start);
  if (state.mode === "edit") {
    const first = maze.cells.findIndex(isStart);
    const start = chosen ?? (lettersOf(state.moves) && first >= 0 && positionOf(first, maze.cols));
    return start ? followMoves(maze, start, state.moves) : undefined;
  }
  const start = chosen ?? findWorstStart(maze);
  if (!start) return undefined;
  if (state.mode === "walk") return followMoves(maze, start, state.attempts);
  return recordWalk(maze, start, runWalker(maze, start).attempts);
}

function derive(state: MazeState): MazeShown {
  const { mode, stones } = state;
  const own = parseMaze(state.input);
  assertDrawable(own, {});
  const maze = stones === "ours" ? placeStones(own) : own;
  const walk = chooseWalk(maze, state);
  // Stones that come with moves were laid for another walker than ours.
  const isForOurs =
    mode === "watch" || (mode === "edit" && !lettersOf(state.moves) && own.cells.includes(STONE));
  const isTested = stones === "mine" && isForOurs;
  const starts = mode === "watch" && state.heatMap ? "heat-map" : isTested ? "tint" : undefined;
  const picture = createPicture(composeMaze(maze, { title: "", walk, starts }));
  return { maze, own, walk, isTested, picture };
}

export const MAZE: Definition<MazeState, MazeShown> = {
  name: "maze",
  initial: {
    ...baseState(
      "1\n7\n...#..G\n.#.#.#.\n.#.....\n.###.#.\n...#...\n##.#.##\n.......\n",
      MAZE_FAMILIES,
    ),
    mode: "edit",
    stones: "mine",
    start: null,
    moves: "",
    attempts: "",
    heatMap: false,
    tool: "wall",
  },
  schema: STATE,
  settings: ["tool"],
  families: MAZE_FAMILIES,
  generate: ({ size, family, seed }) =>
    toInput(generateMaze({ rows: size, cols: size, family, seed })),
  derive,
  upgrade: ({ mode = "watch", step = null }) => ({
    mode,
    stones: "ours",
    view: { ...FIRST_VIEW, step: mode === "watch" ? step : null },
  }),
  toCase({ input, start }) {
    const maze = withoutStones(parseMaze(input));
    return { input: toInput(maze), options: { start: validStart(maze, start) } };
  },
  fromCase({ input, output = "", start = null, replies = "" }) {
    const moves = /^(?:\s*[UDLR][ \t\r]*(?:\n|$))*/.exec(replies)?.[0].replace(/\s/g, "");
    const marked = checkStones(parseMaze(input), output);
    const text = "rule" in marked ? input : toInput(marked);
    return { input: text, mode: "edit", stones: "mine", start, moves, attempts: "" };
  },
};
