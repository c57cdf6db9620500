// Mistakes behind a pattern that chance never makes, which a small change to a sample shows.
import { range, upTo } from "../enumerate";
import { must } from "../strict-text";
import { cellsWith, SIDES, sum, transpose } from "../walks";
import { LETTERS, readChars } from "./layouts";

const MARKER = ["#####", "#...#", "#.#.#", "#..##", "####."];

const isFull = (group) => new Set(group).size === 9;
const boxOf = (grid, box) =>
  range(9).map((at) => grid[box - (box % 3) + Math.floor(at / 3)][3 * (box % 3) + (at % 3)]);

export const SAMPLED = [
  {
    name: "a word in a grid of letters, never read upward",
    shape: "n m; n x m chars a..z",
    read: readChars(LETTERS),
    samples: ["5 6\nstoneq\ntxbcik\nowrmau\nnhdpef\nelgyvj\n"],
    // The word in one column.
    fewest: 5,
    reference: (grid) =>
      sum(
        [...grid, ...transpose(grid)].map(
          (line) => line.join("").match(/(?=stone|enots)/g)?.length ?? 0,
        ),
      ),
    twin: (grid, slips) =>
      cellsWith(grid, "s").flatMap(([r, c]) =>
        SIDES.slice(slips ? 1 : 0).filter(([dr, dc]) =>
          [..."stone"].every((letter, at) => grid[r + at * dr]?.[c + at * dc] === letter),
        ),
      ).length,
  },
  {
    name: "a word in a text, missed at its very end",
    shape: "s; s chars a..z; len(s) <= 100",
    read: (text) => text.word(LETTERS, 100),
    samples: ["twopuzzles\n", "nothinghere\n"],
    // The word alone.
    fewest: 6,
    reference: (s) => s.split("puzzle").length - 1,
    twin: (s, slips) =>
      range(s.length - (slips ? 6 : 5)).filter((at) => s.slice(at, at + 6) === "puzzle").length,
  },
  {
    name: "a marker in a picture, missed at the right edge",
    shape: "n m; n x m chars .#; 5 <= n,m",
    read(text) {
      const grid = readChars(".#")(text);
      must(grid.length >= 5 && grid[0].length >= 5);
      return grid.map((row) => row.join(""));
    },
    samples: ["7 7\n.......\n.#####.\n.#...#.\n.#.#.#.\n.#..##.\n.####..\n.......\n"],
    // The marker alone.
    fewest: 25,
    reference: (rows) =>
      range(rows.length).flatMap((r) =>
        range(rows[0].length).filter((c) =>
          MARKER.every((line, down) => rows[r + down]?.startsWith(line, c)),
        ),
      ).length,
    twin: (rows, slips) =>
      range(rows.length - 4).flatMap((r) =>
        range(rows[0].length - (slips ? 5 : 4)).filter(
          (c) => `${rows.slice(r, r + 5).map((row) => row.slice(c, c + 5))}` === `${MARKER}`,
        ),
      ).length,
  },
  {
    name: "a finished sudoku, with its rows checked in place of its columns",
    shape: "9 x 9 ints 1..9",
    read: (text) => text.ints(9, 9, 1, 9),
    samples: [
      range(9)
        .map(
          (r) =>
            `${range(9)
              .map((c) => 1 + ((4 * (3 * r + Math.floor(r / 3) + c)) % 9))
              .join(" ")}\n`,
        )
        .join(""),
    ],
    reference: (grid) =>
      [...grid, ...transpose(grid), ...range(9).map((box) => boxOf(grid, box))].every(isFull),
    twin(grid, slips) {
      const seen = new Set();
      for (const [r, c] of cellsWith(grid, ...upTo(9))) {
        seen.add(`row ${r} ${grid[r][c]}`);
        seen.add(`column ${slips ? r : c} ${grid[r][c]}`);
        seen.add(`box ${r - (r % 3)} ${c - (c % 3)} ${grid[r][c]}`);
      }
      return seen.size === 3 * 81;
    },
  },
];
