import { assertObject, assertSize } from "@grid/grid-io/internal/arguments";
import {
  createRandom,
  drawBraid,
  drawRooms,
  drawTree,
  isStaircaseWall,
  layOut,
  orient,
  pickFamily,
  type Random,
} from "@grid/grid-io/internal/generators";
import { indexOf, positionOf, type Size } from "@grid/grid-io/internal/geometry";
import { EMPTY, GOAL, type Maze, WALL } from "./maze";
import { wallOffUnreachable } from "./run-search";

type Family = (size: Size, random: Random, seed: number) => Maze;

function withGoalAt({ rows, cols }: Size, cells: Uint8Array, goal: number): Maze {
  cells[goal] = GOAL;
  return { rows, cols, cells, goal: positionOf(goal, cols) };
}

function withRandomGoal(size: Size, cells: Uint8Array, random: Random): Maze {
  let goal = random(cells.length);
  while (cells[goal] === WALL) goal = random(cells.length);
  return withGoalAt(size, cells, goal);
}

function filled({ rows, cols }: Size, cell: number): Uint8Array {
  return new Uint8Array(rows * cols).fill(cell);
}

const open: Family = (size, random) => withRandomGoal(size, filled(size, EMPTY), random);

function walled(draw: typeof drawTree): Family {
  return (size, random) =>
    withRandomGoal(size, draw(size, { floor: EMPTY, wall: WALL }, random), random);
}

/** A goal can land in a small pocket, which would leave little maze. Thin grids always do. */
const RUBBLE_TRIES = 8;

function strewn(size: Size, random: Random, cellsPerWall: number): Maze {
  for (let tries = 1; ; tries++) {
    const cells = filled(size, EMPTY).map(() => (random(cellsPerWall) === 0 ? WALL : EMPTY));
    const maze = withGoalAt(size, cells, random(cells.length));
    if (wallOffUnreachable(maze) <= cells.length / 4 || tries === RUBBLE_TRIES) return maze;
  }
}

const rubble: Family = (size, random) => strewn(size, random, 4);
const pillars: Family = (size, random) => strewn(size, random, 12);

/** A family that is one design, with the goal in its first cell, turned by the seed. */
function designed(isWall: (row: number, col: number, size: Size) => boolean): Family {
  return (size, _, seed) => {
    const turned = orient(size, seed);
    const cells = layOut(turned, (row, col) => (isWall(row, col, turned.design) ? WALL : EMPTY));
    return withGoalAt(size, cells, indexOf(turned.place(0, 0), size.cols));
  };
}

/** Every other row is a wall, with a gap at alternate ends. */
function isBetweenLanes(row: number, col: number, { cols }: Size): boolean {
  return row % 2 === 1 && col !== (row % 4 === 1 ? cols - 1 : 0);
}

/** It is turned by chance, so its draws are put together as the seed that `orient` reads. */
const corridor: Family = (size, random) => {
  const [isTransposed, flipsLanes, flipsEnds] = [random(2), random(2), random(2)];
  const [flipsRows, flipsCols] = isTransposed ? [flipsEnds, flipsLanes] : [flipsLanes, flipsEnds];
  return designed(isBetweenLanes)(size, random, flipsRows + 2 * flipsCols + 4 * isTransposed);
};

/** A wall beside each corner leaves it one way out, so that it needs the right mark. */
function isBesideCorner(row: number, col: number, { rows, cols }: Size): boolean {
  if (rows < 3 || cols < 3) return false;
  return (row === 0 || row === rows - 1) && (col === 1 || col === cols - 2);
}

const FAMILIES = {
  rubble,
  open,
  rooms: /* @__PURE__ */ walled(drawRooms),
  perfect: /* @__PURE__ */ walled(drawTree),
  braided: /* @__PURE__ */ walled(drawBraid),
  corridor,
  pillars,
  staircase: /* @__PURE__ */ designed(isStaircaseWall),
  corners: /* @__PURE__ */ designed(isBesideCorner),
};

/** The default comes first. */
export const MAZE_FAMILIES: readonly string[] = /* @__PURE__ */ Object.keys(FAMILIES);

/**
 * Generates a valid maze without stones. The same arguments give the same maze in every release.
 *
 * | Family | Maze |
 * | --- | --- |
 * | `rubble` (default) | A quarter of the cells are walls, and what they cut off is filled in |
 * | `open` | One room with no walls |
 * | `rooms` | Open rooms joined by doors |
 * | `perfect` | Exactly one path between any two cells |
 * | `braided` | A perfect maze opened up into many loops |
 * | `corridor` | One winding corridor, with the goal at an end |
 * | `pillars` | One cell in twelve is a wall, so long runs cross around many obstacles |
 * | `staircase` | A corridor that turns at every step. The walk is about as long as there are cells |
 * | `corners` | One room with the goal in a corner. From 3 × 3 up, every corner is a dead end |
 *
 * The last two are fixed designs: any 8 seeds in a row give them turned and mirrored every way.
 *
 * Later releases may add families. Takes O(cells) time and memory, for up to 25 million cells.
 *
 * @throws {@link GridError} `unknown-family`, which lists the known ones, and `too-large` past 25
 * million cells. Any other bad size, seed or argument gives `invalid-argument`.
 * @example
 * ```js
 * const maze = generateMaze({ rows: 7, cols: 9, seed: 1, family: "braided" });
 * maze.goal; // => { row: 0, col: 0 }
 * console.log(drawMaze(maze).toText());
 * ```
 */
export function generateMaze(options: {
  /** The number of rows, at least 1. */
  readonly rows: number;
  /** The number of columns, at least 1. */
  readonly cols: number;
  /** Picks one input of the family: a whole number from 0 to 2³² − 1. */
  readonly seed: number;
  /** The kind of input: a name from the table above. The default is `rubble`. */
  readonly family?:
    | "rubble"
    | "open"
    | "rooms"
    | "perfect"
    | "braided"
    | "corridor"
    | "pillars"
    | "staircase"
    | "corners"
    | (string & {});
}): Maze {
  assertObject("options", options);
  assertSize(options);
  const family = pickFamily(FAMILIES, options.family ?? "rubble");
  return family(options, createRandom(options.seed), options.seed);
}
