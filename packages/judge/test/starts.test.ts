import {
  generateMaze,
  parseMaze,
  placeStones,
  runWalker,
  verifyAllStarts,
} from "@grid/maze-strategy";
import { expect, it } from "vitest";
import { seededRandom } from "../../../test/support/text";
import { chooseStarts } from "../src/problems/maze/starts";

/** An axis walker, for either meaning of a stone and either first direction on each axis. */
function walkerFor(stoneIsVertical, vertical, horizontal) {
  let last;
  let isBack = false;
  return {
    next(seen) {
      if (seen.stone !== last?.stone) isBack = false;
      else if (seen.row === last.row && seen.col === last.col) isBack = !isBack;
      last = seen;
      return (seen.stone === stoneIsVertical ? vertical : horizontal)[Number(isBack)];
    },
  };
}

it("picks a failing start whenever there is one, however an axis walker reads the stones", () => {
  const random = seededRandom(1);
  let failing = 0;
  for (let seed = 0; seed < 600; seed++) {
    const maze = placeStones(generateMaze({ rows: 12, cols: 12, seed }));
    const reading = [random(2) === 0, ["UD", "DU"][random(2)], ["LR", "RL"][random(2)]];
    const spoiled = random(maze.cells.length);
    // Spoil one cell, and swap the rest if this walker takes a stone for horizontal.
    const cells = maze.cells.map((cell, index) =>
      (index === spoiled) === reading[0] ? ({ 46: 83, 83: 46 }[cell] ?? cell) : cell,
    );
    const marked = { ...maze, cells };
    const { failures } = verifyAllStarts(marked, { createWalker: () => walkerFor(...reading) });
    if (failures === 0 || failures > 20) continue;
    failing++;
    const outcomes = chooseStarts(marked, { seed }).map(
      (start) => runWalker(marked, start, { walker: walkerFor(...reading) }).status,
    );
    expect(outcomes).toContain("collapsed");
  }
  expect(failing).toBeGreaterThan(100);
});

it("picks every start of a small maze, and the farthest of a large one first", () => {
  expect(
    chooseStarts(placeStones(parseMaze("G....\n".padEnd(30, ".....\n"))), { seed: 1 }),
  ).toHaveLength(24);
  const starts = chooseStarts(parseMaze("G".padEnd(100, ".")), { seed: 1 });
  expect([starts.length, starts[0]]).toEqual([4, { row: 0, col: 99 }]);
});

it("adds the open corners of a full-size maze to the usual starts", () => {
  const marked = placeStones(generateMaze({ rows: 100, cols: 100, seed: 1, family: "open" }));
  const corners = [0, 99].flatMap((row) => [0, 99].map((col) => ({ row, col })));
  const starts = chooseStarts(marked, { seed: 1 });
  expect(starts).toEqual(expect.arrayContaining(corners));
  expect(starts.length).toBeGreaterThanOrEqual(4 + 3);
});
