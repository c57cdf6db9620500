import { describe, expect, it } from "vitest";
import { faultOf, seededRandom } from "../../../test/support/text";
import {
  createBoard,
  generateMatch,
  parseMatch,
  play,
  playMatch,
  scoreAllStarts,
  trace,
} from "../src";
import { scoreByForest } from "../src/all-starts/by-forest";
import { scoreByIntersecting } from "../src/all-starts/by-intersecting";
import { scoreBySegments } from "../src/all-starts/by-segments";
import { scoreByStepping } from "../src/all-starts/by-stepping";
import { plantForest } from "../src/all-starts/forest";

function naiveGame(rows, { row, col }) {
  const size = rows.length;
  const path = [{ row, col }];
  const seen = new Set([`${row} ${col}`]);
  for (;;) {
    const { count, direction } = rows[row][col];
    for (let step = 0; step < count; step++) {
      row = (row + size + ({ U: -1, D: 1 }[direction] ?? 0)) % size;
      col = (col + size + ({ L: -1, R: 1 }[direction] ?? 0)) % size;
      if (seen.has(`${row} ${col}`)) return { path, collision: { row, col } };
      seen.add(`${row} ${col}`);
      path.push({ row, col });
    }
  }
}

const square = (size, make) =>
  Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, col) => make(row, col)),
  );

function randomRows(random, most) {
  const size = 1 + random(most);
  const directions = ["UDLR", "DR", "UL", "DRRRRRL", "UUUUL"][random(5)];
  const longest = Math.min(size, [1, 3, size][random(3)]);
  return square(size, () => ({
    count: 1 + random(longest),
    direction: directions[random(directions.length)],
  }));
}

describe("play", () => {
  it("agrees with a naive simulation", () => {
    const random = seededRandom(1);
    for (let run = 0; run < 3000; run++) {
      const rows = randomRows(random, 24);
      const start = { row: random(rows.length), col: random(rows.length) };
      const { path, collision } = naiveGame(rows, start);
      const board = createBoard(rows);
      expect(play(board, start)).toEqual({ score: path.length, end: path.at(-1), collision });
      expect([...trace(board, start)]).toEqual(path);
    }
  });

  it.each([..."UDLR"])("wraps going %s, and ends a full lap of 12 at its start", (direction) => {
    const start = { row: 5, col: 5 };
    expect(play(createBoard(square(12, () => ({ count: 12, direction }))), start)).toMatchObject({
      score: 12,
      collision: start,
    });
  });

  it.each([
    ["1 1\n2 1", { winner: "player", goorm: 2, player: 3 }],
    ["2 1\n1 1", { winner: "goorm", goorm: 3, player: 2 }],
    ["1 1\n1 2", { winner: "tie", goorm: 2, player: 2 }],
  ])("decides a match from %j", (starts, result) => {
    expect(playMatch(parseMatch(`2\n${starts}\n1R 1L\n1U 1D`))).toEqual(result);
  });

  const board = createBoard(square(2, () => ({ count: 1, direction: "R" })));
  const corner = { row: 0, col: 0 };
  it.each([
    [() => play(board, { row: 2, col: 0 }), "off-grid"],
    [() => trace(board, { row: 0, col: -1 }), "off-grid"],
    [() => play({ ...board, counts: Uint16Array.of(1, 1, 1, 0) }, corner), "bad-count"],
    [() => scoreAllStarts({ ...board, directions: Buffer.from("RRRX") }), "unknown-letter"],
    [() => createBoard([[{ count: 65_537, direction: "U" }]]), "bad-count"],
    [() => createBoard([[{ count: 1, direction: "up" }]]), "invalid-argument"],
    [() => createBoard([[], []]), "short-row"],
    [() => createBoard([]), "invalid-argument"],
  ])("rejects bad hand-built value %#", (action, code) => {
    expect(faultOf(action)).toBe(code);
  });
});

describe("scoreAllStarts", () => {
  it("equals one naive game a start, by every method", () => {
    const random = seededRandom(2);
    for (let run = 0; run < 2500; run++) {
      const rows = randomRows(random, run % 50 ? 9 : 30);
      const expected = square(
        rows.length,
        (row, col) => naiveGame(rows, { row, col }).path.length,
      ).join();
      const board = createBoard(rows);
      const results = [
        scoreAllStarts(board),
        scoreByStepping(board, Infinity),
        scoreBySegments(board, Infinity),
        ...[plantForest(board), plantForest(board, random(12))].flatMap((forest) => [
          scoreByForest(board, forest),
          scoreByIntersecting(board, forest, Infinity),
        ]),
      ];
      expect(results.map(String)).toEqual(results.map(() => expected));
    }
  });

  it("scores N² everywhere on the diagonal tour", () => {
    const board = createBoard(
      square(200, (row, col) => ({ count: 1, direction: row + col === 199 ? "D" : "R" })),
    );
    expect(new Set(scoreAllStarts(board))).toEqual(new Set([40_000]));
  });

  it("makes the direct methods give up on long games", () => {
    const { board } = generateMatch({ size: 30, seed: 1, family: "tour" });
    expect([
      scoreByStepping(board, 5000),
      scoreBySegments(board, 5000),
      scoreByIntersecting(board, plantForest(board), 5000),
    ]).toEqual([undefined, undefined, undefined]);
  });

  it("plays from few roots, at whatever depth many leaves hang", () => {
    // The top half falls onto a path that winds through the bottom half, and stops.
    const rows = square(20, (row, col) => {
      if (row < 10) return { count: 10 - row, direction: "D" };
      if (row === 19 && col === 0) return { count: 20, direction: "R" };
      return { count: 1, direction: col === (row % 2 ? 0 : 19) ? "D" : "RL"[row % 2] };
    });
    const board = createBoard(rows);
    const total = board.counts.reduce((sum, count) => sum + count);
    for (let tallest = 100; tallest < 220; tallest++) {
      const roots = plantForest(board, tallest).levels.filter((level) => level === 0);
      expect(roots.length).toBeLessThanOrEqual(1 + total / tallest);
    }
  });
});
