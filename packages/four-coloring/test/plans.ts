import { createGrid } from "@grid/grid-io";
import { seededRandom } from "../../../test/support/text";

export const [HOLE, DOT, A] = [35, 46, 65];

export function neighborsOf({ rows, cols }, at) {
  const [row, col] = [Math.floor(at / cols), at % cols];
  const sides = [row > 0 && -cols, col > 0 && -1, col + 1 < cols && 1, row + 1 < rows && cols];
  return sides.filter(Boolean).map((side) => at + side);
}

export const fits = (grid, at, letter) =>
  neighborsOf(grid, at).every((to) => grid.cells[to] !== letter);
const hasNoClash = (grid) => grid.cells.every((cell, at) => cell < A || fits(grid, at, cell));

export function canFill(plan, colors = 4) {
  const grid = { ...plan, cells: plan.cells.slice() };
  const search = () => {
    const at = grid.cells.indexOf(DOT);
    if (at < 0) return true;
    for (let letter = A; letter < A + colors; letter++) {
      grid.cells[at] = letter;
      if (fits(grid, at, letter) && search()) return true;
    }
    grid.cells[at] = DOT;
    return false;
  };
  return hasNoClash(grid) && search();
}

export function isFilling(plan, grid, colors = 4) {
  const isRight = (cell, at) =>
    plan.cells[at] === DOT ? cell >= A && cell < A + colors : cell === plan.cells[at];
  return grid.cells.every(isRight) && hasNoClash(grid);
}

/** Holes, and fixed letters taken from a striped coloring, so that it can be filled. */
export function roomyPlan(side, colors, share, seed = 1) {
  const random = seededRandom(seed);
  const cells = Uint8Array.from({ length: side * side }, (_, at) => {
    if (random(100) >= share) return DOT;
    return random(2) ? HOLE : A + ((Math.floor(at / side) + (at % side)) % colors);
  });
  return { rows: side, cols: side, cells };
}

export const spreadOf = ({ cells }, colors) => {
  const uses = Array(colors).fill(0);
  for (const cell of cells) if (cell >= A) uses[cell - A]++;
  return Math.max(...uses) - Math.min(...uses);
};

/** The plan with a hole in place of every cell that is not listed. */
export const keeping = (plan, kept) => ({
  ...plan,
  cells: plan.cells.map((cell, at) => (kept.includes(at) ? cell : HOLE)),
});

/** A share of the cells of a three-coloring that was made row by row, so it can be filled. */
export function plantedPlan(side, { fixed, holes = 0, seed }) {
  const random = seededRandom(seed);
  const grid = { rows: side, cols: side, cells: new Uint8Array(side * side) };
  grid.cells.forEach((_, at) => {
    const letters = [A, A + 1, A + 2].filter((letter) => fits(grid, at, letter));
    grid.cells[at] = random(100) < holes ? HOLE : letters[random(letters.length)];
  });
  const keep = (cell) => (cell === HOLE || random(100) < fixed ? cell : DOT);
  return { ...grid, cells: grid.cells.map(keep) };
}

/** The letters spiral around the hole, so no heights fit, and the last row is hard to search for. */
export const hardPlan = () =>
  createGrid(
    ["ABC", "B#A", "ACB", ...Array(26).fill(""), "ABC".repeat(10)].map((row) =>
      row.padEnd(30, "."),
    ),
  );
