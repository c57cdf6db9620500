import type { Position } from "./types";

/**
 * A drawing, from `drawMaze`, `drawMatch` or `drawColoring`, that can be written three ways. User
 * text is escaped in all of them. Its looks and wording may change in any release.
 *
 * Each method takes O(cells) time and memory.
 *
 * @example
 * ```ts
 * const picture: Picture = drawMaze(parseMaze("G#\n.."));
 * picture.toSvg().startsWith("<svg"); // => true
 * picture.toHtml().startsWith("<!doctype html>"); // => true
 * ```
 */
export interface Picture {
  /** Draws for a terminal. It reads the same without color. */
  toText(options?: {
    /** Adds ANSI colors. */
    readonly color?: boolean;
  }): string;
  /** Writes an SVG file, with the title, caption and legend. */
  toSvg(): string;
  /** Writes a self-contained web page that steps forward and back. */
  toHtml(): string;
  /** What the picture shows, in sentences of plain text. */
  readonly caption: readonly string[];
  /**
   * The grids in the picture, for a page that lays them out itself. A panel's `toSvg` draws cells
   * alone, with a view box that fits them exactly, and `area` picks a rectangle of them.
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
      /** The cells to show, by their top left corner. The default is all that matter. */
      readonly area?: Position & {
        /** The height. */
        readonly rows: number;
        /** The width. */
        readonly cols: number;
      };
    }): string;
  }[];
  /** What the symbols mean. */
  readonly legend: readonly {
    /** The symbol, as a small SVG. */
    readonly svg: string;
    /** Its meaning, as plain text. */
    readonly meaning: string;
  }[];
}
