// A verdict depends on the program alone: not on the judge's delays, the disk or a neighbor.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { judgeCell, judgeFile } from "./small-cases";
import { folderWith, grid, shell, start } from "./support";

const NOISY = `import sys\nfor _ in range(2000): sys.stderr.write("d" * 2000 + "\\n")\nprint("B")`;
const THREADED = `#include <cstdio>\n#include <thread>
int dive(int n) { volatile char pad[200]; pad[0] = 0; return n ? dive(n - 1) + pad[0] : 0; }
int main() { std::thread([] { putchar('B' + dive(250000)); }).join(); }`;
const FILLER = `out = open("output.txt", "w")\nwhile True: out.write("AB" * 5000)`;
const TESTS = { "tests/1.in": "A", "tests/2.in": "C", "tests/3.in": "D", "tests/4.in": "A" };

describe.runIf(process.platform === "linux")("a paused judge", () => {
  /** The solution says that it has begun, and goes on only once the judge has stopped. */
  async function pauseDuring(args, files, solution) {
    const cwd = folderWith(files);
    const meet = "echo > begun; until [ -e paused ]; do :; done";
    const words = [...args.split(" "), "--time-limit", "1", "--shrink-time", "0", "--"];
    const { child, ended } = start([...words, ...shell(solution(meet))], { cwd });
    await vi.waitFor(() => expect(existsSync(join(cwd, "begun"))).toBe(true), {
      timeout: 60_000,
      interval: 5,
    });
    child.kill("SIGSTOP");
    spawnSync("touch", ["paused"], { cwd });
    await sleep(2500);
    child.kill("SIGCONT");
    return (await ended).stdout;
  }
  const inBatch = (code) =>
    pauseDuring(
      "judge coloring --tests a.in",
      { "a.in": "A" },
      (meet) => `${meet}; ${code}; echo B`,
    );

  it("does not charge a wait on standard error", async () => {
    expect(await inBatch("head -c 500000 /dev/zero >&2; sleep 0.05")).toMatch(/^AC/);
  });

  it("does not charge a wait for its reply", async () => {
    const walker = (meet) =>
      `read run; if [ $run = 1 ]; then printf 'G.\\n##\\n'; else read turn; ${meet}; echo L; read end; sleep 0.05; fi`;
    expect(await pauseDuring("judge maze --tests a.in", { "a.in": "G.\n##" }, walker)).toMatch(
      /^AC/,
    );
  });

  it("still charges a solution's own sleep", async () => {
    expect(await inBatch("sleep 4.5")).toMatch(/^TLE/);
  });

  it("passes thirty right programs beside one that fills its folder", async () => {
    const kinds = [
      ["py", NOISY],
      ["cpp", THREADED],
      ["js", `console.error("d".repeat(5e5)); console.log("B")`],
    ];
    const right = Array.from({ length: 30 }, (_, at) => [
      `class/${at}.${kinds[at % 3][0]}`,
      kinds[at % 3][1],
    ]);
    const cwd = folderWith({ ...TESTS, ...Object.fromEntries(right), "class/1-fills.py": FILLER });
    const TMPDIR = folderWith();
    const { child, ended } = start("grade coloring class --tests tests --jobs 4 --json", {
      cwd,
      env: { TMPDIR },
    });
    while (!(await Promise.race([ended, sleep(700)]))) {
      child.kill("SIGSTOP");
      await sleep(1300);
      child.kill("SIGCONT");
    }
    const { submissions } = JSON.parse((await ended).stdout);
    expect(submissions).toHaveLength(31);
    expect(submissions.filter(({ verdict }) => verdict !== "AC")).toMatchObject([
      { name: "1-fills.py", verdict: "OLE", notRun: 1 },
    ]);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });
});

it("gives a thread a large stack", async () => {
  expect((await judgeFile("a.cpp", { "a.cpp": THREADED })).verdict).toBe("AC");
});

describe("the limit on files", () => {
  const write = (megabytes, path) => `head -c ${megabytes * 2 ** 20} /dev/zero > ${path}`;

  it.each([
    ["one file", `${write(257, "big")} || exit; rm big`, "OLE"],
    ["many files", `for n in 1 2 3; do ${write(90, "$TMPDIR/$n")}; done`, "OLE"],
    ["a file within it", write(250, "$TMPDIR/big"), "AC"],
    ["standard error", write(300, "/dev/stderr"), "AC"],
  ])("for %s", async (_, code, verdict) => {
    expect((await judgeCell(shell(`${code}; echo B`), " --shrink-time 0")).verdict).toBe(verdict);
  });

  it("is still reached by a flood that takes longer than the time limit", async () => {
    const flood = `while :; do head -c 40000000 /dev/zero >> $TMPDIR/big; sleep 0.4; done`;
    expect((await judgeCell(shell(flood), " --time-limit 1 --shrink-time 0")).verdict).toBe("OLE");
  });
});

it("gives each run its own temporary folder, and removes even one that is too deep for a path", async () => {
  const code = `import os, tempfile
assert not os.listdir(tempfile.gettempdir())
tempfile.mkstemp()
for _ in range(300): os.mkdir("d" * 50); os.chdir("d" * 50)
print("B")`;
  const cwd = folderWith({
    ...TESTS,
    "class/a.py": code,
    "class/b.java": `class A { public static void main(String[] a) throws Exception { System.out.println(java.io.File.createTempFile("abc", "").getCanonicalPath().startsWith(System.getenv("TMPDIR")) ? "B" : ""); } }`,
  });
  const TMPDIR = folderWith();
  for (const flag of ["", " --no-sandbox"]) {
    const args = `grade coloring class --tests tests --time-limit 30${flag}`;
    expect((await grid(args, { cwd, env: { TMPDIR } })).stdout.match(/ AC /g)).toHaveLength(2);
  }
  expect(readdirSync(TMPDIR)).toEqual([]);
});

describe("a full disk", () => {
  /** The judge's own writes fail for as long as the file `full` exists. */
  function withDisk(files) {
    const cwd = folderWith({
      ...TESTS,
      ...files,
      "disk.cjs": `const fs = require("fs"), write = fs.writeFileSync;
        fs.writeFileSync = (path, ...rest) => write(fs.existsSync(process.env.FULL) && /probe$/.test(path) ? "/dev/full" : path, ...rest);
        const remove = fs.rmSync;
        fs.rmSync = (path, ...rest) => { if (fs.existsSync(path + "/filled")) remove(process.env.FULL, { force: true }); remove(path, ...rest); };`,
    });
    return { cwd, nodeArgs: ["-r", "./disk.cjs"], env: { FULL: join(cwd, "full") } };
  }
  const FILLS = `import os, time\nfor path in "filled", os.environ["FULL"]: open(path, "w")\ntime.sleep(2)`;
  const SUFFERS = `import os, time\ntime.sleep(1)\nif not os.path.exists(os.environ["FULL"]): print("B")\ntime.sleep(2)`;

  it.runIf(existsSync("/dev/full"))(
    "is no verdict, for the program that filled it or its neighbor",
    async () => {
      const options = withDisk({ "class/a.py": FILLS, "class/b.py": SUFFERS });
      const flags = "--tests tests/1.in --time-limit 30";
      const refused = {
        status: 2,
        stderr: expect.stringMatching(/no space left on device.*TMPDIR/),
      };
      expect(await grid(`judge coloring class/a.py ${flags}`, options)).toMatchObject({
        ...refused,
        stdout: "",
      });
      expect(
        await grid(`grade coloring class --no-sandbox ${flags} --jobs 2 --csv g.csv`, options),
      ).toMatchObject(refused);
      expect(readFileSync(join(options.cwd, "g.csv"), "utf8")).toMatch(
        /\na.py,Python,,.*\r\nb.py,Python,AC,/,
      );
    },
  );
});

it("gives no verdict to a run that Ctrl-C ended before the judge heard of it", async () => {
  const cwd = folderWith({
    "late.cjs": `const processes = require("child_process"), { spawn } = processes;
      processes.spawn = (...args) => spawn(...args).on("exit", () => process.kill(process.pid, "SIGINT"));`,
  });
  const words = ["judge", "coloring", "--cases", "1", "--", ...shell("kill -INT $$")];
  expect((await grid(words, { cwd })).stdout).toMatch(/^RE[^]*SIGINT/);
  expect(await grid(words, { cwd, nodeArgs: ["-r", "./late.cjs"] })).toMatchObject({
    signal: "SIGINT",
    stdout: "",
  });
});
