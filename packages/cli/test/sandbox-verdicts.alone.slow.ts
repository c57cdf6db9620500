// The sandbox changes nothing for a program that keeps to itself.
import { execSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { FLAGS, gradeIn, python, withTest } from "./sandbox-support";
import { grid } from "./support";

it("gives the same verdicts and messages inside and outside", async () => {
  const c = (body) =>
    `#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\nint main() { ${body} }`;
  const programs = {
    "aborts.c": [c("abort();"), "RE"],
    "deep.c": [
      `${c(`int down(int); puts(down(1000000) ? "B" : "A");`)}\nint down(int n) { volatile char pad[64] = {1}; return n ? down(n - 1) & pad[0] : 1; }`,
      "AC",
    ],
    "exits-139.c": [c("return 139;"), "RE"],
    "exits-130.c": [c("return 130;"), "RE"],
    "knows-its-user.py": [python("import getpass; getpass.getuser()"), "AC"],
    "faults.c": [c("raise(SIGSEGV);"), "RE"],
    "fills.py": [`for n in range(999): open(str(n), "wb").write(bytes(1 << 20))`, "OLE"],
    "floods.py": [`while True: print("B" * 99999)`, "OLE"],
    "hoards-in-a-child.py": [
      python(`os.fork() or (bytearray(b"a") * (600 << 20), time.sleep(9))\nos.wait()`),
      "MLE",
    ],
    "hoards.py": [python(`kept = bytearray(b"a") * (600 << 20); time.sleep(9)`), "MLE"],
    "killed.c": [c("raise(SIGKILL);"), "RE"],
    "pool.py": [
      `import multiprocessing as m\nwith m.Pool(2) as pool: print(pool.apply(chr, [66]))`,
      "AC",
    ],
    "reopens.py": [
      `open("/dev/stdin").read(); open("/dev/stderr", "w"); open("/dev/stdout", "w").write("B")`,
      "AC",
    ],
    "sleeps.js": ["setInterval(() => {}, 1000)", "TLE"],
    "starts-empty.py": [
      python("assert not os.listdir() and os.path.samefile('.', os.environ['TMPDIR'])"),
      "AC",
    ],
  };
  const files = Object.entries(programs).map(([name, [text]]) => [`class/${name}`, text]);
  const cwd = withTest(Object.fromEntries(files));
  const [inside, outside] = [
    await gradeIn(cwd, " --time-limit javascript=1"),
    await gradeIn(cwd, " --time-limit javascript=1 --no-sandbox"),
  ];
  const outcomeOf = ({ name, verdict, failure }) => [name, verdict, failure?.message];
  expect(inside.map(outcomeOf)).toEqual(outside.map(outcomeOf));
  for (const { name, verdict } of inside) expect(verdict, name).toBe(programs[name][1]);
  const peakOf = (rows) => rows.find(({ name }) => name === "sleeps.js").peakMegabytes;
  expect(Math.abs(peakOf(inside) - peakOf(outside))).toBeLessThanOrEqual(2);
});

it("shows the headers that CXX names, and works under any umask", async () => {
  const cwd = withTest({
    "my headers/b.h": `#include <cstdio>\nvoid b() { puts("B"); }`,
    "class/a/a.cpp": "#include <b.h>\nint main() { b(); }",
    "umask.cjs": "process.umask(0o077)",
  });
  const env = { CXX: `g++ -I"my headers"`, NODE_OPTIONS: `-r ${join(cwd, "umask.cjs")}` };
  expect(await gradeIn(cwd, "", env)).toMatchObject([{ verdict: "AC" }]);
  const shown = await grid(`grade coloring class ${FLAGS}`, { cwd, env: { CXX: "g++ -I." } });
  expect([shown.status, shown.stderr]).toEqual([2, expect.stringContaining("cannot show .")]);
});

it("links a library that CC names, behind a link", async () => {
  const cwd = withTest({
    "real/b.c": "int b() { return 66; }",
    "class/a.c": "int b(), putchar(int); int main() { putchar(b()); }",
  });
  execSync("gcc -shared -o real/libb.so real/b.c && ln -s real link", { cwd });
  const CC = `gcc -Llink -Wl,--as-needed,-rpath,${cwd}/link -lb`;
  expect(await gradeIn(cwd, "", { CC })).toMatchObject([{ verdict: "AC" }]);
});
