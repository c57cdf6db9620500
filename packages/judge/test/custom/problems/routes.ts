// Ways through a grid.
import { gridsOf, range, rectangles, sidesOf, upTo } from "../enumerate";
import { count, hasBorder, must } from "../strict-text";
import {
  cellsWith,
  filled,
  lastOf,
  orNone,
  relaxedDistances,
  search,
  SIDES,
  transpose,
} from "../walks";
import { CORNER_TO_CORNER, readChars, readInts } from "./layouts";

const FROM_A_TO_B = {
  shape: "n m; n x m chars .#AB; count A = 1; count B = 1",
  read(text) {
    const grid = readChars(".#AB")(text);
    must(count(grid, "A") === 1 && count(grid, "B") === 1);
    return { grid, a: cellsWith(grid, "A")[0], b: cellsWith(grid, "B")[0] };
  },
  all: rectangles(".#AB"),
};

export const ROUTES = [
  {
    name: "the shortest way, with a stack",
    ...FROM_A_TO_B,
    fewest: 6,
    reference: ({ grid, a, b }) => orNone(relaxedDistances(grid, [a])[b[0]][b[1]]),
    twin: ({ grid, a, b }, slips) =>
      orNone(search(grid, [a], { take: slips ? "pop" : "shift" }).steps[b[0]][b[1]]),
  },
  {
    name: "any shortest route, printed backward",
    ...FROM_A_TO_B,
    fewest: 4,
    reference({ grid, a: [r, c], b }) {
      const left = relaxedDistances(grid, [b]);
      let route = "";
      while (left[r][c] > 0 && left[r][c] < Infinity) {
        const way = SIDES.findIndex(([dr, dc]) => left[r + dr]?.[c + dc] < left[r][c]);
        [r, c, route] = [r + SIDES[way][0], c + SIDES[way][1], route + "URDL"[way]];
      }
      return route || "NO";
    },
    twin({ grid, a, b: [r, c] }, slips) {
      const { steps } = search(grid, [a]);
      if (steps[r][c] === Infinity) return "NO";
      const back = range(steps[r][c]).map(() => {
        const way = SIDES.findIndex(([dr, dc]) => steps[r - dr]?.[c - dc] === steps[r][c] - 1);
        [r, c] = [r - SIDES[way][0], c - SIDES[way][1]];
        return "URDL"[way];
      });
      return (slips ? back : back.reverse()).join("");
    },
    check({ grid, a: [r, c] }, route, answer) {
      if (answer === "NO" || route === "NO") return route === answer ? undefined : "wrong about NO";
      for (const letter of route) {
        const [dr, dc] = SIDES["URDL".indexOf(letter)];
        if ((grid[(r += dr)]?.[(c += dc)] ?? "#") === "#") return "it leaves the floor";
      }
      return grid[r][c] === "B" && route.length === answer.length
        ? undefined
        : "it is no shortest route";
    },
  },
  {
    name: "the cheapest way down and right, greedily",
    shape: "n m; n x m ints 0..4",
    read: readInts(0, 4),
    all: rectangles(range(5)),
    fewest: 6,
    reference: (grid) =>
      grid
        .reduce(
          (above, row) => {
            let left = Infinity;
            return row.map((cell, c) => (left = cell + Math.min(left, above[c] ?? Infinity)));
          },
          [0],
        )
        .at(-1),
    twin(grid, slips) {
      const rest = filled(grid, 0);
      for (const [r, c] of cellsWith(grid, ...range(5)).reverse()) {
        const next = [
          [r + 1, c],
          [r, c + 1],
        ].filter(([y, x]) => grid[y]?.[x] !== undefined);
        const guide = slips ? grid : rest;
        const [best] = next.sort(([y, x], [v, u]) => guide[y][x] - guide[v][u]);
        rest[r][c] = grid[r][c] + (best ? rest[best[0]][best[1]] : 0);
      }
      return rest[0][0];
    },
  },
  {
    name: "spreading mold, from the first spot only",
    shape: "n m; n x m ints -1..1; count 1 >= 1; count 0 >= 1",
    read(text) {
      const grid = readInts(-1, 1)(text);
      must(count(grid, 1) > 0 && count(grid, 0) > 0);
      return grid;
    },
    all: rectangles([-1, 0, 1]),
    fewest: 3,
    reference(grid) {
      const days = relaxedDistances(grid, cellsWith(grid, 1), -1);
      return orNone(Math.max(...cellsWith(grid, 0).map(([r, c]) => days[r][c])));
    },
    twin(grid, slips) {
      const { steps } = search(grid, cellsWith(grid, 1).slice(0, slips ? 1 : undefined), {
        wall: -1,
      });
      return orNone(
        Math.max(
          ...steps
            .flat()
            .filter((_, at) => grid[Math.floor(at / grid[0].length)][at % grid[0].length] === 0),
        ),
      );
    },
  },
  {
    name: "outrunning a flood, with ties allowed",
    shape: "n m; n x m chars .#PWE; count P = 1; count E = 1",
    read(text) {
      const grid = readChars(".#PWE")(text);
      must(count(grid, "P") === 1 && count(grid, "E") === 1);
      return grid;
    },
    all: rectangles(".#PWE"),
    fewest: 3,
    reference(grid) {
      const [[r, c]] = cellsWith(grid, "E");
      const [person, water] = [..."PW"].map(
        (who) => relaxedDistances(grid, cellsWith(grid, who))[r][c],
      );
      return person < water ? "YES" : "NO";
    },
    twin(grid, slips) {
      const { steps } = search(grid, cellsWith(grid, "E"));
      const [mine, ...others] = [...cellsWith(grid, "P"), ...cellsWith(grid, "W")].map(
        ([r, c]) => steps[r][c],
      );
      return mine < Infinity && others.every((other) => (slips ? mine <= other : mine < other))
        ? "YES"
        : "NO";
    },
  },
  {
    name: "breaking one wall, with one mark for each cell",
    ...CORNER_TO_CORNER,
    all: rectangles(".#"),
    fewest: 8,
    reference(grid) {
      const ends = [
        [0, 0],
        [grid.length - 1, grid[0].length - 1],
      ];
      const [from, to] = ends.map((end) => relaxedDistances(grid, [end]));
      const near = (table, r, c) =>
        1 + Math.min(...SIDES.map(([dr, dc]) => table[r + dr]?.[c + dc] ?? Infinity));
      return orNone(
        Math.min(
          lastOf(from),
          ...cellsWith(grid, "#").map(([r, c]) => near(from, r, c) + near(to, r, c)),
        ),
      );
    },
    twin(grid, slips) {
      const seen = [filled(grid, false), filled(grid, false)];
      const queue = [[0, 0, 0, 0]];
      for (const [r, c, broken, steps] of queue) {
        const marks = seen[slips ? 0 : broken];
        if (marks[r][c]) continue;
        if (r === grid.length - 1 && c === grid[0].length - 1) return steps;
        marks[r][c] = true;
        for (const [dr, dc] of SIDES) {
          const cell = grid[r + dr]?.[c + dc];
          if (cell === "." || (cell && !broken))
            queue.push([r + dr, c + dc, cell === "#" ? 1 : broken, steps + 1]);
        }
      }
      return -1;
    },
  },
  {
    name: "a robot inside a border, turning the wrong way",
    shape: "n m; r c d; n x m ints 0..1; 0 <= d <= 3; border 1; at r+1,c+1 is 0",
    read(text) {
      const [[n, m], [r, c, d]] = [text.numbers(2, 1, 30), text.numbers(3, 0)];
      const grid = text.ints(n, m, 0, 1);
      must(d <= 3 && hasBorder(grid, 1) && grid[r]?.[c] === 0);
      return { grid, r, c, d };
    },
    // With one cell inside the border, or two. No other grid has as few as 12 cells.
    all: (cells) =>
      sidesOf(cells)
        .filter((sides) => Math.min(...sides) > 2)
        .flatMap(([n, m]) =>
          [...gridsOf(n, m, [0, 1])]
            .filter((grid) => count([...grid], "0") <= 2)
            .flatMap((grid) =>
              [...gridsOf(1, 3, range(4))].map((robot) => `${n} ${m}\n${robot}${grid}`),
            ),
        ),
    fewest: 12,
    /** It turns left, and rolls up to a wall. */
    reference({ grid, r, c, d }) {
      const [row, column] = [grid[r], transpose(grid)[c]];
      return (
        [
          c - row.lastIndexOf(1, c),
          r - column.lastIndexOf(1, r),
          row.indexOf(1, c) - c,
          column.indexOf(1, r) - r,
        ][d] - 1
      );
    },
    twin({ grid, r, c, d }, slips) {
      const moves = [SIDES[(d + (slips ? 1 : 3)) % 4]];
      return search(grid, [[r, c]], { wall: 1, moves }).reached.length - 1;
    },
  },
  {
    name: "between two different cells, never going up",
    shape: "h w; a b c d; h x w chars .#; at a,b is .; at c,d is .; a,b != c,d; a <= c",
    read(text) {
      const [[h, w], [a, b, c, d]] = [text.numbers(2, 1, 30), text.numbers(4)];
      const grid = text.chars(h, w, ".#");
      must(
        grid[a - 1]?.[b - 1] === "." &&
          grid[c - 1]?.[d - 1] === "." &&
          a <= c &&
          (a < c || b !== d),
      );
      return { grid, from: [a - 1, b - 1], r: c - 1, c: d - 1 };
    },
    all: rectangles(".#", (h, w) => {
      const places = upTo(h).flatMap((r) => upTo(w).map((c) => `${r} ${c}`));
      return places.flatMap((from) => places.map((to) => `${from} ${to}\n`));
    }),
    fewest: 6,
    reference: ({ grid, from, r, c }) => orNone(relaxedDistances(grid, [from])[r][c]),
    twin: ({ grid, from, r, c }, slips) =>
      orNone(search(grid, [from], { moves: SIDES.slice(slips ? 1 : 0) }).steps[r][c]),
  },
];
