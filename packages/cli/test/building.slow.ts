// However a right program is saved, every command builds it. Needs all the judge's languages.
import { chmodSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cp949, judgeFile } from "./small-cases";
import { folderWith, grid, judge } from "./support";

const java = (head, body = "") =>
  `${head} { public static void main(String[] a) { ${body} System.out.println("B"); } }`;
const OLD_CPP = `#include <iostream>\nchar row[9];\nint main() { std::cin >> (row + 1);\nstd::cout << "B"; }`;

it.each([
  ["a.py", "a comment in CP949", cp949(`# 크기\nprint("B")`)],
  ["a.py", "a declared encoding", cp949(`# coding: cp949\nprint("AB"["똠" == "\\ub620"])`)],
  ["a.py", "a wrong declaration", cp949(`# coding: utf-8\nprint("B크기"[0])`), " --encoding cp949"],
  ["queue.py", "a module's name", `from queue import Queue\nprint("B")`],
  ["heapq.py", "the name of a module that another needs", `import queue\nprint("B")`],
  ["a.cpp", "C++17 alone", OLD_CPP],
  [
    "a.cpp",
    "C++20 alone",
    `#include <bit>\n#include <cstdio>\nint main() { putchar('A' + std::popcount(8u)); }`,
  ],
  ["a.c", "a comment in CP949", cp949(`#include <stdio.h>\nint main() { puts("B"); } // 크기`)],
  ["a.java", "Korean names", java("package 숙제; public class 풀이")],
  ["a.java", "names in CP949", cp949(java("class 크기", "int 똠;")), " --encoding cp949"],
  [
    "a.cpp",
    "a name in CP949",
    cp949(`#include <cstdio>\nint 크기 = 'B'; int main() { putchar(크기); }`),
    " --encoding euc-kr",
  ],
  ["my answer (1).rs", "blanks in its name", `fn main() { println!("B"); }`],
  [
    "a_test.go",
    "a name that Go passes over",
    `package main\nimport "fmt"\nfunc main() { fmt.Println("B") }`,
  ],
])("accepts %s with %s, in judge, grade and stress", async (name, _, text, flags = "") => {
  const cwd = folderWith({
    "a.in": "A",
    "b.in": "1",
    "right.js": `console.log("B")`,
    [name]: text,
  });
  const before = readdirSync(cwd);
  async function run(...words) {
    const args = [...words, name, ...`--json --time-limit 30${flags}`.split(" ")];
    return JSON.parse((await grid(args, { cwd, env: { LC_ALL: "C" } })).stdout);
  }
  const reports = [
    await run("judge", "coloring", "--tests", "a.in"),
    (await run("grade", "coloring", "--tests", "a.in")).submissions[0],
    await run("stress", "--shape", "n", "--against", "right.js", "--tests", "b.in"),
  ];
  expect(reports.map(({ verdict, failure }) => failure ?? verdict)).toEqual(["AC", "AC", "AC"]);
  expect(readdirSync(cwd)).toEqual(before);
});

it("runs Kotlin, and names its exception", async () => {
  const code = `package 숙제\nfun main() {\n  readln(); println(mapOf("A" to "B").getValue(readln()))\n}`;
  const report = await judgeFile(
    "a.kt",
    { "a.kt": code, "b.in": "C" },
    " --tests b.in --shrink-time 0",
  );
  expect(report).toMatchObject({
    verdict: "RE",
    passed: 1,
    failure: { message: expect.stringMatching(/NoSuchElementException.*, at a.kt:3$/) },
  });
});

it.each([
  ["src/a.cpp", cp949(`#include "b.h"\n#include "../c.h"\nint main() { putchar(B); } // 크기`)],
  ["src/queue.py", cp949(`import queue, heapq\nqueue.Queue\nprint(heapq.B) # 크기`)],
  [
    "src/random.py",
    `import random, os, sys\nsys.path.append(os.path.dirname(__file__) + "/..")\nimport c\nprint(random.choice(c.B))`,
  ],
])("lets %s find what lies around it", async (name, text) => {
  const files = {
    "src/b.h": "#include <cstdio>",
    "c.h": "#define B 'B'",
    "src/heapq.py": "B = heappush = heappop = 'B'",
    "c.py": "B = 'B'",
    [name]: text,
  };
  for (const flags of ["", " --encoding cp949"])
    expect((await judgeFile(name, files, flags)).failure).toBeUndefined();
});

it.each([
  ["a.cpp", `${OLD_CPP}\nint x = y;`, /^a.cpp:5:.*y/],
  ["a.cpp", `#include <bit>\nint a = std::popcount(1u);\nint x = y;`, /^a.cpp:3:.*y/],
  ["a.rs", "fn main() { y }", /`y`[^]*--> a.rs:1/],
  ["a.go", "package main\nfunc main() { y() }", /^a.go:2:.*undefined: y/m],
])("shows the real error of %s, %#", async (name, text, stderr) => {
  expect(await judgeFile(name, { [name]: text })).toMatchObject({
    verdict: "CE",
    failure: { stderr: expect.stringMatching(stderr) },
  });
});

it("lets the flags in CXX win", async () => {
  const code = `#include <cstdio>\n#if __cplusplus == 201402L && !defined(__OPTIMIZE__) && !defined(ONLINE_JUDGE)\nint main() { puts("B"); }\n#endif`;
  const env = { CXX: "g++ -std=c++14 -O0 -UONLINE_JUDGE -Wall -Werror" };
  expect((await judgeFile("a.cpp", { "a.cpp": code }, "", { env })).verdict).toBe("AC");
});

it("runs the interpreter that PYTHON names", async () => {
  const files = { "queue.py": `import __pypy__\nfrom queue import Queue\nprint("B")` };
  expect((await judgeFile("queue.py", files, "", { env: { PYTHON: "pypy3" } })).verdict).toBe("AC");
});

it("runs Python as Python itself would", async () => {
  const code = `import pickle, resource, threading
assert "sys" not in globals() and __name__ == "__main__" and __import__("sys").argv == [__file__]
resource.setrlimit(resource.RLIMIT_STACK, (resource.getrlimit(resource.RLIMIT_STACK)[1],) * 2)
class Cell: pass
pickle.dumps(Cell())
dive = lambda n: n and dive(n - 1)
dive(995)
out = open(1, "w")
out.write("B")`;
  expect((await judgeFile("a.py", { "a.py": code })).failure).toBeUndefined();
});

describe("with stand-ins first on the PATH", () => {
  function withTools(tools) {
    const folder = folderWith();
    for (const [name, code] of Object.entries(tools)) {
      writeFileSync(join(folder, name), `#!/bin/sh\nPATH="${process.env.PATH}"\n${code}\n`);
      chmodSync(join(folder, name), 0o755);
    }
    return { env: { PATH: `${folder}:${process.env.PATH}` } };
  }
  const STUB = "echo Unable to locate a runtime >&2; exit 1";

  it.each(["javac", "java"])("gives no verdict if %s is only a stub, as on macOS", async (tool) => {
    const judging = judgeFile(
      "a.java",
      { "a.java": java("class A") },
      "",
      withTools({ [tool]: STUB }),
    );
    await expect(judging).rejects.toThrow(`grid: ${tool} does not work`);
  });

  it("gives no verdict from a C compiler in CXX, or from one whose helper is killed", async () => {
    const files = { "a.cpp": OLD_CPP };
    await expect(judgeFile("a.cpp", files, "", { env: { CXX: "gcc" } })).rejects.toThrow(
      "does not work",
    );
    const killed = `case "$*" in *a.cpp*) exec g++ -wrapper sh,-c,'kill -KILL $$' "$@";; esac; exec g++ "$@"`;
    await expect(judgeFile("a.cpp", files, "", withTools({ "g++": killed }))).rejects.toThrow(
      "could not finish",
    );
  });

  it("passes over a compiler that does not work", async () => {
    const tools = withTools({ "g++": STUB, "clang++": `exec g++ "$@"` });
    expect((await judgeFile("a.cpp", { "a.cpp": OLD_CPP }, "", tools)).verdict).toBe("AC");
  });

  it.each(["gnu++14", "gnu++2a"])(
    "has a bits/stdc++.h for a library with none, in %s",
    async (standard) => {
      const ours = join(import.meta.dirname, "../../runner/runtime/bits/stdc++.h");
      const code = `#include "${ours}"\nint main() { std::cout << std::map<int, std::string>{{1, "B"}}[1]; }`;
      const env = { CXX: `g++ -std=${standard}` };
      expect((await judgeFile("a.cpp", { "a.cpp": code }, "", { env })).verdict).toBe("AC");
    },
  );

  it("finds that header when the compiler's own folders do not have it", async () => {
    const code = `#if __has_include(<bits/stdc++.h>)\nextern "C" int puts(const char*); int main() { puts("B"); }\n#endif`;
    const tools = withTools({
      "g++": `case "$*" in *a.cpp*) exec g++ -nostdinc "$@";; esac; exec g++ "$@"`,
    });
    expect((await judgeFile("a.cpp", { "a.cpp": code }, "", tools)).verdict).toBe("AC");
  });

  it("explains a crash without sanitizers where they are missing", async () => {
    const tools = withTools({ gcc: `case "$*" in *sanitize*) exit 1;; esac; exec gcc "$@"` });
    const code = "int main() { return *(volatile int*)0; }";
    const { failure, notes } = await judgeFile("a.c", { "a.c": code }, "", tools);
    expect(failure.message).toBe("the solution was ended by signal SIGSEGV");
    expect(failure.debug).toMatch(/^(?!.*sanitize).* -g /);
    expect(notes[0]).toContain("index out of bounds");
  });
});

it("grades a copy of a folder, with its own modules and none from around it", async () => {
  const cwd = folderWith({
    "a.in": "A",
    "class/node_modules/b/index.js": `module.exports = "B"`,
    "class/a/node_modules/b/index.js": `module.exports = "B"`,
    "class/a/.lib/b.js": `module.exports = require("b")`,
    "class/a/a.js": `require("fs").writeFileSync(__dirname + "/litter", ""); console.log(require("./.lib/b"))`,
    "class/b/a.js": `console.log(require("b"))`,
  });
  const { stdout } = await grid("grade coloring class --no-sandbox --tests a.in --time-limit 30", {
    cwd,
  });
  expect([stdout, readdirSync(join(cwd, "class/a"))]).toEqual([
    expect.stringMatching(/ AC .*\n.* RE /),
    [".lib", "a.js", "node_modules"],
  ]);
});

it("finds a module by PYTHONPATH, and a compiler whose quoted path has a blank", async () => {
  const cwd = folderWith({
    "a.in": "A",
    "lib/mine.py": `print("B")`,
    "src/a.py": "import mine",
    "src/a.cpp": `#include <cstdio>\nint main() { puts(LETTER); }`,
    "my tools/g++": `#!/bin/sh\nexec g++ "$@"`,
  });
  chmodSync(join(cwd, "my tools/g++"), 0o755);
  const env = { PYTHONPATH: "lib", CXX: `"${cwd}/my tools/g++" '-DLETTER="B"'` };
  for (const file of ["src/a.py", "src/a.cpp"])
    expect((await judge("coloring --tests a.in", [file], { cwd, env })).verdict).toBe("AC");
});

it("grades files whose names are in CP949", async () => {
  const cwd = folderWith({ "a.in": "A", "class/.keep": "" });
  for (const name of ["크기.js", "똠.js"])
    writeFileSync(cp949(`${cwd}/class/${name}`), `console.log("B")`);
  const grade = async (flags) =>
    JSON.parse(
      (await grid(`grade coloring class --tests a.in --json --time-limit 30${flags}`, { cwd }))
        .stdout,
    );
  const garbled = await grade("");
  expect(garbled.submissions.map(({ verdict }) => verdict)).toEqual(["AC", "AC"]);
  for (const { notes } of garbled.submissions) expect(notes.join()).toContain("--encoding");
  expect((await grade(" --encoding cp949")).submissions).toMatchObject([
    { name: "똠.js", verdict: "AC" },
    { name: "크기.js", verdict: "AC" },
  ]);
});
