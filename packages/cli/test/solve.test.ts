import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import {
  createReferee,
  formatMaze,
  generateMaze,
  parseMaze,
  verifyAllStarts,
} from "@grid/maze-strategy";
import { describe, expect, it } from "vitest";
import { SAVED_FORMS } from "../../../test/support/text";
import { folderWith, grid, start } from "./support";

describe("answers", () => {
  it.each([
    ["solve maze", "1\n2\nG#\n..\n", "G#\nS.\n"],
    ["solve maze", "2\n,\nG,#\n.,.\n", "G#\nS.\n"],
    ["solve maze -", "2\nG#\n..\n", "G#\nS.\n"],
    ["solve maze --goal 1,2", "type octile\nheight 1\nwidth 4\nmap\n..@.\n", ".G##\n"],
    ["solve maze --goal 1,1", ".#\n..", "G#\nS.\n"],
    ["solve maze --wall 1 --floor 0 --goal 2", "2\n0\n1", "G\nS\n#\n"],
    ["solve maze --wall 1 --floor 0 --goal 1,1", "2\n0 1\n0 0", "G#\nS.\n"],
    ["solve maze --wall X --wall Y --goal 🏁", "X🏁Y", "#G#\n"],
    ["solve maze --wall 1 --floor 0", "2\n1 1 0\n0 0 0\n", "R\n"],
    ["solve maze --strict", "2\n2 2 0\n0 0 0", "L\n"],
    ["solve gamejam", "2\n1 1\n2 1\n1R 1L\n1U 1D", "player 3\n"],
    ["solve gamejam", "1\n1 1\n1 1\n1R", "tie 1\n"],
    ["solve coloring --strict", "2 2\nAA\nBC\n", "BC\nAB\n"],
    ["solve coloring --method checkerboard", "AA\nBC", "BC\nCA\n"],
    ["solve --colors=5 coloring", "EA", "AB\n"],
    ["solve coloring --colors 5", "EA", "AB\n"],
  ])("grid %s on %j", async (args, input, stdout) => {
    expect(await grid(args, { input })).toMatchObject({ status: 0, stdout });
  });

  it("notes once what a legend walled off", async () => {
    const args = ["solve", "maze", "--wall", "1", "--floor", " "];
    expect(await grid(args, { input: "1111\nG 1 \n" })).toMatchObject({
      stdout: "####\nG.##\n",
      stderr: "grid: walled off 1 cell with no path to the goal\n",
    });
  });

  it("explains IMPOSSIBLE on standard error", async () => {
    const result = await grid("solve coloring --colors 2", { input: "AA" });
    expect(result).toMatchObject({ status: 0, stdout: "IMPOSSIBLE\n" });
    expect(result.stderr).toContain("row 1, column 2 was A, so it must be B");
  });

  it("ends quietly when its reader goes away", async () => {
    const { child, ended } = start("generate coloring --size 2000");
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: "" });
  });
});

describe("run 2 of the maze", () => {
  it("takes a 100 x 100 maze through both runs, between real processes", async () => {
    const input = formatMaze(generateMaze({ rows: 100, cols: 100, seed: 1, family: "perfect" }), {
      header: true,
    });
    const marked = parseMaze((await grid("solve maze", { input })).stdout);
    const { moves } = verifyAllStarts(marked);
    const farthest = moves.indexOf(Math.max(...moves));
    const referee = createReferee(marked, { row: Math.floor(farthest / 100), col: farthest % 100 });
    const { child, ended } = start("solve maze");
    child.stdin.write("2\n");
    while (referee.status === "walking") {
      const { row, col, stone } = referee.observe();
      child.stdin.write(`${row + 1} ${col + 1} ${Number(stone)}\n`);
      referee.step((await once(child.stdout, "data"))[0].trim());
    }
    expect(referee).toMatchObject({ status: "reached", moves: moves[farthest] });
    // Standard input stays open.
    child.stdin.write("0 0 0\n");
    expect((await ended).status).toBe(0);
  });

  const TURNS = "2\n12 3 1\n12 3 1\n13 3 0\n-1 -1 -1\n";

  it.each(["clean bytes", "UTF-16 from PowerShell", "CR line ends", "full-width characters"])(
    "reads %s a byte at a time",
    async (form) => {
      const { child, ended } = start("solve maze");
      await pause(200);
      for (const byte of Buffer.from(SAVED_FORMS[form](TURNS))) {
        child.stdin.write(Uint8Array.of(byte));
        await pause(2);
      }
      expect(await ended).toMatchObject({ status: 0, stdout: "U\nD\nL\n" });
    },
  );

  it.each([
    ["2\n", "", /line 2.*mid-walk/],
    ["2\n2 2 0\n", "L\n", /line 3.*mid-walk/],
    ["2\r\n\r\n2 2 7\r\n", "", /line 3.*found "2 2 7"/],
    ["2\n2² 2 0\n", "", /line 2.*found "2² 2 0".*bad-turn/],
    ["2\nhello\n", "", /bad-turn/],
    ["2\nX.\nG.\n", "", /line 2, column 1.*unknown-letter/],
    ["2\n0 .\nG .\n", "", /line 2, column 1.*unknown-letter/],
  ])("exits 2 on %j", async (input, stdout, message) => {
    expect(await grid("solve maze", { input })).toMatchObject({
      status: 2,
      stdout,
      stderr: expect.stringMatching(message),
    });
  });

  it.each([
    ["2\r\n2 2 0\r\n", 1],
    ["2\n2 2 0\n0 0 0\r\n", 3],
    ["2\n\n2 2 0\n", 3],
    ["2\n2 ２ 0\n", 2],
  ])("refuses %j under --strict", async (input, line) => {
    expect(await grid("solve maze --strict", { input })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(`line ${line},.*not-strict`),
    });
  });
});

describe("bad input and usage", () => {
  const cwd = folderWith({
    "bad\x1b.in": "2 2\nAB\nAX\n",
    "arena.map": "type octile\nheight 1\nwidth 1\nmap\n.\n",
  });

  it.each([
    [
      "solve coloring bad\x1b.in",
      'bad\\x1b.in: line 3, column 2: found "X", expected one of A B C D [unknown-letter]',
    ],
    ["solve maze", "standard input: line 1, column 1: found an empty input"],
    ["solve gamejam missing.in", "cannot read missing.in: no such file"],
    ["solve gamejam .", "it is a folder"],
    ["solve maze arena.map", "add --goal ROW,COL"],
    ["solve maze arena.map --goal 0,1", "counted from 1"],
    ["solve maze arena.map --goal 1,2", "goal is at row 1, column 2, off the 1 x 1 grid"],
    ["solve maze arena.map --goal 1,1 --wall X", "its own legend"],
    ["solve maze --goal EF", "one character, or ROW,COL"],
    ["solve sudoku", "maze, gamejam, coloring"],
    ["solve maze --colors 3", "--colors applies to coloring, not to maze"],
    ["solve coloring --colors 27", "from 2 to 26"],
    ["solve coloring --colors", "argument missing"],
    ["solve coloring --colors 3 --method checkerboard", "needs 4 colors"],
    ["solve coloring a b", "too many arguments"],
    ["solve coloring --\x1b[2J", "--\\x1b[2J"],
    ["analyze coloring", "maze, gamejam"],
    ["generate maze --family cave", "rubble, open, rooms"],
    ["generate maze --rows 3", "--rows and --cols together"],
    ["generate gamejam --rows 3 --cols 4", "square"],
    ["generate coloring --size 90000", "25 million"],
  ])("grid %j", async (args, message) => {
    const result = await grid(args, { cwd });
    expect(result).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
    expect(result.stderr.split("\n")).toHaveLength(2);
  });

  it.each([
    ["coloring", "90000 90000\n"],
    ["maze", "1\n90000\n"],
    ["gamejam", "90000\r"],
    ["gamejam", SAVED_FORMS["UTF-16 from PowerShell"]("90000\n")],
  ])("refuses a huge %s header while the stream is still open", async (problem, header) => {
    const { child, ended } = start(["solve", problem]);
    child.stdin.write(header.slice(0, 2));
    await pause(300);
    child.stdin.write(header.slice(2));
    expect(await ended).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("[too-large]"),
    });
  });
});
