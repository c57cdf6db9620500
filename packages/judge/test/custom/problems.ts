// Small problems, each with a realistic mistake.
//
// `read` takes an input apart, and throws if it is not valid. `reference` and `twin` are right, but
// `twin` makes the mistake if it is told to slip. `fewest` is the number of cells in the smallest
// counterexample, and `all` lists the inputs with a number of cells, to prove it.
import { gridsOf, listsOfRectangles, rectangles, sidesOf, upTo } from "./enumerate";
import { count, hasBorder, must } from "./strict-text";
import { range, spend } from "./support";
import {
  cellsWith,
  CORNERS,
  filled,
  lastOf,
  orNone,
  relax,
  relaxedDistances,
  relaxedRoomSizes,
  search,
  searchedRoomSizes,
  SIDES,
  sum,
  transpose,
} from "./walks";

const readChars =
  (symbols, most = 30) =>
  (text) =>
    text.chars(...text.numbers(2, 1, most), symbols);
const readInts =
  (least, most, side = 30) =>
  (text) =>
    text.ints(...text.numbers(2, 1, side), least, most);

const FLOOR_PLAN = { shape: "n m; n x m chars .#", read: readChars(".#"), all: rectangles(".#") };

const FROM_A_TO_B = {
  shape: "n m; n x m chars .#AB; count A = 1; count B = 1",
  read(text) {
    const grid = readChars(".#AB")(text);
    must(count(grid, "A") === 1 && count(grid, "B") === 1);
    return { grid, a: cellsWith(grid, "A")[0], b: cellsWith(grid, "B")[0] };
  },
  all: rectangles(".#AB"),
};

const CORNER_TO_CORNER = {
  shape: "n m; n x m chars .#; at 1,1 is .; at n,m is .",
  read(text) {
    const grid = readChars(".#")(text);
    must(grid[0][0] === "." && lastOf(grid) === ".");
    return grid;
  },
};

export const PROBLEMS = [
  {
    name: "rooms, joined at corners",
    ...FLOOR_PLAN,
    fewest: 4,
    reference: (grid) => relaxedRoomSizes(grid).length,
    twin: (grid, slips) =>
      searchedRoomSizes(grid, ".", { moves: slips ? [...SIDES, ...CORNERS] : SIDES }).length,
  },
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
    name: "trapped rain, looking only along lines",
    shape: "n m; n x m ints 0..9",
    read: readInts(0, 9),
    // Both answers are sums over the levels, so if any heights tell them apart, 0 and 1 do.
    all: rectangles([0, 1]),
    fewest: 12,
    reference(grid) {
      const levels = grid.map((row, r) =>
        row.map((cell, c) => (r % (grid.length - 1) && c % (row.length - 1) ? 9 : cell)),
      );
      return (
        sum(relax(levels, (least, r, c) => Math.max(least, grid[r][c])).flat()) - sum(grid.flat())
      );
    },
    twin(grid, slips) {
      const isOuter = ([r, c]) => SIDES.some(([dr, dc]) => grid[r + dr]?.[c + dc] === undefined);
      return sum(
        upTo(9).map((level) => {
          const slice = grid.map((row) => row.map((cell) => (cell < level ? "." : "#")));
          const low = cellsWith(slice, ".");
          const ways = slips ? SIDES.map((move) => [move]) : [SIDES];
          const leaks = ways.map((moves) => {
            const isOutlet = ([r, c]) =>
              moves.some(([dr, dc]) => grid[r - dr]?.[c - dc] === undefined);
            return search(slice, low.filter(isOuter).filter(isOutlet), { moves }).steps;
          });
          return low.filter(([r, c]) => leaks.every((steps) => steps[r][c] === Infinity)).length;
        }),
      );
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
    name: "the longest walk on a connected floor, by two searches",
    ...FLOOR_PLAN,
    shape: "n m; n x m chars .#; n,m <= 12",
    isValid: (grid) => searchedRoomSizes(grid, ".").length === 1,
    fewest: 6,
    reference: (grid) =>
      Math.max(
        ...cellsWith(grid, ".").map((cell) =>
          Math.max(...relaxedDistances(grid, [cell]).flat().map(orNone)),
        ),
      ),
    twin(grid, slips) {
      const floor = cellsWith(grid, ".");
      const starts = slips ? search(grid, [floor[0]]).reached.slice(-1) : floor;
      return Math.max(
        ...starts.map((start) => {
          const { steps, reached } = search(grid, [start]);
          return steps[reached.at(-1)[0]][reached.at(-1)[1]];
        }),
      );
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
    name: "counted cases, with marks that are not reset",
    shape: "t cases; n m; n x m chars .#; t <= 10",
    read: (text) => range(text.countOfCases()).map(() => readChars(".#")(text)),
    all: listsOfRectangles(".#", (cases, t) => `${t}\n${cases}`),
    fewest: 2,
    reference: (grids) => grids.map((grid) => relaxedRoomSizes(grid).length).join("\n"),
    twin(grids, slips) {
      const shared = range(30).map(() => Array(30).fill(Infinity));
      return grids
        .map((grid) => searchedRoomSizes(grid, ".", slips ? { steps: shared } : {}).length)
        .join("\n");
    },
  },
  {
    name: "cases up to zeros, with old cells left in the array",
    shape: "cases until 0 0; n m; n x m ints 0..1; n,m <= 12",
    read(text) {
      const grids = [];
      do grids.push(readInts(0, 1, 12)(text));
      while (!text.skips("0 0"));
      return grids;
    },
    all: listsOfRectangles([0, 1], (cases) => `${cases}0 0\n`),
    fewest: 3,
    reference: (grids) => grids.map((grid) => Math.max(0, ...relaxedRoomSizes(grid, 0))).join("\n"),
    twin(grids, slips) {
      const sea = range(12).map(() => Array(12).fill(0));
      return grids
        .map((grid) => {
          if (!slips) for (const row of sea) row.fill(0);
          grid.forEach((row, r) => sea[r].splice(0, row.length, ...row));
          const steps = filled(sea, Infinity);
          const sizeAt = ([r, c]) =>
            steps[r][c] < Infinity ? 0 : search(sea, [[r, c]], { wall: 0, steps }).reached.length;
          return Math.max(0, ...cellsWith(grid, 1).map(sizeAt));
        })
        .join("\n");
    },
  },
  {
    name: "cases up to the end, with a record that is not reset",
    shape: "cases until end; n m; n x m chars -*; n,m <= 12",
    read(text) {
      const grids = [];
      while (!text.isOver) grids.push(readChars("-*", 12)(text));
      return grids;
    },
    all: listsOfRectangles("-*", (cases) => cases),
    fewest: 2,
    reference: (grids) =>
      grids.map((grid) => Math.max(...grid.map((row) => count(row, "*")))).join("\n"),
    twin(grids, slips) {
      let record = 0;
      return grids
        .map((grid) => {
          if (!slips) record = 0;
          for (const row of grid)
            record = Math.max(record, row.join("").replaceAll("-", "").length);
          return record;
        })
        .join("\n");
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
    name: "walls in each row, in an array one cell short",
    shape: "n m; n x m chars .#; n <= 47; m <= 20",
    read: readChars(".#", 47),
    fewest: 47,
    reference: (grid) => grid.map((row) => count(row, "#")).join(" "),
    twin(grid, slips) {
      const walls = new Int32Array(slips ? 47 : 48);
      for (const [r] of cellsWith(grid, "#")) walls[r + 1]++;
      return upTo(grid.length)
        .map((r) => walls[r] ?? 0)
        .join(" ");
    },
  },
  {
    name: "a sum in 32 bits",
    shape: "n m; n x m ints 0..2500000",
    read: readInts(0, 2_500_000),
    // It takes 859 cells, and the least grid with so many is 29 x 30.
    fewest: 870,
    reference: (grid) => sum(grid.map(sum)),
    twin: (grid, slips) =>
      grid.flat().reduce((total, cell) => (slips ? (total + cell) | 0 : total + cell), 0),
  },
  {
    name: "a distance kept in a byte",
    ...CORNER_TO_CORNER,
    reference: (grid) => orNone(lastOf(relaxedDistances(grid, [[0, 0]]))),
    twin(grid, slips) {
      const distance = lastOf(search(grid, [[0, 0]]).steps);
      return distance === Infinity ? -1 : (slips ? Uint8Array : Int32Array).of(distance)[0];
    },
  },
  {
    name: "the nearest wall, by a search from every cell",
    shape: "n m; n x m chars .#; count # >= 1",
    read(text) {
      const grid = readChars(".#")(text);
      must(count(grid, "#") > 0);
      return grid;
    },
    verdict: "TLE",
    reference: (grid) => sum(relaxedDistances(grid, cellsWith(grid, "#"), "none").flat()),
    twin(grid, slips) {
      const total = sum(search(grid, cellsWith(grid, "#"), { wall: "none" }).steps.flat());
      // The steps that a search of the whole grid from each floor cell would take.
      const steps = grid.length * grid[0].length * (slips ? count(grid, ".") : 1);
      spend(steps / 300_000);
      return total;
    },
  },
];
