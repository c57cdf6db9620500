// Rooms, islands and connected floors.
import { rectangles, upTo } from "../enumerate";
import { count, must } from "../strict-text";
import { isRegion } from "../structure";
import {
  cellsWith,
  CORNERS,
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
} from "../walks";
import { CORNER_TO_CORNER, FLOOR_PLAN, readChars, readInts } from "./layouts";

export const REGIONS = [
  {
    name: "rooms, joined at corners",
    ...FLOOR_PLAN,
    fewest: 4,
    reference: (grid) => relaxedRoomSizes(grid).length,
    twin: (grid, slips) =>
      searchedRoomSizes(grid, ".", { moves: slips ? [...SIDES, ...CORNERS] : SIDES }).length,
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
    name: "the fence of an island, taken from the box around it",
    shape: 'n m; n x m chars .#; count # >= 1; region("#")',
    read(text) {
      const grid = readChars(".#")(text);
      must(count(grid, "#") > 0 && isRegion(grid, "#"));
      return grid;
    },
    all: rectangles(".#"),
    fewest: 6,
    reference: (grid) =>
      cellsWith(grid, "#").flatMap(([r, c]) =>
        SIDES.filter(([dr, dc]) => grid[r + dr]?.[c + dc] !== "#"),
      ).length,
    twin(grid, slips) {
      const stretches = [...grid, ...transpose(grid)].map(
        (line) => line.join("").match(/#+/g)?.length ?? 0,
      );
      return 2 * sum(stretches.map((found) => (slips ? Math.min(found, 1) : found)));
    },
  },
  {
    name: "the coast of an island, with the shores of its lakes",
    shape: "n m; n x m ints 0..3; n,m <= 15; count 1..3 >= 1; region(1..3)",
    read(text) {
      const grid = readInts(0, 3, 15)(text);
      must(grid.flat().some(Boolean) && isRegion(grid, [1, 2, 3]));
      const sea = Array(grid[0].length + 2).fill(".");
      return [sea, ...grid.map((row) => [".", ...row.map((cell) => (cell ? "#" : ".")), "."]), sea];
    },
    // The heights of the land do not matter.
    all: rectangles([0, 1]),
    fewest: 9,
    reference(map) {
      const fromSea = relaxedDistances(map, [[0, 0]]);
      return cellsWith(map, "#").flatMap(([r, c]) =>
        SIDES.filter(([dr, dc]) => fromSea[r + dr][c + dc] < Infinity),
      ).length;
    },
    twin: (map, slips) =>
      (slips ? cellsWith(map, ".") : search(map, [[0, 0]]).reached).flatMap(([r, c]) =>
        SIDES.filter(([dr, dc]) => map[r + dr]?.[c + dc] === "#"),
      ).length,
  },
  {
    name: "the way across a connected floor, taken never to turn back",
    shape: 'n m; g: n x m chars .#; g: at 1,1 is .; g: at n,m is .; g: region(".")',
    read(text) {
      const grid = CORNER_TO_CORNER.read(text);
      must(isRegion(grid, "."));
      return grid;
    },
    all: rectangles(".#"),
    fewest: 10,
    reference: (grid) => lastOf(relaxedDistances(grid, [[0, 0]])),
    twin: (grid, slips) =>
      slips ? grid.length + grid[0].length - 2 : lastOf(search(grid, [[0, 0]]).steps),
  },
];
