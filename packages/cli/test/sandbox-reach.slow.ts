// What a submission can reach. Each program reaches only for what its test has set up, and is also
// run with --no-sandbox, where it must get through.
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { FLAGS, gradeIn, python, withTest } from "./sandbox-support";
import { folderWith, grid, solved, start } from "./support";

const SECRET = "swordfish";

/** The row of one submission, inside the sandbox and then outside. */
async function gradeBothWays(name, text, env = {}) {
  const cwd = withTest({ [`class/${name}`]: text });
  return [(await gradeIn(cwd, "", env))[0], (await gradeIn(cwd, " --no-sandbox", env))[0]];
}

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

it.each(["SIGINT", "SIGKILL"])("ends with the judge, on %s", async (signal) => {
  const duration = `20.${process.pid}`;
  const cwd = withTest({
    "class/a.py": python(`os.execv("/bin/sleep", ["sleep", "${duration}"])`),
  });
  const { child, ended } = start(`grade coloring class ${FLAGS}`, { cwd });
  await vi.waitFor(() => expect(isRunning(duration)).toBe(true), 60_000);
  child.kill(signal);
  await ended;
  // Well before the program would end by itself.
  await vi.waitFor(() => expect(isRunning(duration)).toBe(false), 5000);
});
