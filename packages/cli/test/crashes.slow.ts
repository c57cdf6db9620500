// What a report says of a crash. Needs all the judge's languages.
import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { cp949, judgeFile } from "./small-cases";
import { folderWith, grid, judge } from "./support";

/** The fault is on line 3. */
const cpp = (fault) => `#include <cassert>\n#include <queue>\nint main(int n, char**) { ${fault} }`;
const java = (fault) => `class A {\npublic static void main(String[] a) {\n${fault} } }`;

it.each([
  ["a.cpp", cpp("std::vector<int> v(1); return v[n << 28];"), "RE", "an index out of bounds"],
  ["a.cpp", cpp("std::queue<int> q; return q.front() | n;"), "RE", "empty container"],
  ["a.cpp", cpp("return std::vector<int>().at(n);"), "RE", "an uncaught std::out_of_range"],
  ["a.cpp", cpp("assert(n == 7);"), "RE", "a failed assertion: n == 7"],
  ["a.c", "\n\nint main(int n) { return 7 / (n - 1); }", "RE", "division by zero"],
  [
    "a.c",
    "#include <stdlib.h>\n\nint main() { char* volatile p = malloc(9); free(p); free(p); }",
    "RE",
    "double-free",
  ],
  [
    "queue.py",
    "import queue\ndef take():\n  queue.Queue().get_nowait()\ntake()",
    "RE",
    "it threw _queue.Empty",
  ],
  ["a.py", "\ntry: 1 / 0\nexcept Exception: {}[1]", "RE", "KeyError: 1"],
  [
    "a.py",
    "import threading\ndef main():\n  [][0]\nthreading.Thread(target=main).start()",
    "WA",
    "a thread threw IndexError",
  ],
  ["a.java", java(`Integer.parseInt("x");`), "RE", "java.lang.NumberFormatException"],
  ["a.java", java("main(new String[a.length + 1 + 0 / (2000 - a.length)]);"), "RE", "/ by zero"],
  [
    "a.java",
    "class A {\npublic static void main(String[] a) {}\nstatic int n = (new int[0])[1]; }",
    "RE",
    "ArrayIndexOutOfBounds",
  ],
  [
    "a.java",
    java("new Thread(() -> a[0].length()).start();"),
    "WA",
    "a thread threw java.lang.ArrayIndex",
  ],
  ["a.js", `\n\nthrow "up"`, "RE", "it threw up"],
  ["a.js", `\n\nrequire("fs").readFileSync("input.txt")`, "RE", "ENOENT"],
  ["a.rs", "fn main() {\nlet v: Vec<i32> = vec![];\nv[0]; }", "RE", "index out of bounds"],
  ["a.go", "package main\nfunc main() {\nvar v []int; v[0] = 1 }", "RE", "index out of range"],
])("explains %s, %#", async (name, text, verdict, cause) => {
  const report = await judgeFile(name, { [name]: text });
  expect(report.verdict).toBe(verdict);
  expect(report.failure.message).toContain(cause);
  expect(report.failure.message).toMatch(new RegExp(`, at ${name}:3$`));
  expect(report.notes.join()).not.toMatch(/freopen|main must/);
});

it("keeps the plain build's verdict where the sanitizers would object", async () => {
  const code = `#include <stdio.h>\nint main(int n) { volatile int big = 2147483647; big += n; puts("B"); }`;
  expect((await judgeFile("a.c", { "a.c": code })).verdict).toBe("AC");
});

it("explains a crash in a walk, in a header, with a debug command that finds it too", async () => {
  const cwd = folderWith({
    "a.in": "G.\n##",
    "walk.h": "#include <vector>\nint step(int col) { return std::vector<int>(1)[col << 27]; }",
    "a.cpp": `#include <cstdio>\n#include "walk.h"\nint main() { int run, y, x; scanf("%d", &run); if (run == 1) return !puts("G.\\n##"); scanf("%d%d", &y, &x); return step(x); }`,
  });
  const { failure } = await judge("maze --tests a.in", ["a.cpp"], { cwd });
  expect(failure.message).toMatch(/^in run 2 .*out of bounds, at walk.h:2$/);
  expect(spawnSync("sh", ["-c", failure.debug], { encoding: "utf8" }).stderr).toContain("walk.h:2");
});

it.each([
  [`print("RefBigInt", file=__import__("sys").stderr); {}[1]`],
  [`raise Exception("search quota exceeded: No space left on device")`],
])("takes no words of a solution's for a limit or a full disk: %s", async (code) => {
  expect((await judgeFile("a.py", { "a.py": code })).verdict).toBe("RE");
});

it.each([
  ["a.js", `const dive = (n) => (n ? dive(n - 1) + 0 : 0); console.log("Z"[dive(250000)])`],
  ["a.py", cp949(`from helper import Z\nprint(Z) # 크기`)],
])("gives %s a debug command that runs it as the judge does", async (name, text) => {
  const { failure } = await judgeFile(name, { [name]: text, "helper.py": "Z = 'Z'" });
  expect(spawnSync("sh", ["-c", failure.debug], { encoding: "utf8" }).stdout).toBe("Z\n");
});

it.each([
  ["", undefined],
  [`open("output.txt", "w").write("B")`, /freopen/],
  [`open("input.txt")`, /empty folder/],
  [`import sys\nsys.stderr.write("d" * 3_000_000)\nwhile True: pass`, /3 MB to standard error/],
])("offers the likely cause for %j", async (code, hint) => {
  const { notes } = await judgeFile("a.py", { "a.py": code }, " --time-limit 1 --shrink-time 0");
  expect(notes).toEqual(hint ? [expect.stringMatching(hint)] : []);
});

it("names the exception of a command too", async () => {
  const cwd = folderWith({ "a.in": "A", "a.py": "\n1 / 0" });
  const { failure } = await judge("coloring --tests a.in", ["python3", "a.py"], { cwd });
  expect(failure.message).toMatch(/ZeroDivisionError.*, at a.py:2$/);
});

it("shows the causes in grade's table", async () => {
  const cwd = folderWith({
    "a.in": "A",
    "class/a/src/main.cpp": cpp("assert(!n);"),
    "class/b.py": "{}[1]",
    "class/c.c": `#include <stdio.h>\nvoid main() { puts("B"); }`,
  });
  const { stdout, stderr } = await grid("grade coloring class --tests a.in --time-limit 30", {
    cwd,
  });
  expect(stdout).toMatch(/assertion: !n, at src\/main.cpp:3\n.*KeyError: 1, at b.py:1\n/);
  expect(stderr).toMatch(/c.c: .*main must return 0/);
});
