import type { Picture, Position } from "@grid/grid-io";
import { rejectArgument } from "@grid/grid-io/internal/arguments";
import { assertDrawable, createPicture, type Scene } from "@grid/picture";
import { CELL_LEGEND, drawCells } from "./draw-cells";
import { drawStarts } from "./draw-starts";
import { describeWalk, drawPlainWalk, drawWalk, recordWalk, type WalkRecord } from "./draw-walk";
import { checkMaze, type Maze } from "./maze";
import { runWalker } from "./run-walker";

export interface MazeLayers {
  readonly title: string;
  readonly walk?: WalkRecord;
  /** How to show what our walker does from every start, if at all. */
  readonly starts?: "heat-map" | "tint";
}

export function composeMaze(maze: Maze, { title, walk, starts }: MazeLayers): Scene {
  const own = walk ? drawWalk(maze, walk) : { panel: drawCells("Maze", maze), legend: [] };
  const all = starts && drawStarts(maze, own.panel, starts === "heat-map");
  const { panels = [own.panel], caption = [], legend = [], spots } = all ?? {};
  const plain = (): Pick<Scene, "panels" | "legend"> => {
    const first = walk ? drawPlainWalk(maze, walk) : own;
    return { panels: [first.panel, ...panels.slice(1)], legend: [...first.legend, ...legend] };
  };
  const summary = walk ? describeWalk(walk) : `A maze of ${maze.rows} x ${maze.cols} cells.`;
  return {
    ...{ title, panels, spots, plain },
    caption: [summary, ...caption],
    legend: [...CELL_LEGEND, ...own.legend, ...legend],
    opening: walk?.hasFault ? own.panel.steps?.length : undefined,
  };
}

/**
 * Draws a maze with the stones that it has, and optionally a walk and a heat map.
 *
 * Takes O(cells) time and memory, for up to 512 cells a side.
 *
 * @param maze The maze to draw. No stones are added, so call {@link placeStones} first to see them.
 * @throws {@link GridError} `too-large` past that size, `off-grid` or `on-wall` for a bad start,
 * and `walk-over` if `attempts` goes on after the walk has ended. A malformed maze gives
 * `unknown-letter`, `no-goal`, `multiple-goals` or `off-grid`. Any other bad argument, such as
 * `attempts` with no `start`, gives `invalid-argument`.
 * @example
 * ```js
 * const maze = placeStones(parseMaze("G.#..\n#.#.#\n.....\n.#.#."));
 * const start = { row: 3, col: 4 };
 * const picture = drawMaze(maze, { start, heatMap: true });
 * picture.caption[1]; // => "Every start reaches the goal, in at most 8 moves."
 * console.log(picture.toText());
 * ```
 */
export function drawMaze(
  maze: Maze,
  options: {
    /** Adds the walk from this cell, counted from 0. Without it, no walk is drawn. */
    readonly start?: Position;
    /**
     * The walk from `start`, as one of `U`, `D`, `L` and `R` for each attempt. It may stop early.
     * The default is the walk of {@link createWalker}.
     */
    readonly attempts?: string;
    /**
     * Adds a panel with the number of moves that {@link createWalker} takes from every start. The
     * default is `false`.
     */
    readonly heatMap?: boolean;
    /** The heading, as plain text. The default is `"Maze Challenge"`. */
    readonly title?: string;
  } = {},
): Picture {
  maze = checkMaze(maze);
  assertDrawable(maze, options);
  const { start, attempts, heatMap, title = "Maze Challenge" } = options;
  if (attempts !== undefined && (typeof attempts !== "string" || !start)) {
    rejectArgument("attempts", attempts, "a string, together with a start");
  }
  const walk =
    start === undefined
      ? undefined
      : recordWalk(maze, start, attempts ?? runWalker(maze, start).attempts);
  return createPicture(
    composeMaze(maze, { title, walk, starts: heatMap ? "heat-map" : undefined }),
  );
}
