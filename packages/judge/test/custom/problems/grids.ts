// Counting and comparing in grids.
import { gridsOf, range, rectangles, sidesOf, upTo } from "../enumerate";
import { count, must } from "../strict-text";
import { cellsWith, CORNERS, filled, SIDES, sum, transpose } from "../walks";
import { FLOOR_PLAN, readInts } from "./layouts";

/** Each grid under its sides and each k up to its cells. */
const withWindows = (values) =>
  function* (cells) {
    for (const [h, w] of sidesOf(cells))
      for (const k of upTo(cells))
        for (const grid of gridsOf(h, w, values)) yield `${h} ${w} ${k}\n${grid}`;
  };

export const GRIDS = [
  {
    name: "touching walls, with a flat index that wraps",
    ...FLOOR_PLAN,
    fewest: 4,
    reference: (grid) =>
      sum([...grid, ...transpose(grid)].map((line) => line.join("").match(/#(?=#)/g)?.length ?? 0)),
    twin(grid, slips) {
      const [cells, m] = [grid.flat(), grid[0].length];
      const hasRight = (at) => m > 1 && (slips || (at + 1) % m > 0) && cells[at + 1] === "#";
      return sum(
        cells.map((cell, at) => (cell === "#" ? hasRight(at) + (cells[at + m] === "#") : 0)),
      );
    },
  },
  {
    name: "the largest square, without the diagonal",
    ...FLOOR_PLAN,
    fewest: 4,
    reference(grid) {
      const isOpen = (r, c, side) =>
        range(side).every((down) =>
          range(side).every((right) => grid[r + down]?.[c + right] === "."),
        );
      let best = 0;
      for (const [r, c] of cellsWith(grid, ".")) while (isOpen(r, c, best + 1)) best++;
      return best;
    },
    twin(grid, slips) {
      const sides = filled(grid, 0);
      const at = (r, c) => sides[r]?.[c] ?? 0;
      for (const [r, c] of cellsWith(grid, "."))
        sides[r][c] = 1 + Math.min(at(r - 1, c), at(r, c - 1), slips ? Infinity : at(r - 1, c - 1));
      return Math.max(...sides.flat());
    },
  },
  {
    name: "neighboring mines, with a typo in the moves",
    ...FLOOR_PLAN,
    fewest: 4,
    reference: (grid) =>
      grid
        .map((row, r) =>
          row
            .map((cell, c) =>
              cell === "#"
                ? cell
                : count(
                    grid
                      .slice(Math.max(0, r - 1), r + 2)
                      .map((near) => near.slice(Math.max(0, c - 1), c + 2)),
                    "#",
                  ),
            )
            .join(""),
        )
        .join("\n"),
    twin(grid, slips) {
      const moves = [...SIDES, ...CORNERS.slice(1), slips ? [-1, 1] : [-1, -1]];
      const shown = filled(grid, "#");
      for (const [r, c] of cellsWith(grid, "."))
        shown[r][c] = moves.filter(([dr, dc]) => grid[r + dr]?.[c + dc] === "#").length;
      return shown.map((row) => row.join("")).join("\n");
    },
  },
  {
    name: "the best run in a row, starting from 0",
    shape: "n m; n x m ints -5..5",
    read: readInts(-5, 5),
    all: rectangles(range(11).map((value) => value - 5)),
    fewest: 1,
    reference: (grid) =>
      Math.max(
        ...grid.flatMap((row) =>
          row.map((_, from) => {
            let total = 0;
            return Math.max(...row.slice(from).map((cell) => (total += cell)));
          }),
        ),
      ),
    twin(grid, slips) {
      let best = slips ? 0 : -Infinity;
      for (const row of grid) {
        let run = 0;
        for (const cell of row) best = Math.max(best, (run = Math.max(run, 0) + cell));
      }
      return best;
    },
  },
  {
    name: "a square that a quarter turn keeps, tested by mirrors",
    shape: "n; n x n chars a..b",
    read(text) {
      const [n] = text.numbers(1, 1, 30);
      return text.chars(n, n, "ab");
    },
    all: (cells) =>
      sidesOf(cells).flatMap(([n, m]) =>
        n === m ? [...gridsOf(n, n, "ab")].map((grid) => `${n}\n${grid}`) : [],
      ),
    fewest: 9,
    reference: (grid) => `${transpose(grid).map((row) => row.reverse())}` === `${grid}`,
    twin(grid, slips) {
      const last = grid.length - 1;
      return grid.every((row, r) =>
        row.every((cell, c) =>
          slips ? cell === row[last - c] && cell === grid[last - r][c] : cell === grid[c][last - r],
        ),
      );
    },
  },
  {
    name: "stars in boxes, with the corner taken off twice",
    shape: "n q; n x n chars .*; q lines a b c d; a <= c <= n; b <= d <= n",
    read(text) {
      const [n, q] = text.numbers(2, 1, 100);
      const [grid, boxes] = [text.chars(n, n, ".*"), text.ints(q, 4, 1, n)];
      must(boxes.every(([a, b, c, d]) => a <= c && b <= d));
      return { grid, boxes };
    },
    *all(cells) {
      for (const n of upTo(cells))
        for (const q of upTo(cells).filter((q) => n * n + 4 * q === cells))
          for (const grid of gridsOf(n, n, ".*"))
            for (const boxes of gridsOf(q, 4, upTo(n))) yield `${n} ${q}\n${grid}${boxes}`;
    },
    fewest: 8,
    reference: ({ grid, boxes }) =>
      boxes
        .map(([a, b, c, d]) =>
          count(
            grid.slice(a - 1, c).map((row) => row.slice(b - 1, d)),
            "*",
          ),
        )
        .join("\n"),
    twin({ grid, boxes }, slips) {
      const sums = range(grid.length + 1).map(() => Array(grid.length + 1).fill(0));
      for (const [r, c] of cellsWith(grid, ".", "*"))
        sums[r + 1][c + 1] = sums[r][c + 1] + sums[r + 1][c] - sums[r][c] + (grid[r][c] === "*");
      return boxes
        .map(
          ([a, b, c, d]) =>
            sums[c][d] - sums[a - 1][d] - sums[c][b - 1] + (slips ? 0 : sums[a - 1][b - 1]),
        )
        .join(" ");
    },
  },
  {
    name: "the same columns in two grids, compared as sets",
    shape: "h w; h x w chars .#; h x w chars .#",
    read(text) {
      const [h, w] = text.numbers(2, 1, 30);
      return [text.chars(h, w, ".#"), text.chars(h, w, ".#")];
    },
    all: (cells) =>
      (cells % 2 ? [] : sidesOf(cells / 2)).flatMap(([h, w]) =>
        [...gridsOf(2 * h, w, ".#")].map((grids) => `${h} ${w}\n${grids}`),
      ),
    fewest: 6,
    reference: ([a, b]) => `${transpose(a).sort()}` === `${transpose(b).sort()}`,
    twin(grids, slips) {
      const [a, b] = grids.map((grid) => grid[0].map((_, c) => grid.map((row) => row[c]).join("")));
      return [...a, ...b].every((column) =>
        slips ? a.includes(column) === b.includes(column) : count(a, column) === count(b, column),
      );
    },
  },
  {
    name: "the kth lowest height, with repeats dropped",
    shape: "n m; k; n x m ints 1..10^9; k <= n*m",
    read(text) {
      const [n, m] = text.numbers(2, 1, 30);
      const [k] = text.numbers(1, 1, n * m);
      return { k, heights: text.ints(n, m, 1, 1e9).flat() };
    },
    // Only the order of the heights matters.
    all: rectangles([1, 2, 3], (n, m) => upTo(n * m).map((k) => `${k}\n`)),
    fewest: 2,
    reference: ({ k, heights }) => Uint32Array.from(heights).sort()[k - 1],
    twin: ({ k, heights }, slips) =>
      [...(slips ? new Set(heights) : heights)].sort((a, b) => a - b)[k - 1] ?? 0,
  },
  {
    name: "a run of k marks, ruled out by the shorter side",
    shape: "h w k; h x w chars .o; k <= max(h, w)",
    read(text) {
      const [h, w, k] = text.numbers(3, 1, 30);
      must(k <= Math.max(h, w));
      return { k, grid: text.chars(h, w, ".o") };
    },
    all: withWindows(".o"),
    fewest: 2,
    reference: ({ k, grid }) =>
      [...grid, ...transpose(grid)].some((line) => line.join("").includes("o".repeat(k))),
    twin({ k, grid }, slips) {
      if (slips && (k > grid.length || k > grid[0].length)) return false;
      return cellsWith(grid, "o").some(([r, c]) =>
        SIDES.some(([dr, dc]) => range(k).every((at) => grid[r + at * dr]?.[c + at * dc] === "o")),
      );
    },
  },
  {
    name: "the richest k by k square, with the sides mixed up",
    shape: "h w k; h x w ints 0..9; h,w <= 15; 2 <= k <= min(h, w)",
    read(text) {
      const [h, w, k] = text.numbers(3, 2, 15);
      must(k <= Math.min(h, w));
      return { k, grid: text.ints(h, w, 0, 9) };
    },
    // With fewer than 6 cells there is one square, whatever they hold.
    all: withWindows([0, 1]),
    fewest: 6,
    reference({ k, grid }) {
      const slide = (line) => range(line.length - k + 1).map((at) => sum(line.slice(at, at + k)));
      return Math.max(...transpose(grid.map(slide)).flatMap(slide));
    },
    twin({ k, grid }, slips) {
      let best = 0;
      for (let r = 0; r + k <= grid.length; r++)
        for (let c = 0; c + k <= (slips ? grid : grid[0]).length; c++)
          best = Math.max(best, sum(grid.slice(r, r + k).flatMap((row) => row.slice(c, c + k))));
      return best;
    },
  },
  {
    name: "the same figure in two grids, checked one way only",
    shape: "n; s: n x n chars .#; t: n x n chars .#; s: count # >= 2; t: count # >= 1",
    read(text) {
      const [n] = text.numbers(1, 1, 30);
      const [s, t] = [text.chars(n, n, ".#"), text.chars(n, n, ".#")];
      must(count(s, "#") >= 2 && count(t, "#") >= 1);
      return [s, t];
    },
    all: (cells) =>
      upTo(cells)
        .filter((n) => 2 * n * n === cells)
        .flatMap((n) => [...gridsOf(2 * n, n, ".#")].map((grids) => `${n}\n${grids}`)),
    fewest: 8,
    reference(grids) {
      const [s, t] = grids.map((grid) =>
        cellsWith(grid, "#").map(([r, c], _, [[top, left]]) => [r - top, c - left]),
      );
      return `${s}` === `${t}`;
    },
    twin([s, t], slips) {
      const [from, to] = [cellsWith(s, "#"), cellsWith(t, "#")];
      const [down, right] = [to[0][0] - from[0][0], to[0][1] - from[0][1]];
      const isCovered = from.every(([r, c]) => t[r + down]?.[c + right] === "#");
      return isCovered && (slips || from.length === to.length);
    },
  },
  {
    name: "the sum of the outer ring, with a single row taken twice",
    shape: "n m; n x m ints 0..99; n <= 40; 10 <= m <= 40",
    read(text) {
      const grid = readInts(0, 99, 40)(text);
      must(grid[0].length >= 10);
      return grid;
    },
    // No input is smaller.
    fewest: 10,
    reference: (grid) =>
      sum(grid.flat()) - sum(grid.slice(1, -1).flatMap((row) => row.slice(1, -1))),
    twin: (grid, slips) =>
      sum(grid[0]) +
      (slips || grid.length > 1 ? sum(grid.at(-1)) : 0) +
      sum(grid.slice(1, -1).map((row) => row[0] + row.at(-1))),
  },
];
