import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { folderWith, GRID, grid, judge, NODE, script, shell, start } from "./support";

/** Places no stones, and only ever goes left. */
const GOES_LEFT = shell(
  `read run; if [ $run = 1 ]; then read n; cat; else while read y x k && [ $y -gt 0 ]; do echo L; done; fi`,
);

describe.concurrent("reports", () => {
  it("draws the case, saves the evidence and overwrites nothing", async () => {
    const cwd = folderWith({ "out/case.in": "mine" });
    const args = ["judge", "maze", "--out", "out", "--", ...GOES_LEFT];
    const { stdout } = await grid(args, { cwd });
    await grid(args, { cwd });
    expect(stdout).toMatch(
      /^WA[^]*\nWA: .*move \d+.*row \d, column \d[^]* sh out\/failure-1\/debug.sh\n[^]*grid judge maze --tests out\/failure-1 --start/,
    );
    expect(readdirSync(join(cwd, "out"))).toEqual(["case.in", "failure-1", "failure-2"]);
    expect(readFileSync(join(cwd, "out/case.in"), "utf8")).toBe("mine");
    const saved = (name) => readFileSync(join(cwd, "out/failure-1", name), "utf8");
    expect(readdirSync(join(cwd, "out/failure-1"))).toEqual([
      "case.in",
      "case.interaction",
      "debug.sh",
      "output.txt",
      "replay.html",
      "run2.txt",
      "stderr.txt",
    ]);
    expect(saved("case.interaction")).toMatch(
      /^<1\n<2\n(<..\n){2}(>..\n){2}---\n<2\n(<\d \d \d\n>.\n)+<-1 -1 -1\n$/,
    );
    expect(saved("debug.sh")).toMatch(/< out\/failure-1\/run2.txt\n$/);
    expect(saved("replay.html")).toMatch(/Your output in run 1[^]*The exchange/);
    expect(saved("run2.txt")).toMatch(/^2\n(\d \d 0\n)+-1 -1 -1\n$/);
  });

  it("prints commands that work, even for an argument with a newline", async () => {
    const cwd = folderWith();
    const { failure } = await judge("maze --out out", shell(`true\n${GOES_LEFT[2]}`), { cwd });
    const paste = (line) =>
      spawnSync("sh", ["-c", `grid() { "${NODE}" "${GRID}" "$@"; }; ${line}`], {
        cwd,
        encoding: "utf8",
      }).stdout;
    expect(failure.rerun).not.toContain("\n");
    const again = paste(failure.rerun.replace("--tests", "--json --out out --tests"));
    expect(JSON.parse(again).failure).toMatchObject({ message: failure.message, shrunk: false });
    expect(paste(failure.debug)).toMatch(/^(L\n)+$/);
  });

  it.each([
    [["true"], "freopen"],
    [shell("echo B; kill -SEGV $$"), "stack overflow"],
  ])("names the likely cause for %j", async (command, cause) => {
    expect((await judge("coloring", command)).notes).toEqual([expect.stringContaining(cause)]);
  });

  it("reports and saves the best failure so far on Ctrl-C while shrinking", async () => {
    // It echoes a large grid at once, and hangs on a small one.
    const code = `read n m; if [ $((n * m)) -lt 600 ]; then touch hangs; sleep 600; fi; cat`;
    const cwd = folderWith({ "a.in": `${"AB".repeat(25)}\n`.repeat(50) });
    const flags =
      "judge coloring --tests a.in --out out --json --time-limit 60 --shrink-time 500 --";
    const { child, ended } = start([...flags.split(" "), ...shell(code)], { cwd });
    await vi.waitFor(() => expect(existsSync(join(cwd, "hangs"))).toBe(true), 60_000);
    child.kill("SIGINT");
    const { signal, stdout } = await ended;
    const { verdict, notes, failure } = JSON.parse(stdout);
    expect([signal, verdict, notes]).toEqual([
      "SIGINT",
      "WA",
      [expect.stringContaining("interrupted")],
    ]);
    expect(readFileSync(join(cwd, "out/case.in"), "utf8")).toBe(failure.input);
  });

  it.each([
    ["0", []],
    ["0.001", [expect.stringContaining("Shrinking stopped after 0.001 s")]],
  ])("keeps the failure when --shrink-time is %s", async (seconds, notes) => {
    const input = `50 50\n${`${"AB".repeat(25)}\n`.repeat(50)}`;
    const report = await judge(
      `coloring --tests . --shrink-time ${seconds}`,
      shell("sleep 0.1; tail -n +2"),
      {
        cwd: folderWith({ "big.in": input }),
      },
    );
    expect(report).toMatchObject({ verdict: "WA", notes, failure: { shrunk: false, input } });
  });

  it("shows a passing case with --verbose, as it happens", async () => {
    const code = `read run; if [ $run = 1 ]; then tail -n 2; else printf 'why\\033\\n' >&2; while [ ! -e seen ]; do sleep 0.05; done; echo L; fi`;
    const cwd = folderWith({ "a.in": "G.\n##" });
    const args = "judge maze --tests a.in --time-limit 60 --verbose --".split(" ");
    const { output, ended } = start([...args, ...shell(code)], { cwd });
    await vi.waitFor(() => expect(output.stderr).toContain("!why\\x1b\n"), 60_000);
    spawnSync("touch", ["seen"], { cwd });
    const { stdout, stderr } = await ended;
    expect(stdout).toMatch(/^AC/);
    expect(stderr).toMatch(
      /^--- case 1: a.in\n<1\n<2\n<G.\n<##\n>G.\n>##\n[^]*<2\n<1 2 0\n!why.*\n>L\n<0 0 0\n$/,
    );
  });

  it("says when a flag gives way to a later one", async () => {
    const { stdout, stderr } = await grid(
      "judge coloring --cases 5 --cases 1 --time-limit 8 --time-limit 9 -- echo B",
    );
    expect(stderr).toContain('"1" replaces "5"');
    expect(stdout).toContain("--time-limit 8 gave way");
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
    [" --start 2,2", 1],
    [" --starts 2", 2],
    [" --starts all", 35],
  ])("starts a fresh process for each start with%j", async (flags, starts) => {
    const cwd = folderWith({ "a.in": `G.....\n${"......\n".repeat(5)}`, "b.in": "G.\n.." });
    const code = `read run; echo $run >> runs; if [ $run = 1 ]; then read n; cat; else
      while read y x k && [ $y -gt 0 ]; do if [ $x -gt 1 ]; then echo L; else echo U; fi; done; fi`;
    expect(await judge(`maze --tests . --cases 1${flags}`, shell(code), { cwd })).toMatchObject({
      verdict: "AC",
      total: 1,
    });
    expect(readFileSync(join(cwd, "runs"), "utf8")).toBe(`1\n1\n${"2\n".repeat(starts)}`);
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
    ["maze -- ./notes", { notes: "" }, "not marked executable"],
    ["maze missing.py", {}, "cannot read missing.py"],
    ["maze a.rb", { "a.rb": "" }, "must end in one of .c, .cpp, .py, .java, .js"],
    ["maze --tests . --start 1,2 -- true", { "1.in": "G#\n.." }, "not an empty cell"],
    ["maze --time-limit ruby=1 -- true", {}, "c, cpp, python, java, javascript"],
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
