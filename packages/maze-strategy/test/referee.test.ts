import { describe, expect, it } from "vitest";
import { faultOf } from "../../../test/support/text";
import {
  createReferee,
  createWalker,
  parseMaze,
  runWalker,
  traceWalk,
  verifyAllStarts,
} from "../src";

function after(attempts) {
  const referee = createReferee(parseMaze("...#\n.S.G"), { row: 0, col: 1 });
  for (const direction of attempts) referee.step(direction);
  return referee;
}

describe("the referee", () => {
  it("lets a cell be left with its second attempt", () => {
    expect(after("UDRR")).toMatchObject({ status: "reached", moves: 4 });
  });

  it("rejects a blocked second attempt", () => {
    expect(after("U").status).toBe("walking");
    expect(after("UU")).toMatchObject({ status: "collapsed", position: { row: 0, col: 1 } });
    expect(after("RRR")).toMatchObject({ status: "collapsed", position: { row: 0, col: 2 } });
  });

  it("rejects a step onto a spent cell", () => {
    expect(after("LRL").status).toBe("walking");
    expect(after("LRLR")).toMatchObject({ status: "collapsed", position: { row: 0, col: 1 } });
  });

  it("rejects a third attempt, and any attempt from the goal", () => {
    for (const attempts of ["UUD", "LRLRD", "DRRL"])
      expect(faultOf(() => after(attempts))).toBe("walk-over");
  });

  it("charges the cell that an attempt is made from", () => {
    const referee = after("UD");
    expect([0, 1].map((row) => referee.durability({ row, col: 1 }))).toEqual([0, 2]);
  });

  it("rejects bad starts and directions", () => {
    const maze = parseMaze("G#");
    expect(faultOf(() => createReferee(maze, { row: 0, col: 1 }))).toBe("on-wall");
    expect(faultOf(() => createReferee(maze, { row: -1, col: 0 }))).toBe("off-grid");
    expect(faultOf(() => after("u"))).toBe("invalid-argument");
  });
});

describe("runWalker", () => {
  it("gives the walker its observations and nothing else", () => {
    const calls = [];
    const walker = { next: (...args) => (calls.push(args), "L") };
    runWalker(parseMaze("GS."), { row: 0, col: 2 }, { walker });
    expect(calls).toStrictEqual([
      [{ row: 0, col: 2, stone: false }],
      [{ row: 0, col: 1, stone: true }],
    ]);
  });

  it("takes no moves from the goal", () => {
    expect(runWalker(parseMaze("G."), { row: 0, col: 0 })).toMatchObject({
      status: "reached",
      moves: 0,
    });
  });
});

describe("the walker", () => {
  it.each([
    ["turns at the edge without trying it", "...G", 2, "LLRRR"],
    ["turns after a blocked attempt", "#..G", 2, "LLRR"],
  ])("%s", (_, row, col, attempts) => {
    expect(runWalker(parseMaze(row), { row: 0, col }).attempts).toBe(attempts);
  });

  it("rejects a malformed observation", () => {
    expect(faultOf(() => createWalker().next({ row: 0, col: 0, stone: "1" }))).toBe(
      "invalid-argument",
    );
  });
});

it("never gives the built-in walker's result for one that came under the wrong option", () => {
  const [maze, start] = [parseMaze("G."), { row: 0, col: 1 }];
  const walker = { next: () => "U" };
  const both = { walker, createWalker: () => walker };
  expect(faultOf(() => verifyAllStarts(maze, { walker }))).toBe("invalid-argument");
  for (const walk of [runWalker, traceWalk])
    expect(faultOf(() => walk(maze, start, { createWalker }))).toBe("invalid-argument");
  expect(verifyAllStarts(maze, both).failures).toBe(1);
  expect(runWalker(maze, start, both).status).toBe("collapsed");
});

it("traces a walk: the start, then the cell after each attempt", () => {
  const maze = parseMaze("#..G");
  const start = { row: 0, col: 2 };
  const columns = (options) => [...traceWalk(maze, start, options)].map(({ col }) => col);
  expect(runWalker(maze, start).attempts).toBe("LLRR");
  expect(columns()).toEqual([2, 1, 1, 2, 3]);
  expect(columns({ walker: { next: () => "U" } })).toEqual([2, 2, 2]);
  expect(() => traceWalk(maze, { row: 0, col: 0 })).toThrow(
    "start is at { row: 0, col: 0 }, on a wall",
  );
});
