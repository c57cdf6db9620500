import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith, grid, judge, script, solution } from "./support";

describe("reports", () => {
  it("draws the case, saves the evidence and overwrites nothing", async () => {
    const cwd = folderWith({ "out/case.in": "mine" });
    const args = ["judge", "maze", "--out", "out", "--", ...solution("maze", "never-turns-around")];
    const { stdout } = await grid(args, { cwd });
    await grid(args, { cwd });
    expect(stdout).toMatch(
      /^WA[^]*\nWA: .*move \d+.*row \d, column \d[^]*Walk[^]*grid judge maze --tests out\/failure-1 --start/,
    );
    expect(readdirSync(join(cwd, "out"))).toEqual(["case.in", "failure-1", "failure-2"]);
    expect(readFileSync(join(cwd, "out/case.in"), "utf8")).toBe("mine");
    expect(readdirSync(join(cwd, "out/failure-1"))).toEqual([
      "case.in",
      "case.interaction",
      "output.txt",
      "replay.html",
      "stderr.txt",
    ]);
    expect(readFileSync(join(cwd, "out/failure-1/case.interaction"), "utf8")).toMatch(
      /^<1\n<2\n(<..\n){2}(>..\n){2}---\n<2\n(<\d \d \d\n>.\n)+<-1 -1 -1\n$/,
    );
  });

  it("says when the coloring that it shows is not the solution's", async () => {
    expect((await grid("judge coloring -- echo IMPOSSIBLE")).stdout).toContain(
      "a right answer, not yours",
    );
  });

  it("keeps a solution's control characters out of the terminal", async () => {
    const { stdout } = await grid([
      "judge",
      "gamejam",
      "--",
      ...script(`console.log("\\x1b[2J"); console.error("\\x1b[3J"); `),
    ]);
    expect(stdout).not.toContain("\x1b");
    expect(stdout).toContain("\\x1b[3J");
  });

  it.each([
    [" --start 2,2", 1 + 1],
    [" --starts 2", 1 + 2],
    [" --starts all", 1 + 35],
  ])("starts a fresh process for each start with%j", async (flags, processes) => {
    const cwd = folderWith({
      "a.in": (await grid("generate maze --size 6 --family open")).stdout,
      "b.in": "G.\n..",
    });
    const counted = ["sh", "-c", 'echo >> runs; exec "$@"', "sh", ...solution("maze")];
    expect(await judge(`maze --tests . --cases 1${flags}`, counted, { cwd })).toMatchObject({
      verdict: "AC",
      total: 1,
    });
    expect(readFileSync(join(cwd, "runs")).length).toBe(processes);
  });

  it.each([
    ["coloring --tests . -- true", {}, "has no *.in files"],
    ["coloring --tests nowhere -- true", {}, "cannot read nowhere"],
    [
      "coloring --tests . --cases 1 -- false",
      { "1.in": "A", "2.in": "AX" },
      "2.in: line 1, column 2",
    ],
    ["coloring --tests . -- true", { "1.in": "A", "1.ans": "A" }, "1.ans is not a right answer"],
    ["gamejam --tests . -- true", { "1.in": "1\n1 1\n1 1\n1R" }, "tied"],
    ["maze --tests . -- true", { "1.in": "G." }, "only squares"],
    ["maze -- ./no-such-program", {}, 'cannot run "./no-such-program": no such file'],
    ["maze -- notes", { notes: "" }, "write ./notes"],
    ["maze python3 -u solution.py", {}, "goes after --"],
    ["maze -- ./notes", { notes: "" }, "permission denied"],
    ["maze --out notes -- true", { notes: "" }, "not a folder"],
    ["maze --time-limit 0 -- true", {}, "seconds"],
    ["maze", {}, "missing required argument"],
  ])("exits 2, with no verdict, for judge %s", async (args, files, message) => {
    expect(await grid(`judge ${args}`, { cwd: folderWith(files) })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});
