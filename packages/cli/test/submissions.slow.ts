// That grading loses nothing, and tells a student only what is of use. Needs bubblewrap, g++ and python3.
import { readdirSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { claiming, zipOf } from "./downloads";
import { folderWith, grid } from "./support";

const RIGHT = `print("B")`;
const UUID = "0b9c2f6e-3d1a-4c57-9e02-7f5a1c8d4b36";

async function grade(cwd, flags = "") {
  const { stdout } = await grid(
    `grade coloring class --tests a.in --time-limit 30 --json${flags}`,
    { cwd },
  );
  return JSON.parse(stdout).submissions;
}

const classOf = (files) =>
  folderWith({
    "a.in": "A",
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`class/${name}`, text])),
  });

it("keeps every file from Canvas, under the name that the program uses", async () => {
  const cwd = classOf({
    "a_1_101_main-3.cpp": `// "part-2-1.h"\n#include <cstdio>\n#include "part-1.h"\n#include "part-2.h"\nint main() { putchar(ONE + TWO); }`,
    "a_1_102_part-1.h": "#define ONE 60",
    "a_1_103_part-2-1.h": "#define TWO 6",
    "b_2_104_main.py": "import paint",
    [`b_2_105_paint-${UUID}.py`]: RIGHT,
    "c_3_106_main.js": `require("./step-2")`,
    "c_3_107_step-2.js": `console.log("B")`,
    "d_4_108_main.py": "print()",
    "d_4_109_main-1.py": RIGHT,
  });
  expect(await grade(cwd, " --from canvas")).toMatchObject([
    { verdict: "AC" },
    { verdict: "AC" },
    { verdict: "AC" },
    { verdict: null, reason: expect.stringContaining("(main-1.py, main.py)") },
  ]);
});

it("looks at a zip and at what lies beside it", async () => {
  const zip = zipOf({ "main.py": RIGHT });
  const cwd = classOf({
    "blank/template.py": "",
    "blank/hw.zip": zip,
    "copy/main.py": RIGHT,
    "copy/hw.zip": zip,
    "damaged/template.py": "print()",
    "damaged/hw.zip": zip.subarray(0, 40),
    "header/a.cpp": `#include "b.h"\nint main() {}`,
    "header/b.h": "// new",
    "header/hw.zip": zipOf({ "a.cpp": `#include "b.h"\nint main() {}`, "b.h": "// old" }),
    "pictures/main.py": RIGHT,
    "pictures/shots.zip": zipOf({ "a.png": "" }),
    "template/main.py": `if __name__ == "__main__": input()`,
    "template/hw.zip": zipOf({ "test.py": RIGHT }),
  });
  expect((await grade(cwd)).map(({ verdict, reason }) => verdict ?? reason)).toEqual([
    expect.stringMatching(/\(hw.zip\/main.py, template.py\).*--entry/),
    "AC",
    expect.stringMatching(/hw.zip.*damaged.*--entry/),
    expect.stringContaining("(a.cpp, hw.zip/a.cpp)"),
    "AC",
    expect.stringContaining("(hw.zip/test.py, main.py)"),
  ]);
  const chosen = await grade(cwd, " --entry blank/hw.zip/main.py --entry damaged/template.py");
  expect([chosen[0].verdict, chosen[2].verdict]).toEqual(["AC", "WA"]);
});

it.each(["", " --no-sandbox"])("follows no link, and names what it left out%s", async (flag) => {
  const cwd = classOf({ "a/main.py": "import theirs", "b/main.py": RIGHT, "b/video.mp4": "" });
  symlinkSync("../b/main.py", join(cwd, "class/a/theirs.py"));
  symlinkSync("b/main.py", join(cwd, "class/c.py"));
  truncateSync(join(cwd, "class/b/video.mp4"), 2 ** 29);
  expect(await grade(cwd, flag)).toMatchObject([
    { verdict: "RE", notes: [expect.stringMatching(/theirs.py.*no link/)] },
    { verdict: "AC", notes: [expect.stringMatching(/video.mp4.*256 MB/)] },
    { verdict: null, reason: expect.stringContaining("it is a link") },
  ]);
});

it("keeps a program's own site-packages", async () => {
  const main = `import sys\nsys.path.append(sys.path[0] + "/site-packages")\nimport paint`;
  const cwd = classOf({ "a/main.py": main, "a/site-packages/paint.py": RIGHT });
  expect(await grade(cwd)).toMatchObject([{ verdict: "AC" }]);
});

it("refuses a download that is far larger than a class", async () => {
  const many = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.py`, ""]));
  const cwd = folderWith({
    "many.zip": zipOf(many(5001)),
    "large.zip": claiming(2 ** 28, many(41)),
  });
  expect(
    await Promise.all(["many", "large"].map((name) => grid(`grade coloring ${name}.zip`, { cwd }))),
  ).toMatchObject([
    { status: 2, stdout: "", stderr: expect.stringContaining("limit of 5000") },
    { status: 2, stdout: "", stderr: expect.stringContaining("limit of 10 GB") },
  ]);
});

it("draws a seed, and keeps it and all else that is the teacher's from the reports", async () => {
  const cwd = folderWith({
    "p/shape.txt": "n m; n x m chars .#",
    "p/solution.py": `print(open(0).read().count("#"))`,
    "class/garbled.py": Buffer.from(`print("\xc5\xa9\xb1\xe2")`, "latin1"),
    "class/no-tool.c": "int main() {}",
    "class/two/a.py": "input()",
    "class/two/b.py": "input(1)",
    "class/wrong.py": "print(0)",
  });
  const run = (flags) =>
    grid(`grade ./p class --cases 6 --time-limit 30 --shrink-time 0.001${flags}`, {
      cwd,
      env: { CC: "nowhere" },
    });
  const { status, stdout } = await run(" --json --out out");
  const { seed, submissions } = JSON.parse(stdout);
  expect([status, submissions.map(({ verdict }) => verdict)]).toEqual([
    2,
    [null, null, null, "WA"],
  ]);
  for (const folder of readdirSync(join(cwd, "out"))) {
    const read = (name) => readFileSync(join(cwd, "out", folder, name), "utf8");
    expect(read("report.txt")).not.toMatch(/--\w|grid |can be wrong|shrink time|install|sheet/);
    expect(
      readdirSync(join(cwd, "out", folder))
        .map(read)
        .join(),
    ).not.toContain(`${seed}`);
  }
  const [, printed] = /--seed (\d+)/.exec((await run("")).stderr);
  expect(Number(printed)).not.toBe(seed);
  const again = JSON.parse((await run(` --json --seed ${seed}`)).stdout);
  expect(again.submissions[3].cases).toEqual(submissions[3].cases);
});

it("does not name a built-in case by its seed in a report", async () => {
  const cwd = classOf({ "a.py": "print()" });
  const { stdout } = await grid("grade coloring class --cases 1 --out out", { cwd });
  const [, seed] = /, seed (\d+)/.exec(stdout);
  expect(readFileSync(join(cwd, "out/a.py/report.txt"), "utf8")).not.toContain(seed);
});
