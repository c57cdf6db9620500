// The examples of the released manuals, as one program. It leaves out what they say may change:
// wording, pictures, which cells get stones, and the cases of a suite or a shape.
/* eslint-disable @typescript-eslint/no-unused-expressions -- A comment gives each one its value. */
import {
  fillColoring,
  findPlanViolations,
  findViolations,
  formatColoring,
  parseColoring,
  parsePlan,
  recolor,
  solveColoring,
} from "@grid/four-coloring";
import { parseMatch, playMatch, scoreAllStarts } from "@grid/gamejam-sim";
import {
  cellAt,
  findCells,
  formatGrid,
  type Grid,
  parseGrid,
  toRows,
  withCell,
} from "@grid/grid-io";
import { draftShape, judge, type Program } from "@grid/judge";
import {
  formatMaze,
  parseMaze,
  placeStones,
  runWalker,
  traceWalk,
  verifyAllStarts,
} from "@grid/maze-strategy";

// 0.1.0

const grid = parseGrid("x,o\r\no,o\r\n", { alphabet: "XO" });
formatGrid(grid); // => "XO\nOO\n"
cellAt(grid, { row: 0, col: 1 }); // => "O"
parseGrid("XO\nX", { alphabet: "XO" }); // throws short-row
formatColoring(parseColoring("Input:\r\n2,2\r\n\r\na, b\r\nＣ, Ｄ")); // => "AB\nCD\n"

runWalker(parseMaze("G#\nS."), { row: 1, col: 1 }).attempts; // => "LU"
verifyAllStarts(placeStones(parseMaze("G#\n.."))).ok; // => true

const match = parseMatch("2\n1 1\n2 1\n1R 1L\n1U 1D\n");
playMatch(match); // => { winner: "player", goorm: 2, player: 3 }
[...scoreAllStarts(match.board)]; // => [2, 2, 3, 3]

const before = parseColoring("ABC\nCBA");
formatColoring(recolor(before)); // => "BAB\nACD\n"
findViolations(before, recolor(before)); // => []
solveColoring(before, { colors: 3 }).status; // => "impossible"

// 0.2.0

const changed: Grid = withCell(grid, { row: 1, col: 1 }, "X");
[...findCells(changed, "X")]; // => [{ row: 0, col: 0 }, { row: 1, col: 1 }]
formatColoring(parseColoring('[["A", "B"], ["C", "D"]]')); // => "AB\nCD\n"
formatColoring(parseColoring("Quilt 1\nAB\nCD")); // => "AB\nCD\n"
formatMaze(parseMaze("0,1\n0,0", { wall: "1", floor: "0", goal: { row: 0, col: 0 } })); // => "G#\n..\n"

const drawn = parseMaze("+-+-+-+\n|S  |E|\n+-+ + +\n|     |\n+-+-+-+\n", {
  wall: "+-|",
  floor: " ",
  goal: "E",
});
const [start] = findCells(drawn, "S");
[...traceWalk(placeStones(drawn), start)].at(-1); // => { row: 1, col: 5 }

const plan = parsePlan("A..\n.#.\n..D");
const filled = fillColoring(plan, { seed: 1 });
if (filled.status === "impossible") throw new Error(filled.message);
formatColoring(filled.grid); // => "ABA\nD#C\nCBD\n"
findPlanViolations(plan, filled.grid); // => []
const stuck = fillColoring(parsePlan(".AA"));
stuck.status === "impossible" && stuck.blame; // => [{ row: 0, col: 1 }, { row: 0, col: 2 }]

const unchanged = await judge("coloring", ({ readLine, write }) => {
  readLine();
  for (let row = readLine(); row !== undefined; row = readLine()) write(`${row}\n`);
});
[unchanged.verdict, unchanged.failure?.rule]; // => ["WA", "unchanged"]

// 0.3.0

const hall = fillColoring(parsePlan("A..#..\n...#.B"), { colors: 3, seed: 1 });
hall.status === "solved" && toRows(hall.grid); // => ["ABC#BC", "BCA#AB"]

function largestOf(...more: number[]): Program {
  return ({ readLine, write }) => {
    readLine();
    write(`${Math.max(...more, ...(readLine() ?? "").split(" ").map(Number))}\n`);
  };
}
const problem = { shape: "n; 1 x n ints -9..9", reference: largestOf() };
const { failure } = await judge(problem, largestOf(0));
[failure?.input, failure?.output, failure?.expected]; // => ["1\n-1\n", "0\n", "-1\n"]
(await judge(problem, largestOf(-9), { cases: 20 })).verdict; // => "AC"

// 0.4.0

const samples = [{ input: "3\n5 1 4\n", answer: "5\n" }];
const sampled = await judge({ samples }, largestOf());
[sampled.verdict, sampled.total, sampled.checked]; // => ["AC", 1, 1]
(await judge({ samples }, largestOf(9))).failure?.expected; // => "5\n"

const shape = draftShape(samples.map(({ input }) => input));
const unchecked = await judge({ shape, samples }, largestOf(), { cases: 5 });
[unchecked.verdict, unchecked.total, unchecked.checked]; // => ["AC", 6, 1]
