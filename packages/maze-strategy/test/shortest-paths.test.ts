// What the maze's fourth hint, and the page of its method, say about marks along shortest paths.
import { expect, it } from "vitest";
import { generateMaze, parseMaze, verifyAllStarts } from "../src";

const [EMPTY, STONE, WALL] = Buffer.from(".S#");
const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

const ordersOf = (sides) =>
  sides === ""
    ? [""]
    : [...sides].flatMap((side) => ordersOf(sides.replace(side, "")).map((rest) => side + rest));

/** For each cell, the marks that point along a shortest path, in the order that a queue finds them. */
function findChoices({ rows, cols, cells, goal }, order) {
  const choices = Array.from(cells, () => []);
  const distances = new Map([[goal.row * cols + goal.col, 0]]);
  for (const [cell, distance] of distances) {
    for (const side of order) {
      const [down, right] = STEPS[side];
      const [row, col] = [Math.floor(cell / cols) + down, (cell % cols) + right];
      const next = row * cols + col;
      if (row < 0 || row === rows || col < 0 || col === cols || cells[next] === WALL) continue;
      if (!distances.has(next)) distances.set(next, distance + 1);
      if (distances.get(next) > distance) choices[next].push(down ? STONE : EMPTY);
    }
  }
  return choices;
}

it("can lose the walker in a 3 x 3 maze whose marks all lie along shortest paths", () => {
  const maze = parseMaze("S.S\n.SS\n#.G");
  const choices = findChoices(maze, "UDLR");
  expect(maze.cells.filter((mark, cell) => choices[cell].includes(mark))).toHaveLength(7);
  expect(verifyAllStarts(maze).ok).toBe(false);
});

it("loses no walker with a plain queue's first choices, in mazes where its last ones do", () => {
  const lost = { first: 0, last: 0 };
  for (const [seed, order] of ordersOf("UDLR").entries()) {
    const maze = generateMaze({ rows: 60, cols: 60, family: "rubble", seed });
    const choices = findChoices(maze, order);
    const countLost = (at) => {
      const cells = maze.cells.map((letter, cell) => choices[cell].at(at) ?? letter);
      return verifyAllStarts({ ...maze, cells }).failures;
    };
    lost.first += countLost(0);
    lost.last += countLost(-1);
  }
  expect(lost.first).toBe(0);
  expect(lost.last).toBeGreaterThan(0);
});
