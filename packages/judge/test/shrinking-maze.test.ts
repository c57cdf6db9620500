import { createMaze } from "@grid/maze-strategy";
import { expect, test } from "vitest";
import { WALL } from "@grid/maze-strategy/internal";
import { shrinkMaze } from "../src/problems/maze/shrink";

test("a fault that depends on its place keeps that place, with the far cells walled off", async () => {
  const size = 12;
  const [goal, start] = [
    { row: 4, col: 5 },
    { row: 5, col: 7 },
  ];
  const shrinker = {
    input: createMaze({ rows: size, cols: size, goal, isWall: () => false }),
    failure: { start, position: start },
    async offer(candidate) {
      const stillFails = candidate?.rows === size;
      if (stillFails) shrinker.input = candidate;
      return stillFails;
    },
    async reduce() {},
  };

  await shrinkMaze(shrinker);

  const open = [...shrinker.input.cells].flatMap((cell, index) =>
    cell === WALL ? [] : [`${Math.floor(index / size)},${index % size}`],
  );
  expect(open).toEqual(["4,5", "4,6", "4,7", "5,5", "5,6", "5,7"]);
});
