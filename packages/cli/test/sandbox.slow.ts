// What a submission can reach. Needs bubblewrap, gcc, g++ and python3. Each program reaches only for
// what its test has set up, and is also run with --no-sandbox, where it must get through.
import { execSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { findProgram } from "@grid/runner";
import { folderWith, grid, NODE, solved, start } from "./support";

const SECRET = "swordfish";
const FLAGS = "--tests a.in --time-limit 30 --shrink-time 0 --json";
const withTest = (files) => folderWith({ "a.in": "A", ...files });

async function gradeIn(cwd, flags = "", env = {}) {
  const { status, stdout, stderr } = await grid(`grade coloring class ${FLAGS}${flags}`, {
    cwd,
    env,
  });
  expect([status, stderr]).toEqual([0, ""]);
  return JSON.parse(stdout).submissions;
}

/** The row of one submission, inside the sandbox and then outside. */
async function gradeBothWays(name, text, env = {}) {
  const cwd = withTest({ [`class/${name}`]: text });
  return [(await gradeIn(cwd, "", env))[0], (await gradeIn(cwd, " --no-sandbox", env))[0]];
}

/** It is accepted only if it gets to its end. */
const python = (code) => `import ctypes, os, socket, sys, time\n${code}\nprint("B")`;

async function expectHeld(code, error, env) {
  expect(await gradeBothWays("a.py", python(code), env)).toMatchObject([
    { verdict: "RE", failure: { message: expect.stringContaining(error) } },
    { verdict: "AC" },
  ]);
}

describe("a submission", () => {
  it("cannot read or change another's file", async () => {
    const path = JSON.stringify(join(folderWith({ theirs: SECRET }), "theirs"));
    await expectHeld(`open(${path}).read()`, "FileNotFoundError");
    await expectHeld(`open(${path}, "w")`, "FileNotFoundError");
  });

  it("cannot change its own files, which later runs would see", () =>
    expectHeld(`open(__file__ + ".kept", "w")`, "Read-only"));

  it("cannot have a compiler quote a file", async () => {
    const path = join(folderWith({ theirs: SECRET }), "theirs");
    const rows = await gradeBothWays("a.cpp", `#include "${path}"\nint main() {}`);
    expect(rows.map(({ verdict, failure }) => [verdict, failure.stderr.includes(SECRET)])).toEqual([
      ["CE", false],
      ["CE", true],
    ]);
  });

  it("does not see the environment, in its own process or its parent's", async () => {
    const env = { TEACHER_TOKEN: SECRET };
    await expectHeld(`os.environ["TEACHER_TOKEN"]`, "KeyError", env);
    const parents = `assert b"${SECRET}" in open(f"/proc/{os.getppid()}/environ", "rb").read()`;
    await expectHeld(parents, "AssertionError", env);
  });

  it("has no network", async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    await once(server, "listening");
    const code = `socket.create_connection(("127.0.0.1", ${server.address().port}))`;
    await expectHeld(code, "ConnectionRefusedError").finally(() => server.close());
  });

  it("has a limit on its processes", () =>
    expectHeld(
      `for _ in range(300 + 4 * os.cpu_count()): os.posix_spawn("/bin/sleep", ["sleep", "20"], {})`,
      "BlockingIOError",
    ));

  it.each([
    ["memory that it is not charged for", `os.memfd_create("a")`, "OSError"],
    [
      "its limit on a file's size",
      `import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (-1, -1))`,
      "ValueError",
    ],
    [
      "room on the judge's disk",
      `long = ctypes.c_long; assert ctypes.CDLL(None).fallocate(1, 1, long(0), long(4096)) == 0`,
      "AssertionError",
    ],
    ["a user namespace", `assert ctypes.CDLL(None).unshare(0x10000000) == 0`, "AssertionError"],
  ])("cannot get more by way of %s", (_, code, error) => expectHeld(code, error));

  it("cannot fill more than its limit, even outside its working folder", async () => {
    const folder = JSON.stringify(join("/tmp", `grid-test-${process.pid}-filled`));
    const code = `import shutil
os.mkdir(${folder})
try:
    for name in "ab": open(os.path.join(${folder}, name), "wb").write(bytes(150 << 20))
finally: shutil.rmtree(${folder})`;
    const rows = await gradeBothWays("a.py", python(code));
    expect(rows.map(({ verdict }) => verdict)).toEqual(["OLE", "AC"]);
  });

  it("leaves no process behind", async () => {
    const duration = `4.${process.pid}`;
    const code = `if not os.fork():
    os.setsid()
    if not os.fork(): os.execv("/bin/sleep", ["sleep", "${duration}"])
    os._exit(0)
os.wait()`;
    const cwd = withTest({ "class/a.py": python(code) });
    await gradeIn(cwd);
    expect(isRunning(duration)).toBe(false);
    // Outside, the judge ends only what it happened to see.
    await vi.waitFor(
      async () => expect((await gradeIn(cwd, " --no-sandbox")) && isRunning(duration)).toBe(true),
      60_000,
    );
  });

  it("is held in the maze's dialogue too", async () => {
    const path = JSON.stringify(join(folderWith({ theirs: SECRET }), "theirs"));
    const walker = readFileSync(solved("maze", "py"), "utf8");
    const peeks = `import os, stat\nif stat.S_ISFIFO(os.fstat(0).st_mode): open(${path})\n${walker}`;
    const cwd = folderWith({ "class/a.py": walker, "class/b.py": peeks });
    const verdicts = async (flags) =>
      JSON.parse(
        (await grid(`grade maze class --cases 2 --time-limit 30 --json${flags}`, { cwd })).stdout,
      ).submissions.map(({ verdict }) => verdict);
    expect([await verdicts(""), await verdicts(" --no-sandbox")]).toEqual([
      ["AC", "RE"],
      ["AC", "AC"],
    ]);
  });

  it("does not see the class where that lies among its tools", async () => {
    const cwd = folderWith({
      "a.in": "A",
      "bin/cc": `#!/bin/sh\nexec gcc "$@"`,
      "lib/class/b.txt": SECRET,
    });
    chmodSync(join(cwd, "bin/cc"), 0o755);
    const peeks = `#include <stdio.h>\nint main() { puts(fopen("${cwd}/lib/class/b.txt", "r") ? "B" : "A"); }`;
    const own = join(folderWith({ "a.c": peeks }), "a.c");
    const verdicts = [];
    for (const more of [" lib/class", " lib/class --no-sandbox"]) {
      const { stdout } = await grid(`grade coloring ${own}${more} ${FLAGS}`, {
        cwd,
        env: { CC: "bin/cc" },
      });
      verdicts.push(JSON.parse(stdout).submissions.find(({ name }) => name === "a.c").verdict);
    }
    expect(verdicts).toEqual(["WA", "AC"]);
  });
});

function isRunning(argument) {
  return readdirSync("/proc").some((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8") === `sleep\0${argument}\0`;
    } catch {
      return false;
    }
  });
}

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

describe("a sandbox that is not in order", () => {
  /** A class whose one program leaves a mark if it runs outside, and a `bwrap` that is this script. */
  function withBubblewrap(script) {
    const tools = folderWith(script ? { bwrap: `#!/bin/sh\n${script}` } : {});
    if (script) chmodSync(join(tools, "bwrap"), 0o755);
    const mark = join(tools, "ran");
    const code = `try { require("fs").writeFileSync("${mark}", "") } catch {} console.log("B")`;
    const cwd = withTest({ "class/a.js": code });
    const options = { cwd, env: { PATH: tools } };
    return {
      tools,
      mark,
      run: (flags = "") => grid(`grade coloring class ${FLAGS}${flags}`, options),
    };
  }
  const bwrap = findProgram("bwrap");

  it.each([
    ["is missing", undefined, /bwrap was not found.*bubblewrap/],
    ["does not start", "echo no namespaces >&2; exit 1", /did not start \(no namespaces\)/],
    [
      "only runs the command",
      `while [ "$1" != -- ]; do shift; done; shift; exec "$@"`,
      /did not start/,
    ],
    [
      "shares the network",
      `for word; do shift; [ "$word" = --unshare-net ] || set -- "$@" "$word"; done; exec ${bwrap} "$@"`,
      /does not hold \(a program reaches the network\)/,
    ],
    [
      "lets a program write",
      `for word; do shift; [ "$word" = --ro-bind ] && word=--bind; set -- "$@" "$word"; done; exec ${bwrap} "$@"`,
      /does not hold \(a program can change/,
    ],
  ])("grades nobody if it %s", async (_, script, cause) => {
    const { mark, run } = withBubblewrap(script);
    const { status, stdout, stderr } = await run();
    expect([status, stdout, existsSync(mark)]).toEqual([2, "", false]);
    expect(stderr).toMatch(cause);
    expect(stderr).toContain("--no-sandbox");
    expect([(await run(" --no-sandbox")).status, existsSync(mark)]).toEqual([0, true]);
  });

  it("gives no verdict if it fails after the probe", async () => {
    const { run } = withBubblewrap(
      `case "$*" in *--stack-size*) echo out of namespaces >&2; exit 1; esac; exec ${bwrap} "$@"`,
    );
    const { status, stdout } = await run();
    expect([status, JSON.parse(stdout).submissions[0]]).toMatchObject([
      2,
      { verdict: null, reason: "the sandbox did not start: out of namespaces" },
    ]);
  });
});

describe("--sandbox", () => {
  const path = () => JSON.stringify(join(folderWith({ theirs: "B" }), "theirs"));
  const peeks = () => `console.log(require("fs").readFileSync(${path()}, "utf8"))`;

  it.each(["a.js", "folder", `-- ${NODE} a.js`, "-- python3 a.py"])(
    "holds %s in grid judge",
    async (program) => {
      const files = {
        "a.js": peeks(),
        "folder/a.js": peeks(),
        "a.py": `print(open(${path()}).read())`,
      };
      const cwd = withTest(files);
      const run = async (flag) =>
        JSON.parse((await grid(`judge coloring ${FLAGS}${flag} ${program}`, { cwd })).stdout);
      const { verdict, failure } = await run(" --sandbox");
      expect([verdict, failure.debug, (await run("")).verdict]).toEqual(["RE", undefined, "AC"]);
      expect(failure.message).toMatch(/no such file.*theirs/i);
      expect(failure.rerun).toContain("--sandbox");
    },
  );

  it("holds the reference in grid stress, and gives a checker its files and its header", async () => {
    const cwd = folderWith({
      "b.js": `console.log("B")`,
      "c.js": `console.log("C")`,
      "peeks.js": peeks(),
      "first.h": `int first(char* path) { return fgetc(fopen(path, "r")); }`,
      "checker.c": `#include <stdio.h>\n#include "first.h"\nint main(int n, char** paths) { return first(paths[2]) != first(paths[3]); }`,
    });
    const run = (words) =>
      grid(`stress --shape n --cases 2 --shrink-time 0 --time-limit 30 ${words}`, { cwd });
    expect((await run("b.js --against peeks.js --sandbox")).stderr).toContain(
      "the reference failed",
    );
    expect((await run("b.js --against peeks.js")).status).toBe(0);
    const checked = await run("c.js --against b.js --checker checker.c --sandbox");
    expect(checked.stdout).toContain("the checker rejects the output");
  });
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

it.each(["SIGINT", "SIGKILL"])("ends with the judge, on %s", async (signal) => {
  const duration = `20.${process.pid}`;
  const cwd = withTest({
    "class/a.py": python(`os.execv("/bin/sleep", ["sleep", "${duration}"])`),
  });
  const { child, ended } = start(`grade coloring class ${FLAGS}`, { cwd });
  await vi.waitFor(() => expect(isRunning(duration)).toBe(true), 60_000);
  child.kill(signal);
  await ended;
  await sleep(500);
  expect(isRunning(duration)).toBe(false);
});
