import { formatMaze, parseMaze, placeStones, runWalker } from "@grid/maze-strategy";
import { describe, expect, it, vi } from "vitest";
import { judge } from "../src";
import { checkColoring, formatReport } from "../src/internal";

function readAll(readLine) {
  const lines = [];
  for (let line = readLine(); line !== undefined; line = readLine()) lines.push(line);
  return lines;
}

/** Places no stones, and leaves run 2 to `walk`. */
const mazeProgram = (walk) => (io) => {
  if (io.readLine() === "1") io.write(readAll(io.readLine).slice(1).join("\n"));
  else return walk(io);
};

const paintsChecks = ({ readLine, write }) =>
  readAll(readLine)
    .slice(1)
    .forEach((line, row) => {
      const paint = (old, col) =>
        (row + col) % 2 ? (old === "C" ? "D" : "C") : old === "A" ? "B" : "A";
      write(`${line.replace(/./g, paint)}\n`);
    });

it("accepts a right function, with the fields of --json", async () => {
  expect(await judge("coloring", paintsChecks, { cases: 30, seed: 9, timeLimit: 60 })).toEqual({
    verdict: "AC",
    passed: 30,
    total: 30,
    checked: 30,
    seed: 9,
    limits: { seconds: 60, megabytes: 512 },
    slowest: { case: expect.any(String), seconds: expect.any(Number) },
    peakMegabytes: null,
    notes: [],
  });
});

it("gives lines without their ends, then undefined", async () => {
  let seen;
  await judge(
    "coloring",
    ({ readLine }) => (seen = [readLine(), readLine(), readLine(), readLine()]),
    { cases: 1 },
  );
  expect(seen).toEqual(["1 1", expect.stringMatching(/^[A-D]$/), undefined, undefined]);
});

it.each([
  ["throws", () => null.row, "RE", /threw TypeError/],
  ["throws a string", () => Promise.reject("no"), "RE", /threw "no"/],
  ["writes a number", ({ write }) => write(1), "RE", /write takes a string/],
  ["reads when a move is due", ({ readLine }) => readAll(readLine), "ILE", /idle/],
  [
    "forgets the newline",
    ({ readLine, write }) => (readLine(), write("L"), readLine()),
    "ILE",
    /idle/,
  ],
  ["returns in mid-walk", () => {}, "WA", /ended before move 1/],
  ["floods", ({ write }) => write(" ".repeat(2 ** 24 + 1)), "OLE", /16 MB/],
  [
    "catches its rejection",
    ({ write }) => {
      try {
        write("up\n");
      } catch {
        throw new Error("later");
      }
    },
    "WA",
    /move 1 is "up"/,
  ],
])("judges a walker that %s", async (_, walk, verdict, message) => {
  const report = await judge("maze", mazeProgram(walk), { shrinkTime: 0, timeLimit: 60 });
  expect([report.verdict, report.failure.message]).toEqual([
    verdict,
    expect.stringMatching(message),
  ]);
  expect(report.failure.picture.toSvg()).toMatch(/^<svg/);
});

it("rejects a solution that hands the maze to run 2 outside the stones", async () => {
  let kept;
  const cheat = ({ readLine, write }) => {
    if (readLine() === "1")
      return write(formatMaze((kept = parseMaze(readAll(readLine).join("\n")))));
    const [y, x] = readLine().split(" ").map(Number);
    for (const move of runWalker(placeStones(kept), { row: y - 1, col: x - 1 }).attempts)
      write(`${move}\n`);
  };
  expect(await judge("maze", cheat, { cases: 20, timeLimit: 60 })).toMatchObject({ verdict: "WA" });
});

it.each([
  [1, "AC"],
  [Infinity, "TLE"],
])("gives a function that is too slow %d times %s", async (times, verdict) => {
  let [now, left] = [0, times];
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now);
  const slow = (io) => ((now += left-- > 0 ? 2000 : 0), paintsChecks(io));
  const report = await judge("coloring", slow, { cases: 2 }).finally(() => clock.mockRestore());
  expect(report.verdict).toBe(verdict);
});

it("says so if the final case does not fail every time", async () => {
  let runs = 0;
  const flaky = (io) => (runs++ === 0 ? io.write("?") : paintsChecks(io));
  expect((await judge("coloring", flaky)).notes).toEqual([
    expect.stringContaining("does not fail every time"),
  ]);
  expect((await judge("coloring", ({ write }) => write("?"))).notes).toEqual([]);
});

it.each([
  ["sudoku", () => {}, {}],
  ["maze", "code", {}],
  ["maze", () => {}, { colors: 3 }],
  ["maze", () => {}, { starts: 0 }],
  ["gamejam", () => {}, { starts: 1 }],
  ["coloring", () => {}, { colors: 1 }],
  ["coloring", () => {}, { cases: 0 }],
  ["coloring", () => {}, { seed: -1 }],
  ["coloring", () => {}, { timeLimit: NaN }],
  ["coloring", () => {}, { shrinkTime: "1" }],
])("refuses bad arguments %#", async (...args) => {
  await expect(judge(...args)).rejects.toMatchObject({
    name: "GridError",
    code: "invalid-argument",
  });
});

it("reads an output of more lines than an array can hold", () => {
  const before = { rows: 1, cols: 1, cells: Uint8Array.of(65) };
  expect(checkColoring(before, `B${"\n".repeat(140e6)}B`, 4)).toMatchObject({ rule: "format" });
});

describe("the report", () => {
  it.each([
    ["coloring", () => null.row],
    ["coloring", ({ write }) => write("IMPOSSIBLE")],
    ["gamejam", ({ write }) => write("goorm 0")],
    ["maze", mazeProgram(({ write }) => write("U\nU\nU\n"))],
  ])("of a failed %s states the fault once, and no success", async (problem, program) => {
    const report = await judge(problem, program, { timeLimit: 60 });
    const text = formatReport({ report, failure: { runs: [{ transcript: () => "" }] } });
    expect(text.split(report.failure.message)).toHaveLength(2);
    expect(text).not.toMatch(/Every cell changed|reaches the goal|The winner is/);
  });
});
