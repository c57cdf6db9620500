import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { folderWith, grid, pretendToBe, start } from "./support";

const TESTS = Object.fromEntries([..."ABACA"].map((letter, at) => [`tests/${at}.in`, letter]));
const RIGHT = `console.log(require("fs").readFileSync(0, "utf8").includes("B") ? "A" : "B")`;

describe.concurrent("grid grade", () => {
  it("gives every submission a row, whatever the others do", async () => {
    const cwd = folderWith({
      ...TESTS,
      "class/=cmd.js": `console.log("B")`,
      "class/김민수/src/main.js": RIGHT,
      "class/broken.js": "let (",
      "class/essay.pdf": "",
      "class/sleeps.js": "setInterval(() => {}, 1000)",
      "class/two/a.js": RIGHT,
      "class/two/b.js": RIGHT,
      "class/.DS_Store": "",
    });
    const { status, stdout } = await grid(
      "grade coloring class --no-sandbox --tests tests --json --csv class/grades.csv --out back --shrink-time 0 --time-limit javascript=1",
      { cwd },
    );
    const { submissions, notes } = JSON.parse(stdout);
    expect(status).toBe(0);
    expect(submissions).toMatchObject([
      {
        name: "=cmd.js",
        verdict: "WA",
        passed: 4,
        total: 5,
        notRun: 0,
        failure: { case: "1.in", folder: "back/=cmd.js" },
      },
      {
        name: "broken.js",
        verdict: "CE",
        passed: 0,
        failure: { message: expect.stringContaining("does not compile") },
      },
      { name: "essay.pdf", verdict: null, reason: expect.stringContaining(".cpp") },
      { name: "sleeps.js", verdict: "TLE", passed: 0, notRun: 2 },
      {
        name: "two",
        verdict: null,
        reason: expect.stringContaining("2 source files (a.js, b.js)"),
      },
      {
        name: "김민수",
        file: "class/김민수/src/main.js",
        language: "javascript",
        verdict: "AC",
        passed: 5,
      },
    ]);
    expect(notes).toEqual([expect.stringContaining(".DS_Store")]);
    expect(readFileSync(join(cwd, "class/grades.csv"), "utf8")).toMatch(
      /^\ufeffname,language,verdict,passed,total,.*\r\n'=cmd.js,JavaScript,WA,4,5,0,[^]*\r\n김민수,JavaScript,AC,5,5,0,[\d.]+,\d*,,true\r\n$/,
    );
    expect(readdirSync(join(cwd, "back"))).toEqual(submissions.map(({ name }) => name));
    expect(readdirSync(join(cwd, "back/=cmd.js"))).toEqual(
      expect.arrayContaining(["case.in", "replay.html"]),
    );
    expect(readFileSync(join(cwd, "back/=cmd.js/report.txt"), "utf8")).toMatch(
      /^WA .* passed 4 of 5[^]*on case 2 of 5/,
    );
  });

  it("lines up its table, tells equal names apart, and keeps names as text", async () => {
    const cwd = folderWith({
      ...TESTS,
      "a/main.js": RIGHT,
      "b/main.js": "",
      "b/한\x1b.txt": "",
      "b/grades.csv": "old",
    });
    const { stdout } = await grid(
      "grade coloring a b --no-sandbox --tests tests --cases 1 --time-limit 30 --csv b/grades.csv",
      { cwd },
    );
    expect(stdout.split("\n")).toEqual([
      expect.stringMatching(
        /^Name {8}Language {4}Verdict {2}Passed {2}Groups passed {2}Slowest {2}Memory {2}First fault$/,
      ),
      expect.stringMatching(/^a\/main.js {3}JavaScript {2}AC {7}1\/1 /),
      expect.stringMatching(
        /^b\/main.js {3}JavaScript {2}WA {7}0\/1 .* 0.in: the output has 0 rows/,
      ),
      expect.stringMatching(/^한\\x1b.txt {2}- .* not judged: /),
      "",
    ]);
  });

  it("keeps each earlier sheet, and does not grade it", async () => {
    const cwd = folderWith({ "class/a.txt": "", "class/g.csv": "marked by the teacher" });
    const run = () =>
      grid("grade coloring class --no-sandbox --cases 1 --csv class/g.csv", { cwd });
    expect((await run()).stderr).toContain("kept as class/g.earlier-1.csv");
    expect((await run()).stdout).not.toContain("csv");
    const read = (name) => readFileSync(join(cwd, "class", name), "utf8");
    expect(["g.earlier-1.csv", "g.earlier-2.csv"].map(read)).toEqual([
      "marked by the teacher",
      read("g.csv"),
    ]);
  });

  it("grades nobody without a sandbox, and says how to get one on this system", async () => {
    const cwd = folderWith({ "a.js": RIGHT });
    for (const [platform, advice] of [
      ["linux", "package bubblewrap"],
      ["darwin", "virtual machine"],
    ]) {
      const options = { cwd, env: { PATH: cwd }, nodeArgs: pretendToBe(platform) };
      expect(await grid("grade coloring a.js", options)).toMatchObject({
        status: 2,
        stdout: "",
        stderr: expect.stringMatching(`${advice}.*--no-sandbox`),
      });
    }
  });

  it("keeps the finished rows and an earlier sheet on Ctrl-C", async () => {
    const mark = join(folderWith(), "started");
    const hangs = `require("fs").writeFileSync(${JSON.stringify(mark)}, ""); setInterval(() => {}, 1000)`;
    const cwd = folderWith({
      ...TESTS,
      "class/a.js": RIGHT,
      "class/b.js": hangs,
      "class/c.js": RIGHT,
      "g.csv": "earlier",
    });
    const { child, ended } = start(
      "grade coloring class --no-sandbox --tests tests --cases 1 --jobs 1 --time-limit 99 --csv g.csv",
      { cwd },
    );
    await vi.waitFor(() => expect(existsSync(mark)).toBe(true), 60_000);
    child.kill("SIGINT");
    expect(await ended).toMatchObject({
      signal: "SIGINT",
      stdout: expect.stringMatching(
        /^Name.*\na.js .* AC .*\nb.js .* not graded.*\nc.js .* not graded.*\n$/,
      ),
      stderr: expect.stringMatching(/only 1 of 3[^]*g.unfinished-1.csv/),
    });
    expect(readFileSync(join(cwd, "g.csv"), "utf8")).toBe("earlier");
    expect(readFileSync(join(cwd, "g.unfinished-1.csv"), "utf8")).toMatch(
      /\na.js,JavaScript,AC,.*\r\nb.js,{8}not graded/,
    );
  });

  it("shows only a problem's own flags and examples in its help", async () => {
    const [all, own, folder] = await Promise.all(
      ["", "coloring ", ". "].map(async (problem) => (await grid(`grade ${problem}--help`)).stdout),
    );
    const shown = (help) =>
      ["--starts", "--colors", "grade maze", "./rooms"].map((word) => help.includes(word));
    expect([all, own, folder].map(shown)).toEqual([
      [true, true, true, true],
      [false, true, false, false],
      [false, false, false, true],
    ]);
  });

  it.each([
    ["nowhere", "cannot read nowhere"],
    ["a.js --csv a.js", "the name of a source file"],
    ["a.js --csv no/g.csv", "cannot use --csv"],
    ["a.js --out a.js/back", "cannot use --out"],
    ["a.js --points huge=1", "no group huge"],
    ["a.js --cases 1 --points large=1", "no case is large"],
    ["a.js --from moodle", "no name in a.js fits"],
  ])("exits 2 before grading %s", async (args, message) => {
    expect(
      await grid(`grade coloring --no-sandbox ${args}`, { cwd: folderWith({ "a.js": RIGHT }) }),
    ).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});
