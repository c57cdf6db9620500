import type { Direction, Picture, Position } from "@grid/grid-io";
import { rejectArgument } from "@grid/grid-io/internal/arguments";
import { describePosition, DIRECTION_NAMES } from "@grid/grid-io/internal/geometry";
import {
  assertDrawable,
  BLANK,
  BLOCKED,
  type Cell,
  createHeatScale,
  createPicture,
  GLYPHS,
  type LegendEntry,
  markAt,
  MOVE,
  type Panel,
  type Step,
} from "@grid/grid-io/internal/picture";
import { plural } from "@grid/grid-io/internal/text";
import { assertMaze, EMPTY, GOAL, type Maze, STONE, WALL } from "./maze";
import { createReferee } from "./referee";
import { runWalker } from "./run-walker";
import { verifyAllStarts } from "./verify-all-starts";

const WALL_CELL: Cell = { fill: "#475569", label: "", symbol: "#", isSolid: true };
const STONE_CELL: Cell = { fill: "#e7e0d0", label: "S" };
const GOAL_CELL: Cell = { fill: "#86efac", label: "G" };
const FAILING_CELL: Cell = { fill: "#f5c2f0", label: "X" };

function cellFor(code: number): Cell {
  if (code === EMPTY) return BLANK;
  return code === WALL ? WALL_CELL : code === STONE ? STONE_CELL : GOAL_CELL;
}

interface Layer {
  readonly panel: Panel;
  readonly caption: string;
  readonly legend: LegendEntry[];
}

function withWalk(plain: Panel, maze: Maze, start: Position, attempts: string): Layer {
  const referee = createReferee(maze, start);
  const steps: Step[] = [];
  const marks = [markAt(start, GLYPHS.start)];
  let blockedCount = 0;
  for (const direction of attempts as Iterable<Direction>) {
    const from = referee.position;
    const { blocked } = referee.step(direction);
    const { position, status } = referee;
    const left = referee.durability(from);
    const own = [
      markAt(from, (blocked ? BLOCKED : MOVE)[direction]),
      markAt(from, left === 1 ? GLYPHS.oneLeft : GLYPHS.noneLeft),
    ];
    // A cell is shaded once, at its first attempt.
    if (left === 1) own.push(markAt(from, GLYPHS.visited));
    if (status === "collapsed") own.push(markAt(position, GLYPHS.fault));
    const name = DIRECTION_NAMES[direction];
    const action = blocked ? `tried ${name} and was blocked` : `moved ${name} to here`;
    const cost = blocked ? `this cell has ${left} left` : `the cell behind has ${left} left`;
    const ending = { walking: "", reached: "; this is the goal", collapsed: "; it collapses" }[
      status
    ];
    steps.push({ position, marks: own, note: `${action}; ${cost}${ending}` });
    if (blocked) blockedCount++;
  }
  const here = describePosition(referee.position);
  const outcome = {
    walking: `is at ${here}`,
    reached: "reaches the goal",
    collapsed: `collapses at ${here}`,
  };
  const count = `${plural(referee.moves, "move")}, ${blockedCount} of them blocked`;
  const legend: LegendEntry[] = [
    { glyph: GLYPHS.start, meaning: "start" },
    { glyph: MOVE.R, meaning: "move" },
    { glyph: BLOCKED.R, meaning: "blocked attempt" },
    { glyph: GLYPHS.oneLeft, meaning: "durability left" },
  ];
  if (referee.status === "collapsed") legend.push({ glyph: GLYPHS.fault, meaning: "collapse" });
  return {
    panel: { ...plain, title: "Walk", marks, steps },
    caption: `From ${describePosition(start)} the walker ${outcome[referee.status]} after ${count}.`,
    legend,
  };
}

function heatLayer(maze: Maze): Layer {
  const { rows, cols, cells } = maze;
  const { moves, failures } = verifyAllStarts(maze);
  const scale = createHeatScale(moves, "move count");
  const cellAt = (index: number): Cell => {
    if (cells[index] === WALL || cells[index] === GOAL) return cellFor(cells[index]);
    return moves[index] < 0 ? FAILING_CELL : scale.cellFor(moves[index]);
  };
  const failing = failures > 0 ? [{ cell: FAILING_CELL, meaning: "failing start" }] : [];
  return {
    panel: { title: "Moves from each start", rows, cols, cellAt },
    caption:
      failures > 0
        ? `The walker fails from ${plural(failures, "start")}.`
        : `Every start reaches the goal, in at most ${plural(scale.most, "move")}.`,
    legend: [...scale.legend.slice(1), ...failing],
  };
}

/**
 * Draws a maze with the stones that it has, and optionally a walk and a heat map.
 *
 * Takes O(cells) time and memory, for up to 512 cells a side.
 *
 * @throws {@link GridError} `too-large` past that size, `off-grid` or `on-wall` for a bad start,
 * and `walk-over` if `attempts` goes on after the walk has ended.
 * @example
 * ```ts
 * const picture = drawMaze(placeStones(parseMaze("G#\n..")), { start: { row: 1, col: 1 } });
 * picture.caption[0].includes("reaches the goal after 2 moves"); // => true
 * ```
 */
export function drawMaze(
  maze: Maze,
  options: {
    /** Adds the walk from this cell. */
    readonly start?: Position;
    /** The walk's letters, such as `"ULR"`, which may stop early. The default is our walker's. */
    readonly attempts?: string;
    /** Adds a panel with our walker's moves from every start. */
    readonly heatMap?: boolean;
    /** The heading, as plain text. */
    readonly title?: string;
  } = {},
): Picture {
  assertMaze(maze);
  assertDrawable(maze, options);
  const { start, attempts, heatMap, title = "Maze Challenge" } = options;
  if (attempts !== undefined && (typeof attempts !== "string" || !start)) {
    rejectArgument("attempts", attempts, "a string, together with a start");
  }
  const { rows, cols, cells } = maze;
  const plain: Panel = { title: "Maze", rows, cols, cellAt: (index) => cellFor(cells[index]) };
  const layers: Layer[] = [
    start === undefined
      ? { panel: plain, caption: `A maze of ${rows} x ${cols} cells.`, legend: [] }
      : withWalk(plain, maze, start, attempts ?? runWalker(maze, start).attempts),
  ];
  if (heatMap) layers.push(heatLayer(maze));
  return createPicture({
    title,
    caption: layers.map((layer) => layer.caption),
    panels: layers.map((layer) => layer.panel),
    legend: [
      { cell: WALL_CELL, meaning: "wall" },
      { cell: GOAL_CELL, meaning: "goal" },
      { cell: STONE_CELL, meaning: "stone" },
      ...layers.flatMap((layer) => layer.legend),
    ],
  });
}
