import { assertGrid, assertPosition, rejectArgument } from "./arguments";
import { indexOf, positionOf } from "./geometry";
import type { Grid, Position } from "./types";

function codeOf(letter: string): number {
  if (typeof letter !== "string" || !/^[ -~]$/.test(letter)) {
    rejectArgument("letter", letter, "one printable ASCII character");
  }
  return letter.charCodeAt(0);
}

/**
 * Gives the letter in one cell.
 *
 * Takes O(1) time.
 *
 * @param grid Any grid, such as a maze or a coloring.
 * @param position The cell to read, counted from 0.
 * @returns A string of one character.
 * @throws {@link GridError} `off-grid` if the position is not on the grid, and `too-large` for a
 * hand-built grid of more than 25 million cells. Any other bad argument gives `invalid-argument`.
 * @example
 * ```js
 * cellAt(createGrid(["AB", "CD"]), { row: 0, col: 1 }); // => "B"
 * ```
 */
export function cellAt(grid: Grid, position: Position): string {
  assertGrid("grid", grid);
  assertPosition("position", position, grid);
  return String.fromCharCode(grid.cells[indexOf(position, grid.cols)]);
}

/**
 * Lists the cells that hold a letter, row by row.
 *
 * Takes O(cells) time and O(1) memory. Each position is made only when it is asked for.
 *
 * @param grid The grid to search, such as a maze or a coloring.
 * @param letter One printable ASCII character. Case counts.
 * @returns The positions, for `for…of` or a spread. They can be gone through more than once.
 * @throws {@link GridError} `invalid-argument` for a bad letter or a malformed grid, and
 * `too-large` for a hand-built grid of more than 25 million cells. Both come from the call itself,
 * before any position is read.
 * @example
 * ```js
 * [...findCells(createGrid(["AB", "BC"]), "B")]; // => [{ row: 0, col: 1 }, { row: 1, col: 0 }]
 * ```
 */
export function findCells(grid: Grid, letter: string): Iterable<Position> {
  assertGrid("grid", grid);
  const code = codeOf(letter);
  const { cols, cells } = grid;
  return {
    *[Symbol.iterator]() {
      for (let at = cells.indexOf(code); at >= 0; at = cells.indexOf(code, at + 1)) {
        yield positionOf(at, cols);
      }
    },
  };
}

/**
 * Gives a copy of a grid with one cell changed. Its other fields are kept. Whether the letter is
 * allowed there is checked by the function that takes the copy. To move a maze's goal, clear the
 * old `G` and write a new one.
 *
 * Takes O(cells) time and memory.
 *
 * @typeParam Kind The type of the grid, such as `Maze`. The copy has the same type.
 * @param grid The grid to copy. It is not changed.
 * @param position The cell to change, counted from 0.
 * @param letter The cell's new letter: one printable ASCII character.
 * @throws {@link GridError} `off-grid` if the position is not on the grid, and `too-large` for a
 * hand-built grid of more than 25 million cells. Any other bad argument gives `invalid-argument`.
 * @example
 * ```js
 * const grid = createGrid(["AB", "CD"]);
 * toRows(withCell(grid, { row: 1, col: 0 }, "#")); // => ["AB", "#D"]
 * ```
 */
export function withCell<Kind extends Grid>(grid: Kind, position: Position, letter: string): Kind {
  assertGrid("grid", grid);
  assertPosition("position", position, grid);
  // Not `slice`, which gives a view of the same memory if the cells are a Node buffer.
  const cells = new Uint8Array(grid.cells);
  cells[indexOf(position, grid.cols)] = codeOf(letter);
  return { ...grid, cells };
}
