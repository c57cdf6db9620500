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
 * @throws {@link GridError} `off-grid` if the position is not on the grid.
 * @example
 * ```ts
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
 * @throws {@link GridError} `invalid-argument` unless `letter` is one printable ASCII character,
 * at the call itself.
 * @example
 * ```ts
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
 * @throws {@link GridError} `off-grid` if the position is not on the grid, and `invalid-argument`
 * unless `letter` is one printable ASCII character.
 * @example
 * ```ts
 * toRows(withCell(createGrid(["AB", "CD"]), { row: 1, col: 0 }, "#")); // => ["AB", "#D"]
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
