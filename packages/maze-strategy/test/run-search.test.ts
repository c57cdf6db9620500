import { expect, it } from "vitest";
import { faultOf, positionOfFault, seededRandom, unaligned } from "../../../test/support/text";
import { placeStones } from "../src";
import { assertReachable, wallOffUnreachable } from "../src/run-search";

/** One queue, one cell at a time. What it never reaches stays `?`. */
function naiveStones({ rows, cols, cells, goal }) {
  const marks = [...String.fromCharCode(...cells).replace(/[.S]/g, "?")];
  const queue = [".", "S"].map((mark) => ({ ...goal, mark }));
  for (const origin of queue) {
    const { mark } = origin;
    for (const sign of [-1, 1]) {
      for (let { row, col } = origin; ;) {
        if (mark === "S") row += sign;
        else col += sign;
        if (row < 0 || row >= rows || col < 0 || col >= cols) break;
        if (marks[row * cols + col] !== "?") break;
        marks[row * cols + col] = mark;
        queue.push({ row, col, mark: mark === "S" ? "." : "S" });
      }
    }
  }
  return marks.join("");
}

it("equals the naive search at every width up to 100", () => {
  const random = seededRandom(1);
  for (let run = 0; run < 1000; run++) {
    const [rows, cols, walls] = [1 + random(8), 1 + (run % 100), [0, 3, 20, 35][random(4)]];
    const goal = { row: random(rows), col: random(cols) };
    const letters = Array.from({ length: rows * cols }, () =>
      random(100) < walls ? "#" : ".S"[random(2)],
    );
    letters[goal.row * cols + goal.col] = "G";
    const maze = unaligned({ rows, cols, goal, cells: Buffer.from(letters.join("")) });
    const expected = naiveStones(maze);
    const first = positionOfFault(() => assertReachable(maze));
    expect(first ? first.row * maze.cols + first.col : -1).toBe(expected.indexOf("?"));
    expect(wallOffUnreachable(maze)).toBe(expected.split("?").length - 1);
    expect(String.fromCharCode(...placeStones(maze).cells)).toBe(expected.replaceAll("?", "#"));
  }
});

it("rejects every other byte in every place", () => {
  for (let byte = 0; byte < 256; byte++) {
    if (".#SG".includes(String.fromCharCode(byte))) continue;
    for (let at = 1; at < 11; at++) {
      const maze = {
        rows: 1,
        cols: 11,
        goal: { row: 0, col: 0 },
        cells: Buffer.from("G.S#.S#.S#."),
      };
      maze.cells[at] = byte;
      expect(faultOf(() => placeStones(maze))).toBe("unknown-letter");
    }
  }
});
