import type { Position } from "@grid/grid-io";
import { assertInteger, assertObject, assertSize } from "@grid/grid-io/internal/arguments";
import {
  createRandom,
  layOut,
  orient,
  ORIENTATIONS,
  pickFamily,
  type Random,
} from "@grid/grid-io/internal/generators";
import { type Board, createBlankBoard, DOWN, LEFT, type Match, RIGHT, UP } from "./board";
import { scoreOf } from "./play";

/** `pickStart` is called for goorm and then for the player, until they do not tie. */
type Family = (
  size: number,
  random: Random,
  seed: number,
) => { board: Board; pickStart: () => Position };

const ANY_DIRECTION = [UP, DOWN, LEFT, RIGHT];

/** A family whose cells are drawn independently. */
function scattered(choices: number[], pickCount: (size: number, random: Random) => number): Family {
  return (size, random) => {
    const board = createBlankBoard(size);
    for (let index = 0; index < size * size; index++) {
      board.counts[index] = pickCount(size, random);
      board.directions[index] = choices[random(choices.length)];
    }
    return { board, pickStart: () => ({ row: random(size), col: random(size) }) };
  };
}

const anyCount = (size: number, random: Random): number => 1 + random(size);
const shortCount = (size: number, random: Random): number => 1 + random(Math.min(3, size));

/**
 * Each lane is walked to its end, then leads into the next, one cell further back. That tours the
 * whole board, and so every start would tie: the last lane's end turns back instead.
 */
const tour: Family = (size, random) => {
  const board = createBlankBoard(size);
  const [isTransposed, isMirrored] = [random(2), random(2)];
  const [laneShift, cellShift] = [random(size), random(size)];
  const [forward, backward] = isTransposed ? [DOWN, UP] : [RIGHT, LEFT];
  const [along, back] = isMirrored ? [backward, forward] : [forward, backward];
  const across = isTransposed ? RIGHT : DOWN;
  const place = (lane: number, step: number): Position => {
    const line = (lane + laneShift) % size;
    const unmirrored = (step + size - lane + cellShift) % size;
    const offset = isMirrored ? size - 1 - unmirrored : unmirrored;
    return isTransposed ? { row: offset, col: line } : { row: line, col: offset };
  };
  for (let lane = 0; lane < size; lane++) {
    for (let step = 0; step < size; step++) {
      const { row, col } = place(lane, step);
      const toEnd = size - 1 - step;
      const atEnd = lane < size - 1 ? across : back;
      board.counts[row * size + col] = toEnd > 0 ? shortCount(toEnd, random) : 1;
      board.directions[row * size + col] = toEnd > 0 ? along : atEnd;
    }
  }
  return { board, pickStart: () => place(random(Math.ceil(size / 10)), random(size)) };
};

/** The same tour a cell at a time. The winner starts on its first cell, and the loser on its second. */
const fullTour: Family = (size, _, seed) => {
  const turned = orient({ rows: size, cols: size }, seed);
  const [down, up] = turned.flipsRows ? [UP, DOWN] : [DOWN, UP];
  const [right, left] = turned.flipsCols ? [LEFT, RIGHT] : [RIGHT, LEFT];
  const [along, back, across] = turned.isTransposed ? [down, up, right] : [right, left, down];
  const directions = layOut(turned, (lane, step) => {
    if (lane + step !== size - 1) return along;
    return lane < size - 1 ? across : back;
  });
  const board = { size, counts: new Uint16Array(size * size).fill(1), directions };
  let turn = Math.floor(seed / ORIENTATIONS);
  return { board, pickStart: () => turned.place(0, turn++ % 2) };
};

const FAMILIES = {
  random: scattered(ANY_DIRECTION, anyCount),
  short: scattered(ANY_DIRECTION, shortCount),
  laps: scattered(ANY_DIRECTION, (size, random) => size - random(2)),
  drift: scattered([DOWN, RIGHT], shortCount),
  tour,
  "full-tour": fullTour,
};

/** The default comes first. */
export const MATCH_FAMILIES: readonly string[] = /* @__PURE__ */ Object.keys(FAMILIES);

/** On a small board every start may score the same, and then only a new board helps. */
const START_TRIES = 16;

/**
 * Generates a match that is never tied. The same arguments give the same match in every release.
 *
 * | Family | Board |
 * | --- | --- |
 * | `random` (default) | Any count and any direction |
 * | `short` | Counts of 1 to 3 |
 * | `laps` | Full laps of N cells, and moves one cell short of that |
 * | `drift` | Counts of 1 to 3, only down and right, so walks wrap often |
 * | `tour` | Both walks cover most of the board |
 * | `full-tour` | The winner obeys every cell and scores N², the most there is. The loser scores 1 less |
 *
 * `full-tour` is a fixed design: any 16 seeds in a row give it turned and mirrored every way, with
 * either winner.
 *
 * Later releases may add families. Takes O(cells) time and memory.
 *
 * @throws {@link GridError} `unknown-family`, which lists the known ones, and `too-large` for a
 * size past 5,000. Any other bad size, seed or argument gives `invalid-argument`.
 * @example
 * ```js
 * const match = generateMatch({ size: 5, seed: 1, family: "tour" });
 * playMatch(match); // => { winner: "goorm", goorm: 22, player: 21 }
 * console.log(drawMatch(match).toText());
 * ```
 */
export function generateMatch(options: {
  /** The number of rows and of columns, from 2 to 5,000. A board of one cell always ties. */
  readonly size: number;
  /** Picks one input of the family: a whole number from 0 to 2³² − 1. */
  readonly seed: number;
  /** The kind of input: a name from the table above. The default is `random`. */
  readonly family?: "random" | "short" | "laps" | "drift" | "tour" | "full-tour" | (string & {});
}): Match {
  assertObject("options", options);
  const { size } = options;
  if (Number.isInteger(size) && size > 1) assertSize({ rows: size, cols: size });
  assertInteger("size", size, 2, 5000);
  const family = pickFamily(FAMILIES, options.family ?? "random");
  const random = createRandom(options.seed);
  for (;;) {
    const { board, pickStart } = family(size, random, options.seed);
    for (let tries = 0; tries < START_TRIES; tries++) {
      const [goorm, player] = [pickStart(), pickStart()];
      if (scoreOf(board, goorm) !== scoreOf(board, player)) return { board, goorm, player };
    }
  }
}
