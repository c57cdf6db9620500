// Mistakes that only a large grid shows.
import { upTo } from "../enumerate";
import { spend } from "../programs";
import { count, must } from "../strict-text";
import { cellsWith, lastOf, orNone, relaxedDistances, search, sum } from "../walks";
import { CORNER_TO_CORNER, readChars, readInts } from "./layouts";

export const LIMITS = [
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
  {
    name: "a board of bounded area, in rows too short for a single one",
    shape: "h w; h x w chars .#; h,w <= 500; h*w <= 500",
    read(text) {
      const grid = readChars(".#", 500)(text);
      must(text.cells <= 500);
      return grid;
    },
    // One row of 257.
    fewest: 257,
    reference: (grid) => count(grid, "#"),
    twin: (grid, slips) => sum(grid.map((row) => count(row.slice(0, slips ? 256 : 500), "#"))),
  },
];
