// Needs gcc, g++, python3 and a JDK.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cutStarter, SOLUTION_EXTENSIONS } from "@grid/judge/internal/contest";
import { afterAll, beforeAll, expect, it } from "vitest";
import { folderWith, grid, judge, solved } from "./support";

/** One cell, for which B is right. */
const judgeFile = (name, text, flags = "", options = {}) =>
  judge(`coloring --tests a.in${flags}`, [name], {
    cwd: folderWith({ "a.in": "A", [name]: text }),
    ...options,
  });

// This only waits for 30 s, so it starts first and is checked last.
let neverCompiled;
beforeAll(() => {
  const cc = join(folderWith({ cc: `case "$*" in *a.c*) sleep 600;; esac; exec gcc "$@"` }), "cc");
  neverCompiled = judgeFile("a.c", "", "", { env: { CC: `sh ${cc}` } });
});
afterAll(() => neverCompiled);

const DEEP = `int dive(int n) { volatile char pad[200]; pad[0] = 0; return n ? dive(n - 1) + pad[0] : 0; }`;
const java = (body, name = "Main") =>
  `public class ${name} { public static void main(String[] a) { ${body} } }`;
const GARBAGE = java(
  `byte[][] kept = new byte[8][]; for (int i = 0; i < 3000; i++) kept[i % 8] = new byte[1 << 20]; System.out.println("B");`,
);

it.each([
  [
    "a.c",
    "math and deep recursion",
    `#include <math.h>\n#include <stdio.h>\n${DEEP}\nint main(int n) { putchar('A' + dive(250000) + cbrt(n)); }`,
  ],
  [
    "a.cpp",
    "freopen in its template",
    `#include <cstdio>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen("out", "w", stdout);\n#endif\nputs("B"); }`,
  ],
  [
    "-a b.py",
    "Korean text and deep recursion",
    `import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1)\nprint("B"[f(250000)])\nprint("돌멩이", file=sys.stderr)`,
  ],
  [
    "answer 1.java",
    "a package, another name and a byte-order mark",
    `\ufeffpackage a.b; // 돌멩이\n${java(`System.out.println("돌B".substring(1));`, "Solution")}`,
  ],
  [
    "a.java",
    "deep recursion",
    `class A { static int f(int n) { return n == 0 ? 0 : f(n - 1) + 0; } public static void main(String[] a) { System.out.println((char) ('B' + f(1000000))); } }`,
  ],
  ["a.java", "3 GB of garbage", GARBAGE],
  [
    "a.java",
    "one array of 380 MB",
    java(`int[] big = new int[100_000_000]; System.out.println((char) ('B' + big[7]));`),
  ],
])("accepts %s with %s", async (name, _, text) => {
  expect((await judgeFile(name, text, "", { env: { LC_ALL: "C" } })).verdict).toBe("AC");
});

it.each([
  ["a.c", "int main( {", "CE", /^a.c:1/],
  ["a.cpp", "int main() { return x; }", "CE", /^a.cpp:[^]*1:21/],
  ["a.py", "\ndef (", "CE", /"a.py", line 2/],
  ["a.java", java("int x = ;"), "CE", /^a.java:1/],
  ["a.java", java("long[] big = new long[200_000_000];"), "MLE", /OutOfMemoryError/],
  ["a.py", "1 / 0", "RE", /"a.py", line 1[^]*ZeroDivisionError/],
])("gives %s with %j %s", async (name, text, verdict, stderr) => {
  expect(await judgeFile(name, text)).toMatchObject({
    status: 1,
    verdict,
    failure: { stderr: expect.stringMatching(stderr) },
  });
});

it("names the stack for a recursion with no end", async () => {
  const { failure } = await judgeFile(
    "a.c",
    `${DEEP}\nint main() { return dive(-1); }`,
    " --memory-limit 64",
  );
  expect(failure.message).toContain("mostly for the stack");
});

it("names -Xmx for a ready Java command that passes the memory limit", async () => {
  const cwd = folderWith({ "a.in": "A", "Main.java": GARBAGE });
  const report = await judge("coloring --tests . --memory-limit 64", ["java", "Main.java"], {
    cwd,
  });
  expect(report).toMatchObject({ verdict: "MLE", notes: [expect.stringContaining("-Xmx")] });
});

it("gives ILE to Python that does not flush, whatever the environment says", async () => {
  const code = `import os\nif input() == "1":\n  for _ in range(int(input())): print(input())\nelse:\n  print("L")\n  os.read(0, 99)\n  os.read(0, 99)`;
  const cwd = folderWith({ "a.in": "G.\n##", "a.py": code });
  const report = await judge("maze --tests . --time-limit 1", ["a.py"], {
    cwd,
    env: { PYTHONUNBUFFERED: "1" },
  });
  expect(report.verdict).toBe("ILE");
});

it.each(SOLUTION_EXTENSIONS)(
  "gives a command that feeds run 2 to a .%s program alone",
  async (extension) => {
    const name = `my maze.${extension}`;
    const cwd = folderWith({ [name]: cutStarter(readFileSync(solved("maze", extension), "utf8")) });
    const { failure } = await judge("maze --out out --shrink-time 0", [name], { cwd });
    expect(spawnSync("sh", ["-c", failure.debug], { cwd, encoding: "utf8" }).stdout).toMatch(
      /^([UDLR]\n)+$/,
    );
  },
);

it("grades a Python file that is named like a module without harm to the others", async () => {
  const cwd = folderWith({
    "a.in": "A",
    "class/random.py": "raise SystemExit(3)",
    "class/z.py": "import random\nprint(random.choice('BC'))",
  });
  const { stdout } = await grid("grade coloring class --tests a.in --json", { cwd });
  expect(JSON.parse(stdout).submissions.map((row) => row.verdict)).toEqual(["RE", "AC"]);
});

it("gives CE to a program that never finishes compiling", async () => {
  expect(await neverCompiled).toMatchObject({
    verdict: "CE",
    failure: { message: expect.stringContaining("30 s") },
  });
});
