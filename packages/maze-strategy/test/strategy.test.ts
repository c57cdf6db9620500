import { readFileSync } from "node:fs";
import { withCell } from "@grid/grid-io";
import { describe, expect, it } from "vitest";
import { faultOf, seededRandom, unaligned } from "../../../test/support/text";
import {
  createMaze,
  createReferee,
  createWalker,
  drawMaze,
  formatMaze,
  generateMaze,
  parseMaze,
  placeStones,
  runWalker,
  verifyAllStarts,
} from "../src";

const [EMPTY, STONE, WALL] = Buffer.from(".S#");

/** One refereed walk from each cell: the naive counterpart of `verifyAllStarts`. */
function walkFromEveryCell(maze) {
  return Int32Array.from(maze.cells, (cell, index) => {
    if (cell === WALL) return -1;
    const walk = runWalker(maze, { row: Math.floor(index / maze.cols), col: index % maze.cols });
    return walk.status === "reached" ? walk.moves : -1;
  });
}

function randomMaze(random, most) {
  const [rows, cols, density] = [1 + random(most), 1 + random(most), random(45)];
  const goal = { row: random(rows), col: random(cols) };
  return createMaze({ rows, cols, goal, isWall: () => random(100) < density, unreachable: "wall" });
}

function isConnected(open, size) {
  const cells = [...Array(size * size).keys()].filter((cell) => (open >> cell) & 1);
  const reached = new Set([cells[0]]);
  for (const cell of reached) {
    for (const other of cells) {
      const distance =
        Math.abs((cell % size) - (other % size)) +
        Math.abs(Math.floor(cell / size) - Math.floor(other / size));
      if (distance === 1) reached.add(other);
    }
  }
  return reached.size === cells.length;
}

describe("placeStones", () => {
  it.each([
    [2, 28, 44],
    [3, 1081, 4928],
    [4, 109_248, 978_360],
  ])("leads every start of every %i-wide maze to the goal", (size, mazeCount, startCount) => {
    const counts = { mazes: 0, reached: 0, collapsed: 0 };
    for (let open = 1; open < 2 ** (size * size); open++) {
      if (!isConnected(open, size)) continue;
      const isWall = (row, col) => !((open >> (row * size + col)) & 1);
      for (let goal = 0; goal < size * size; goal++) {
        if (!((open >> goal) & 1)) continue;
        const maze = createMaze({
          rows: size,
          cols: size,
          goal: { row: Math.floor(goal / size), col: goal % size },
          isWall,
        });
        const { moves, failures } = verifyAllStarts(placeStones(maze), { createWalker });
        counts.mazes++;
        counts.collapsed += failures;
        for (const count of moves) if (count > 0) counts.reached++;
      }
    }
    expect(counts).toEqual({ mazes: mazeCount, reached: startCount, collapsed: 0 });
  });

  it("leads every start of larger mazes and rectangles to the goal", () => {
    const random = seededRandom(1);
    const mazes = Array.from({ length: 200 }, (_, run) => randomMaze(random, run < 190 ? 20 : 100));
    mazes.push(generateMaze({ rows: 100, cols: 100, seed: 1 }));
    for (const maze of mazes) {
      const text = formatMaze(maze);
      const marked = placeStones(unaligned(maze));
      expect(verifyAllStarts(marked, { createWalker }).failures, text).toBe(0);
      expect(formatMaze(marked).replaceAll("S", ".")).toBe(text);
    }
  });

  it("replaces old stones, and leaves its input alone", () => {
    const maze = parseMaze("GSS\nS#.");
    expect(formatMaze(placeStones(maze))).toBe("G..\nS#S\n");
    expect(formatMaze(maze)).toBe("GSS\nS#.\n");
  });

  it("follows a G that was moved, as every function does", () => {
    const [old, goal, start] = [0, 2, 1].map((col) => ({ row: 0, col }));
    const moved = withCell(withCell(parseMaze("G..\n.#."), old, "."), goal, "G");
    const uses = [
      placeStones,
      formatMaze,
      verifyAllStarts,
      (maze) => drawMaze(maze, { start, heatMap: true }).toSvg(),
      (maze) => createReferee(maze, goal).status,
      (maze) => createReferee(maze, old).status,
    ];
    for (const use of uses) expect(use(moved)).toEqual(use(parseMaze("..G\n.#.")));
  });

  it.each([
    ["no G", "..", { row: 0, col: 1 }, "no-goal"],
    ["a goal off the maze", "G.", { row: 1, col: 0 }, "off-grid"],
    ["two goals", "GG", { row: 0, col: 0 }, "multiple-goals"],
    ["an unknown letter", "Gx", { row: 0, col: 0 }, "unknown-letter"],
    ["a cell with no path", "G#.", { row: 0, col: 0 }, "unreachable-cell"],
  ])("rejects a hand-built maze with %s", (_, row, goal, code) => {
    expect(
      faultOf(() => placeStones({ rows: 1, cols: row.length, cells: Buffer.from(row), goal })),
    ).toBe(code);
  });
});

describe("verifyAllStarts", () => {
  it("equals a walk from every start, on good and spoiled stones", () => {
    const random = seededRandom(2);
    let spoiled = 0;
    for (let run = 0; run < 3000; run++) {
      const maze = placeStones(randomMaze(random, 8));
      const share = [0, 5, 50][run % 3];
      maze.cells.forEach((cell, index) => {
        if ((cell === EMPTY || cell === STONE) && random(100) < share)
          maze.cells[index] = EMPTY + STONE - cell;
      });
      const moves = walkFromEveryCell(maze);
      const failures = moves.filter(
        (count, index) => count < 0 && maze.cells[index] !== WALL,
      ).length;
      expect(verifyAllStarts(maze), formatMaze(maze)).toEqual({
        ok: failures === 0,
        failures,
        moves,
      });
      expect(verifyAllStarts(maze, { createWalker }).moves).toEqual(moves);
      if (failures > 0) spoiled++;
    }
    expect(spoiled).toBeGreaterThan(1000);
  });

  it("simulates the caller's walker, not ours", () => {
    const { moves } = verifyAllStarts(parseMaze(".G."), {
      createWalker: () => ({ next: () => "R" }),
    });
    expect([...moves]).toEqual([1, 0, -1]);
  });
});

describe("stored marked mazes", () => {
  // These files stand for what users have saved. Never regenerate them.
  const stored = JSON.parse(
    readFileSync(new URL("fixtures/marked-mazes.json", import.meta.url), "utf8"),
  );

  it.each(stored)(
    "still guide the walker along the same route: $name",
    ({ rows, start, attempts }) => {
      const maze = parseMaze(rows.join("\n"));
      expect(verifyAllStarts(maze, { createWalker }).ok).toBe(true);
      expect(runWalker(maze, start)).toMatchObject({ status: "reached", attempts });
    },
  );
});
