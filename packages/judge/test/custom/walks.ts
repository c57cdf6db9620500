// What the problems' solutions are made of. References and twins use different halves.
import { range } from "./enumerate";

export const SIDES = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
export const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
];

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
export const orNone = (distance) => (distance < Infinity ? distance : -1);
export const lastOf = (grid) => grid.at(-1).at(-1);
export const transpose = (grid) => grid[0].map((_, col) => grid.map((row) => row[col]));
export const filled = (grid, value) => grid.map((row) => row.map(() => value));

export const cellsWith = (grid, ...values) =>
  grid.flatMap((row, r) =>
    range(row.length).flatMap((c) => (values.includes(row[c]) ? [[r, c]] : [])),
  );

/** For references: lowers each cell to what `step` makes of a neighbor's value, until none changes. */
export function relax(values, step) {
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (let r = 0; r < values.length; r++) {
      for (let c = 0; c < values[0].length; c++) {
        const least = Math.min(
          values[r - 1]?.[c] ?? Infinity,
          values[r + 1]?.[c] ?? Infinity,
          values[r][c - 1] ?? Infinity,
          values[r][c + 1] ?? Infinity,
        );
        const next = step(least, r, c);
        if (next < values[r][c]) [values[r][c], hasChanged] = [next, true];
      }
    }
  }
  return values;
}

export function relaxedDistances(grid, sources, wall = "#") {
  const distances = filled(grid, Infinity);
  for (const [r, c] of sources) distances[r][c] = 0;
  return relax(distances, (least, r, c) => (grid[r][c] === wall ? Infinity : least + 1));
}

export function relaxedRoomSizes(grid, wall = "#") {
  const labels = grid.map((row, r) =>
    row.map((cell, c) => (cell === wall ? Infinity : r * row.length + c)),
  );
  relax(labels, (least, r, c) => (grid[r][c] === wall ? Infinity : least));
  const sizes = new Map();
  for (const label of labels.flat())
    if (label < Infinity) sizes.set(label, 1 + (sizes.get(label) ?? 0));
  return [...sizes.values()];
}

/** For twins: a breadth-first search, which writes into `steps` and gives the cells that it reached. */
export function search(grid, sources, options = {}) {
  const { wall = "#", moves = SIDES, steps = filled(grid, Infinity), take = "shift" } = options;
  const [waiting, reached] = [[...sources], []];
  for (const [r, c] of sources) steps[r][c] = 0;
  while (waiting.length > 0) {
    const [r, c] = waiting[take]();
    reached.push([r, c]);
    for (const [dr, dc] of moves) {
      if ((grid[r + dr]?.[c + dc] ?? wall) === wall || steps[r + dr][c + dc] < Infinity) continue;
      steps[r + dr][c + dc] = steps[r][c] + 1;
      waiting.push([r + dr, c + dc]);
    }
  }
  return { steps, reached };
}

export function searchedRoomSizes(grid, floor, options = {}) {
  const { steps = filled(grid, Infinity) } = options;
  return cellsWith(grid, floor).flatMap(([r, c]) =>
    steps[r][c] < Infinity ? [] : search(grid, [[r, c]], { ...options, steps }).reached.length,
  );
}
