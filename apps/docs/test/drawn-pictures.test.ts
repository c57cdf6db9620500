// The pictures in the READMEs and the manual are the product's own. After a deliberate change,
// redraw them with `npm test -- drawn-pictures --update`, and look at them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { drawColoring, parseColoring } from "@grid/four-coloring";
import { drawMatch, parseMatch } from "@grid/gamejam-sim";
import { judge } from "@grid/judge";
import { drawMaze, parseMaze, placeStones } from "@grid/maze-strategy";
import { findWorstStart } from "@grid/maze-strategy/internal";
import { sceneOf, toSvg } from "@grid/picture";
import { expect, it } from "vitest";
import { ROOT } from "../../../test/support/packages";

const read = (name) => readFileSync(join(ROOT, "examples", name), "utf8");

/** The mistake is to stop a piece only where it lands, and not on its way. */
function stopTooLate({ readLine, write }) {
  const size = Number(readLine());
  const starts = [readLine(), readLine()].map((line) => line.split(" ").map((at) => at - 1));
  const board = Array.from({ length: size }, () => readLine().split(" "));
  const [goorm, player] = starts.map(([row, col]) => {
    const [landed, visited] = [new Set(), new Set([row * size + col])];
    while (!landed.has(row * size + col)) {
      landed.add(row * size + col);
      const [down, across] = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] }[
        board[row][col].at(-1)
      ];
      for (let left = parseInt(board[row][col]); left > 0; left--) {
        [row, col] = [(row + down + size) % size, (col + across + size) % size];
        visited.add(row * size + col);
      }
    }
    return visited.size;
  });
  write(goorm > player ? `goorm ${goorm}\n` : `player ${player}\n`);
}

let judged;
async function drawFailure() {
  const { failure } = await (judged ??= judge("gamejam", stopTooLate, { shrinkTime: 600 }));
  expect(failure.shrunk).toBe(true);
  return failure.picture;
}

const PICTURES = {
  failure: async () => (await drawFailure()).toSvg(),
  // For a phone, with both boards still side by side.
  "failure-narrow": async () => toSvg(sceneOf(await drawFailure()), { row: 296, grid: 102 }),
  // It has no stones, so that it gives nothing away.
  maze() {
    const walk = { start: { row: 4, col: 0 }, attempts: "RRRRUUUU" };
    return drawMaze(parseMaze(read("maze.in")), walk).panels[0].toSvg();
  },
  "maze-method"() {
    const maze = placeStones(parseMaze(read("maze.in")));
    return drawMaze(maze, { start: findWorstStart(maze), heatMap: true }).toSvg();
  },
  gamejam: () => drawMatch(parseMatch(read("gamejam.in"))).panels[0].toSvg(),
  coloring() {
    const [before, after] = [
      "AABCD\nBBBAD\nCDAAC\nABDCC\nDDABB",
      "CDABC\nACDCB\nBABDA\nDCABD\nCBDAC",
    ].map((text) => parseColoring(text));
    const { panels, caption } = drawColoring(before, { after });
    expect(caption[0]).toMatch(/^Every cell changed/);
    return panels[1].toSvg();
  },
};

it.each(Object.entries(PICTURES))("%s.svg is as the product draws it", async (name, draw) => {
  await expect(await draw()).toMatchFileSnapshot(`../pictures/${name}.svg`);
});
