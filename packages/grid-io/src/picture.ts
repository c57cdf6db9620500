import type { Position } from "./types";

/**
 * A drawing, from `drawMaze`, `drawMatch`, `drawColoring`, `drawPlan` or a failure of `judge`, that
 * can be written as text, SVG or a web page. User text is escaped in all three. Its looks and
 * wording may change in any release.
 *
 * Each method takes O(cells) time and memory. This package draws nothing itself, so the example
 * needs `@grid/maze-strategy` too.
 *
 * @example
 * ```js
 * import { drawMaze, parseMaze, placeStones } from "@grid/maze-strategy";
 *
 * const maze = placeStones(parseMaze("G.#..\n#.#.#\n.....\n.#.#."));
 * const picture = drawMaze(maze, { heatMap: true });
 * console.log(picture.panels.map(({ title }) => title));
 * // => ["Maze", "Moves from each start"]
 * console.log(picture.toText());
 * ```
 */
export interface Picture {
  /** Draws for a terminal. It reads the same without color. */
  toText(options?: {
    /** Adds ANSI colors. The default is `false`. */
    readonly color?: boolean;
  }): string;
  /** Writes an SVG file, with the title, caption and legend. */
  toSvg(): string;
  /** Writes a self-contained web page that steps forward and back. */
  toHtml(): string;
  /** What the picture shows, in sentences of plain text. */
  readonly caption: readonly string[];
  /**
   * The grids in the picture, for a page that lays them out itself. Each has a `title` in plain
   * text and a method `toSvg(options)`, which draws the cells alone, in a view box that fits them
   * exactly. `options.area` is `{ row, col, rows, cols }`: a top left cell, counted from 0, and a size.
   * Without it, the whole grid is drawn, or for a proof the part around it. An area that is not on
   * the grid throws `off-grid` or `invalid-argument`.
   */
  readonly panels: readonly {
    /** Its name, as plain text. */
    readonly title: string;
    /**
     * Writes an SVG whose view box is exactly the cells shown.
     *
     * @throws {@link GridError} `off-grid` or `invalid-argument` unless the area is on the grid.
     */
    toSvg(options?: {
      /**
       * The cells to show, by their top left corner and size. The default is the whole grid, or for
       * a proof the part around it.
       */
      readonly area?: Position & {
        /** The number of rows, at least 1. */
        readonly rows: number;
        /** The number of columns, at least 1. */
        readonly cols: number;
      };
    }): string;
  }[];
  /**
   * What the symbols mean. Each entry has `svg`, the symbol as a small SVG, and `meaning`, in plain
   * text.
   */
  readonly legend: readonly {
    /** The symbol, as a small SVG. */
    readonly svg: string;
    /** Its meaning, as plain text. */
    readonly meaning: string;
  }[];
}
