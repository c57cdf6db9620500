import type { Direction, Picture, Position } from "@grid/grid-io";
import {
  describePosition,
  DIRECTIONS,
  indexOf,
  isInside,
  positionOf,
  samePosition,
} from "@grid/grid-io/internal/geometry";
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
  explainCollapse,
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
import { COUNT, type Recipe } from "./recipe";

const START = v.nullable(v.object({ row: COUNT, col: COUNT }));

const STATE = v.object({
  ...BASE_STATE.entries,
  /** Whose walk is shown: that of `moves`, our walker's, or that of `attempts`, made blind. */
  mode: v.picklist(["edit", "watch", "walk"]),
  /** Those in the input, or those that `placeStones` puts instead. */
  stones: v.picklist(["mine", "ours"]),
  /** Null to let the playground choose. */
  start: START,
  /** The start that was drawn by lot for a blind walk. Null if that walk is from `start`. */
  drawnStart: START,
  /** Whether this maze had stones of the reader's, so that having none is an answer to test. */
  hadStones: v.boolean(),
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
  /** The start that the reader chose, or that their moves begin at. */
  readonly start?: Position;
  readonly walk?: Walk;
  /** Why our walker fails from the chosen start, if it was tried and does. */
  readonly failure?: string;
  /** Whether our walker was tried on the reader's stones. */
  readonly isTested: boolean;
  readonly picture: Picture;
}

export const toInput = (maze: Maze): string => formatMaze(maze, { header: true });

/** A start stays in the state while an edit of the text puts it on a wall or off the maze. */
export function validStart(maze: Maze, start: Position | null): Position | undefined {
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

const ourWalk = (maze: Maze, start: Position): Walk =>
  recordWalk(maze, start, runWalker(maze, start).attempts);

function explainFailure({ start, moves, end, status }: Walk): string | undefined {
  if (status !== "collapsed") return undefined;
  const { from, to } = moves[moves.length - 1];
  const reason = explainCollapse(samePosition(from, to), end);
  return `Our walker fails from ${describePosition(start)}: move ${moves.length} ${reason}.`;
}

const startOf = ({ mode, start, drawnStart }: MazeState): Position | null =>
  mode === "walk" ? (drawnStart ?? start) : start;

function chooseWalk(maze: Maze, state: MazeState): Walk | undefined {
  const chosen = validStart(maze, startOf(state));
  if (state.mode === "edit") {
    const first = maze.cells.findIndex(isStart);
    const start = chosen ?? (lettersOf(state.moves) && first >= 0 && positionOf(first, maze.cols));
    return start ? followMoves(maze, start, state.moves) : undefined;
  }
  const start = chosen ?? findWorstStart(maze);
  if (!start) return undefined;
  if (state.mode === "walk") return followMoves(maze, start, state.attempts);
  return ourWalk(maze, start);
}

function derive(state: MazeState): MazeShown {
  const { mode, stones } = state;
  const own = parseMaze(state.input);
  assertDrawable(own, {});
  const maze = stones === "ours" ? placeStones(own) : own;
  const walk = chooseWalk(maze, state);
  const start = mode === "edit" ? walk?.start : validStart(maze, state.start);
  const isMarked = state.hadStones || own.cells.includes(STONE);
  // Stones that come with moves were laid for another walker than ours.
  const isForOurs = mode === "watch" || (mode === "edit" && !lettersOf(state.moves) && isMarked);
  const isTested = stones === "mine" && isForOurs;
  const starts = mode === "watch" && state.heatMap ? "heat-map" : isTested ? "tint" : undefined;
  const scene = composeMaze(maze, { title: "", walk, starts });
  const failure = isTested && start ? explainFailure(ourWalk(maze, start)) : undefined;
  const caption = failure ? [...scene.caption, failure] : scene.caption;
  const picture = createPicture({ ...scene, caption });
  return { maze, own, start, walk, failure, isTested, picture };
}

const generate = ({ size, family, seed }: Recipe): string =>
  toInput(generateMaze({ rows: size, cols: size, family, seed }));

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
    drawnStart: null,
    hadStones: false,
    moves: "",
    attempts: "",
    heatMap: false,
    tool: "wall",
  },
  schema: STATE,
  settings: ["tool"],
  families: MAZE_FAMILIES,
  generate,
  resets: ["start", "drawnStart", "moves", "attempts", "hadStones"],
  names: { start: "the start", moves: "the moves", attempts: "the blind walk" },
  derive,
  // The reader may have taken our stones over after they changed the walls, or before.
  draft: {
    field: "input",
    write: (input) => toInput(placeStones(parseMaze(input))),
    sources: ({ input, recipe }) =>
      recipe ? [toInput(withoutStones(parseMaze(input))), generate(recipe)] : [],
  },
  upgrade: ({ mode = "watch", step = null }) => ({
    mode,
    stones: "ours",
    view: { ...FIRST_VIEW, step: mode === "watch" ? step : null },
  }),
  toCase(state) {
    const maze = withoutStones(parseMaze(state.input));
    return { input: toInput(maze), options: { start: validStart(maze, startOf(state)) } };
  },
  fromCase({ input, output = "", start = null, replies = "" }) {
    const moves = /^(?:\s*[UDLR][ \t\r]*(?:\n|$))*/.exec(replies)?.[0].replace(/\s/g, "");
    const marked = checkStones(parseMaze(input), output);
    const text = "rule" in marked ? input : toInput(marked);
    return {
      input: text,
      mode: "edit",
      stones: "mine",
      start,
      moves,
      attempts: "",
      hadStones: false,
    };
  },
};
