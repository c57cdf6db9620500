// Several cases in one input.
import { listsOfRectangles, range, singleRows } from "../enumerate";
import { spend } from "../programs";
import { count, must } from "../strict-text";
import { isSorted } from "../structure";
import { cellsWith, filled, relaxedRoomSizes, search, searchedRoomSizes, sum } from "../walks";
import { readChars, readInts } from "./layouts";

/** Rows of up to 1,000 numbers in all, each with the most that one of its numbers may be. */
function readRows(text, mostFor) {
  const rows = range(text.countOfCases()).map(() => {
    const [n] = text.numbers(1, 1, 1000);
    return text.ints(1, n, 1, mostFor(n))[0];
  });
  must(text.cells <= 1000);
  return rows;
}

const DIFFERENT_VALUES = {
  shape: "t cases; n; 1 x n ints 1..n; t <= 1000; sum(n) <= 1000",
  read: (text) => readRows(text, (n) => n),
  verdict: "TLE",
  reference: (rows) => rows.map((row) => new Set(row).size).join("\n"),
};

const countDifferent = (rows) =>
  rows.map((row) => row.filter((value, at) => row.indexOf(value) === at).length).join("\n");

export const CASES = [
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
    name: "the gap between two halves, in 32 bits",
    shape: "t cases; n; a: 1 x n ints 1..10^9; sorted(a); n % 2 = 0; sum(n) <= 1000",
    read(text) {
      const rows = readRows(text, () => 1e9);
      must(rows.every((row) => row.length % 2 === 0 && isSorted(row)));
      return rows;
    },
    // The ends of the range give the widest gap, and a case is wrong by itself or not at all.
    all: singleRows(
      () => [1, 1e9],
      (n) => [`1\n${n}`],
    ),
    fewest: 6,
    reference: (rows) =>
      rows.map((row) => sum(row) - 2 * sum(row.slice(0, row.length / 2))).join("\n"),
    twin: (rows, slips) =>
      rows
        .map((row) => sum(range(row.length / 2).map((at) => row.at(-1 - at) - row[at])))
        .map((gap) => (slips ? gap | 0 : gap))
        .join("\n"),
  },
  {
    name: "many small cases, each of which clears the whole table",
    ...DIFFERENT_VALUES,
    twin(rows, slips) {
      spend(sum(rows.map(({ length }) => (slips ? 1000 : length))) / 300_000);
      return countDifferent(rows);
    },
  },
  {
    name: "one large case, in which every pair is compared",
    ...DIFFERENT_VALUES,
    twin(rows, slips) {
      spend(sum(rows.map(({ length }) => (slips ? length ** 2 : length))) / 300_000);
      return countDifferent(rows);
    },
  },
];
