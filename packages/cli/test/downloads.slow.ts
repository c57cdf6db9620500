// Grading a class as it arrives. Needs bubblewrap, gcc, g++, python3 and a JDK.
import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { CANVAS, CLASS, claiming, MOODLE, RIGHT_PY, zipOf } from "./downloads";
import { folderWith, GRID, grid, judge, NODE } from "./support";

const square = (side) => `${side} ${side}\n${`${"A".repeat(side)}\n`.repeat(side)}`;
// The large ones come first, and their timeouts must not cost the others.
const TESTS = Object.fromEntries(
  [250, 251, 252, 253, 10, 11].map((side, at) => [`tests/${at}.in`, square(side)]),
);
const POINTS = "--points small=30 --points medium=30 --points large=40";

async function gradeJson(args, cwd, env) {
  const { stdout, stderr, status } = await grid(`grade ${args} --json`, { cwd, env });
  expect([status, stderr]).toEqual([0, ""]);
  return JSON.parse(stdout);
}

it.each([
  ["moodle", MOODLE, " --encoding cp949"],
  ["canvas", CANVAS, ""],
])("grades a download from %s with one command", async (system, zip, encoding) => {
  const [cwd, TMPDIR] = [folderWith({ ...TESTS, "download.zip": zip }), folderWith()];
  const flags = `--from ${system} ${POINTS} --csv grades.csv --out feedback --tests tests --time-limit 3 --shrink-time 1${encoding}`;
  const { submissions } = await gradeJson(`coloring download.zip ${flags}`, cwd, { TMPDIR });
  expect(submissions).toHaveLength(25);
  for (const [at, [name, , result, verdict = "AC"]] of CLASS.entries()) {
    const row = submissions.find(({ id }) => id === `${100 + at}`);
    const isJudged = typeof result === "number";
    expect(row, name).toMatchObject({
      late: system === "canvas" ? at % 3 === 0 : null,
      ...(isJudged
        ? { verdict, score: result }
        : { verdict: null, score: null, reason: expect.stringMatching(result) }),
    });
    const report = readFileSync(join(cwd, row.reportFile), "utf8");
    expect(report).toMatch(
      isJudged ? new RegExp(`^${verdict}[^]*Score +${result} of 100`) : /^Not judged/,
    );
    expect(report).toContain("  grid judge coloring");
    expect(report).not.toContain(TMPDIR);
  }
  const korean = submissions.find(({ id }) => id === "102");
  expect(encoding ? korean.student : korean.notes.join()).toContain(
    encoding ? "크기" : "--encoding",
  );
  expect(new Set(submissions.map(({ name }) => name)).size).toBe(25);
  expect(readdirSync(join(cwd, "feedback"))).toHaveLength(25);
  expect([readdirSync(cwd), readdirSync(TMPDIR)]).toEqual([
    ["download.zip", "feedback", "grades.csv", "tests"],
    [],
  ]);
  const csv = readFileSync(join(cwd, "grades.csv"), "utf8");
  expect(csv).toMatch(/,first fault,student,id,late,score,small ok,medium ok,large ok\r\n/);
  expect(csv).toMatch(/\nessay,,,,,,,,".*",essay,118,(true)?,,,,\r/i);
});

it("gives a student a command that shows the same failure, for a program of several files", async () => {
  const [, files] = CLASS.find(([name]) => name === "Crashes");
  const cwd = folderWith({ "class/a.zip": zipOf(files) });
  const [{ reportFile }] = (
    await gradeJson("coloring class --colors 3 --cases 1 --out out --time-limit 30", cwd)
  ).submissions;
  const home = folderWith(files);
  copyFileSync(join(cwd, dirname(reportFile), "case.in"), join(home, "case.in"));
  const [, command] = /^ {2}grid (judge.*--colors 3.*)/m.exec(
    readFileSync(join(cwd, reportFile), "utf8"),
  );
  expect(
    spawnSync("sh", ["-c", `"${NODE}" "${GRID}" ${command}`], { cwd: home, encoding: "utf8" })
      .stdout,
  ).toMatch(/^RE[^]*TypeError.*, at paint.py:2/);
});

describe("grid judge on a folder", () => {
  const judgeFolder = (files, flags = "") =>
    judge(`coloring --cases 9${flags}`, ["."], { cwd: folderWith(files) });

  it.each(["Python Modules", "C Files", "Java Files"])("runs %s", async (kind) => {
    expect((await judgeFolder(CLASS.find(([name]) => name === kind)[1])).verdict).toBe("AC");
  });

  it("names the file of a Java class that is not public, and passes over a draft", async () => {
    const { failure } = await judgeFolder({
      "Main.java": "class Main { public static void main(String[] a) { Helper.fail(0); } }",
      "Helper.java": "class Helper {\nstatic int fail(int n) { return 1 / n; } }",
    });
    expect(failure.message).toMatch(/, at Helper.java:2$/);
    const draft = { "a.c": `#include <stdio.h>\nint main() { puts("B"); }`, "notes.c": "to do" };
    expect((await judgeFolder(draft)).passed).toBe(1);
  });

  it("lets --entry settle what is unclear, and repeats it", async () => {
    const files = { "solution.py": "print()", "solution (1).py": RIGHT_PY };
    await expect(judgeFolder(files)).rejects.toThrow("solution (1).py, solution.py");
    await expect(judgeFolder({ "a.py": "" }, " --entry b.py")).rejects.toThrow("--entry names no");
    expect((await judgeFolder(files, " --entry solution.py")).failure.rerun).toContain(
      "--entry solution.py .",
    );
  });
});

it("keeps students apart whose names differ only in case, in composition or in what a folder cannot hold", async () => {
  const names = [
    "a:b.js",
    "a_b.js",
    "A_b.js",
    "한.js",
    "한.js".normalize("NFD"),
    `${"길".repeat(84)}.js`,
  ];
  const cwd = folderWith({
    "a.in": "A",
    "class.zip": zipOf(
      Object.fromEntries(names.map((name) => [`class/${name}`, `console.log("B")`])),
    ),
  });
  const { submissions } = await gradeJson(
    "coloring class.zip --tests a.in --out out --time-limit 30",
    cwd,
  );
  expect(submissions.map(({ verdict }) => verdict)).toEqual(names.map(() => "AC"));
  expect(
    new Set(readdirSync(join(cwd, "out")).map((name) => name.normalize().toLowerCase())).size,
  ).toBe(names.length);
});

it("refuses a zip that is past a limit, or whose bytes have changed", async () => {
  const many = Object.fromEntries(Array.from({ length: 10_001 }, (_, at) => [`${at}.txt`, ""]));
  const changed = zipOf({ "a.js": "1" });
  changed[changed.lastIndexOf("PK\x01\x02") + 16]++;
  const cwd = folderWith({
    "class/changed.zip": changed,
    "class/deep.zip": zipOf({ [`${"a/".repeat(41)}a.js`]: "" }),
    "class/large.zip": claiming(2 ** 28 + 1, { "a.js": "" }),
    "class/many.zip": zipOf(many),
  });
  const { submissions } = await gradeJson("coloring class --cases 1", cwd);
  expect(submissions.map(({ reason }) => reason)).toEqual(
    ["checksum", "40 deep", "256 MB", "10000 files"].map((words) => expect.stringContaining(words)),
  );
  writeFileSync(join(cwd, "download.zip"), "<html>Please log in</html>");
  expect(await grid("grade coloring download.zip", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("download.zip is damaged"),
  });
});

it("groups a problem folder's cases by the longest side that can be generated", async () => {
  const cwd = folderWith({
    "p/shape.txt": "n m; n x m chars .#; n,m <= 1000; n + m <= 61",
    "p/solution.py": "print(0)",
    "class/a.py": "print(int(max(map(int, input().split())) >= 30))",
  });
  const [row] = (await gradeJson(`./p class --cases 40 --time-limit 30 --seed 1 ${POINTS}`, cwd))
    .submissions;
  expect([row.score, row.groups[2].passed]).toEqual([60, 0]);
});

it("makes a group of each subfolder of --tests, and keeps an earlier report aside", async () => {
  const cwd = folderWith({
    "t/1.in": "A",
    "t/edge/deep/1.in": "B",
    "class/a.js": `console.log("B")`,
    "out/a.js/comments.txt": "",
  });
  const args =
    "coloring class --tests t --points edge=0.2 --points small=0.1 --out out --time-limit 30";
  expect((await gradeJson(args, cwd)).submissions[0]).toMatchObject({
    score: 0.1,
    cases: [
      { name: "1.in", group: "small", verdict: "AC" },
      { group: "edge", verdict: "WA" },
    ],
  });
  writeFileSync(join(cwd, "class/a.js"), `console.log("C")`);
  expect((await gradeJson(args, cwd)).submissions[0].score).toBe(0.3);
  expect(readdirSync(join(cwd, "out/a.js"))).toEqual(["comments.txt", "earlier-1", "report.txt"]);
  expect(
    ["", "earlier-1"].map((place) =>
      readFileSync(join(cwd, "out/a.js", place, "report.txt"), "utf8").slice(0, 2),
    ),
  ).toEqual(["AC", "WA"]);
});

it("does not let a source file hide the zip beside it, or --out move a student's own report", async () => {
  const own = "class/Kim_1_assignsubmission_file";
  const cwd = folderWith({
    "a.in": "A",
    [`${own}/make.js`]: "1",
    [`${own}/hw.zip`]: zipOf({ "a.js": `console.log("B")` }),
    [`${own}/report.txt`]: "mine",
  });
  const grade = (flags) => gradeJson(`coloring class --tests a.in --time-limit 30 ${flags}`, cwd);
  expect(await grade("--from moodle --entry b.js")).toMatchObject({
    submissions: [{ reason: expect.stringContaining("hw.zip/a.js, make.js") }],
    notes: [expect.stringContaining("--entry b.js named no file")],
  });
  expect((await grade("--entry a.js --out class")).submissions[0].verdict).toBe("AC");
  expect(readFileSync(join(cwd, own, "report.txt"), "utf8")).toBe("mine");
});

it("suggests --from when the names fit", async () => {
  const cwd = folderWith({ "class/kim_12_345_a.txt": "" });
  expect(await gradeJson("coloring class --cases 1", cwd)).toMatchObject({
    submissions: [{ name: "kim_12_345_a.txt" }],
    notes: expect.arrayContaining([expect.stringContaining("--from canvas")]),
  });
});
