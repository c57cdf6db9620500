import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PROBLEMS } from "../src/problems";
import { describe, expect, it } from "vitest";
import { SAVED_FORMS } from "../../../test/support/text";
import { version } from "../package.json";
import { folderWith, GRID, grid, judge, NODE } from "./support";

const INPUTS = {
  "maze.in": "1\n2\nG#\n..\n",
  "gamejam.in": "2\n1 1\n2 1\n1R 1L\n1U 1D\n",
  "coloring.in": "2 3\nABC\nCBA\n",
  "bad.in": "2 3\nABC\n",
};

describe("grid check", () => {
  const cwd = folderWith(INPUTS);
  const check = (args, input) => grid(`check ${args} ${args.split(" ")[0]}.in -`, { cwd, input });

  it.each([
    ["coloring", "BAB\nACD", 0, "ok"],
    ["coloring", "\ufeffBAB \r\nACD\t\r\n\r\n", 0, "ok"],
    ["coloring", SAVED_FORMS["UTF-16 from PowerShell"]("BAB\nACD\n"), 0, "ok"],
    ["coloring", "BAB\nADD", 1, "row 2, column 2 equals its right neighbor"],
    ["coloring", "BAB\nACB", 1, "row 1, column 3 equals its neighbor below"],
    ["coloring", "BAC\nACD", 1, "row 1, column 3 is unchanged"],
    ["coloring", "bab\nacd", 1, 'row 1, column 1 is "b"'],
    ["coloring", "BAB\nACń", 1, "not ASCII"],
    ["coloring", "B A B\nA C D", 1, "has 5 characters"],
    ["coloring", "BAB\nACD\ndone", 1, "follows the last row"],
    ["coloring", "", 1, "0 rows"],
    ["coloring", "IMPOSSIBLE", 1, "this grid has an answer"],
    ["coloring --colors 3", "IMPOSSIBLE\n", 0, "ok"],
    ["coloring --colors 3", "BAB\nACD", 1, "the right output is IMPOSSIBLE"],
    ["gamejam", "player 3", 0, "ok"],
    ["gamejam", "goorm 3", 1, 'expected "player 3"'],
    ["gamejam", "Player 3", 1, "line 1"],
    ["maze", "G#\n.S", 0, "only grid judge can tell"],
    ["maze", "GS\n..", 1, "row 1, column 2 was a wall"],
  ])("%s with %j", async (args, output, status, message) => {
    expect(await check(args, output)).toMatchObject({
      status,
      stdout: expect.stringContaining(message),
    });
  });

  it("gives zero-based cells in JSON", async () => {
    const { stdout } = await check("coloring --json", "BAB\nADD");
    expect(JSON.parse(stdout)).toMatchObject({
      ok: false,
      rule: "same-as-neighbor",
      position: { row: 1, col: 1 },
      neighbor: { row: 1, col: 2 },
    });
  });

  it("exits 2 for a bad input", async () => {
    expect(await grid("check coloring bad.in - ignored.ans", { cwd })).toMatchObject({
      status: 2,
      stdout: "",
    });
  });

  it.each([
    ["coloring.in", "BAB\nACD", 0, "ok ", 42],
    ["coloring.in", "BAB\nADD", 1, "wrong answer ", 43],
    ["coloring.in", "BAB", 2, "wrong output format ", 43],
    ["bad.in", "BAB", 3, "FAIL ", 2],
  ])(
    "speaks testlib and kattis for %s with %j",
    async (input, output, testlibStatus, opening, kattisStatus) => {
      const cwd = folderWith({ ...INPUTS, out: output, ans: "" });
      const testlib = await grid(`check coloring --protocol testlib ${input} out ans report`, {
        cwd,
      });
      expect([testlib.status, testlib.stderr.slice(0, opening.length)]).toEqual([
        testlibStatus,
        opening,
      ]);
      const kattis = await grid(`check coloring --protocol kattis ${input} ans .`, {
        cwd,
        input: output,
      });
      expect(kattis.status).toBe(kattisStatus);
      if (input === "bad.in") return;
      expect(readFileSync(join(cwd, "report"), "utf8")).toBe(testlib.stderr);
      expect(opening + readFileSync(join(cwd, "judgemessage.txt"), "utf8")).toBe(testlib.stderr);
    },
  );

  it("never blames the solution for a bad testlib call", async () => {
    expect((await grid("check coloring --protocol testlib --bogus a b c")).status).toBe(3);
  });

  it("refuses a protocol for the maze", async () => {
    expect(await grid("check maze --protocol kattis maze.in ans .", { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("never plays run 2"),
    });
  });
});

describe("grid analyze", () => {
  it("sums up a maze", async () => {
    const { status, stdout } = await grid("analyze maze --json", { input: INPUTS["maze.in"] });
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      ok: true,
      rows: 2,
      cols: 2,
      starts: 2,
      stones: 1,
      worstMoves: 2,
      meanMoves: 1.5,
      worstStart: { row: 1, col: 1 },
      failures: 0,
      failingStarts: [],
    });
  });

  it("names the starts that fail with the given stones", async () => {
    const result = await grid("analyze maze --keep-stones", { input: "G.\nSS" });
    expect(result.status).toBe(0);
    expect(await grid("analyze maze --keep-stones", { input: "G.\n#." })).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/Failing starts +1\n +row 2, column 2/),
    });
  });

  it("sums up a board", async () => {
    const { stdout } = await grid("analyze gamejam --json", { input: INPUTS["gamejam.in"] });
    expect(JSON.parse(stdout)).toEqual({
      size: 2,
      match: { winner: "player", goorm: 2, player: 3 },
      best: { score: 3, start: { row: 1, col: 0 }, starts: 2 },
      worst: { score: 2, start: { row: 0, col: 0 }, starts: 2 },
      meanScore: 2.5,
      medianScore: 2.5,
      histogram: [
        { from: 2, to: 2, starts: 2 },
        { from: 3, to: 3, starts: 2 },
      ],
    });
  });
});

describe("grid generate", () => {
  it.each(PROBLEMS.filter(({ families }) => families))(
    "lists the library's families for $name, and makes contest input",
    async ({ name, families }) => {
      expect((await grid(`generate ${name} --family ?`)).stderr).toContain(
        `one of ${families.join(", ")} [`,
      );
      const input = (await grid(`generate ${name}`)).stdout;
      expect(
        (await grid(`generate ${name} --size 10 --seed 1 --family ${families[0]}`)).stdout,
      ).toBe(input);
      expect((await grid(`solve ${name} --strict`, { input })).status).toBe(0);
    },
  );
});

describe("grid render", () => {
  it("draws a walk without color when piped", async () => {
    const { stdout } = await grid("render maze --start 1,3", { input: "#..G" });
    expect(stdout).toContain("1 #.@G       1  1,3   no     L    to 1,2");
  });

  it("marks violations", async () => {
    const { stdout } = await grid("render coloring coloring.in --answer -", {
      cwd: folderWith(INPUTS),
      input: "BAC\nADD",
    });
    expect(stdout).toMatch(/1 {2}B {2}A !C\n2 {2}A {2}D= D/);
  });

  it.each(["svg", "html"])("escapes a file name in %s", async (ending) => {
    const name = '<img src=x onerror="a">&\x07.in';
    const cwd = folderWith({ [name]: INPUTS["coloring.in"] });
    expect((await grid(["render", "coloring", name, "--out", `p.${ending}`], { cwd })).status).toBe(
      0,
    );
    const text = readFileSync(join(cwd, `p.${ending}`), "utf8");
    expect(text).not.toContain("<img");
    expect(text).toContain("&#60;img src=x onerror=&#34;a&#34;&#62;&#38;\\x07.in");
  });

  it.each([
    ["render coloring", "A".repeat(513), "at most 512 a side"],
    ["render coloring --out p.png", "A", ".svg or .html"],
    ["render coloring in.svg --out in.svg", "", "it is the input"],
  ])("refuses %s", async (args, input, message) => {
    const cwd = folderWith({ "in.svg": "A" });
    expect(await grid(args, { cwd, input })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

it.each(["check maze in out", "analyze maze in", "render maze in"])(
  "takes a legend in grid %s",
  async (args) => {
    const cwd = folderWith({ in: "2,1\n0,0\n", out: "G#\nS.\n" });
    const result = await grid(`${args} --wall 1 --floor 0 --goal 2`, { cwd });
    expect(result).toMatchObject({ status: 0, stderr: "" });
  },
);

it("takes a legend for the judge's own tests, and gives the solution the contest's format", async () => {
  const cwd = folderWith({ "tests/a.in": "2,1\n0,0\n" });
  const args = "maze --tests tests --wall 1 --floor 0 --goal 2";
  expect(await judge(args, [NODE, GRID, "solve", "maze"], { cwd })).toMatchObject({ status: 0 });
});

it("prints its version and help", async () => {
  expect(await grid("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(await grid("solve maze --help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Examples:"),
  });
  expect(await grid([])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("Usage:"),
  });
});
