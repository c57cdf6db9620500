// What goes wrong in local judges, each with a real child process.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { folderWith, GRID, grid, judge, NODE, solution, start } from "./support";

const isLinux = process.platform === "linux";
const script = (code) => [NODE, "-e", `const fs = require("fs"); ${code}`];

/** One cell, which cannot be shrunk. B is a right answer. */
const judgeCell = (code, flags = "") =>
  judge(`coloring --tests .${flags}`, script(code), { cwd: folderWith({ "a.in": "1 1\nA\n" }) });

/** One start, from which L reaches the goal. Run 1 is right, and `code` is run 2. */
function judgeWalk(code, flags = "") {
  const runOne = `const first = Buffer.alloc(2); fs.readSync(0, first); if (first[0] === 49) console.log("G.\\n##"); else`;
  return judge(`maze --tests .${flags}`, script(`${runOne} { ${code} }`), {
    cwd: folderWith({ "a.in": "G.\n##" }),
  });
}

function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return !isLinux || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

describe("input and output", () => {
  it("lets a solution open /dev/stdin and /dev/stdout, in both kinds of run", async () => {
    const batch = `fs.readFileSync("/dev/stdin"); fs.writeFileSync("/dev/stderr", "x"); fs.writeFileSync("/dev/stdout", "B")`;
    expect((await judgeCell(batch)).verdict).toBe("AC");
    const walk = `fs.readSync(fs.openSync("/dev/stdin"), Buffer.alloc(9)); fs.writeFileSync("/dev/stdout", "L\\n")`;
    expect((await judgeWalk(walk)).verdict).toBe("AC");
  });

  it.each([
    ["\ufeff@ \t\r\n", "AC"],
    ["@", "AC"],
    ["@\n\n", "AC"],
    ["@\ndone\n", "WA"],
    ["lowercase", "WA"],
  ])("judges the output %j as %s", async (form, verdict) => {
    const write = (letter) =>
      `fs.writeSync(1, ${JSON.stringify(form === "lowercase" ? letter.toLowerCase() : form.replace("@", letter))})`;
    expect([(await judgeCell(write("B"))).verdict, (await judgeWalk(write("L"))).verdict]).toEqual([
      verdict,
      verdict,
    ]);
  });

  it.each([..."BCD"])("accepts %s, one of many valid answers", async (letter) => {
    const cwd = folderWith({ "a.in": "1 1\nA\n", "a.out": "B\n" });
    expect(
      (await judge("coloring --tests .", script(`console.log("${letter}")`), { cwd })).verdict,
    ).toBe("AC");
  });

  it("lets a walker open /dev/stdin again after the closing line", async () => {
    const code = `console.log("L"); setTimeout(() => fs.readFileSync("/dev/stdin"), 300)`;
    expect((await judgeWalk(code)).verdict).toBe("AC");
  });

  it("drains a right answer of over 1 MB", async () => {
    const cwd = folderWith({ "big.in": (await grid("generate coloring --size 1200")).stdout });
    const report = await judge("coloring --tests .", [NODE, GRID, "solve", "coloring"], { cwd });
    expect([report.verdict, report.notes[0]]).toEqual([
      "AC",
      expect.stringContaining("outside the contest's bounds"),
    ]);
  });

  it("stops endless output", async () => {
    const endless = `for (;;) fs.writeSync(1, "B".repeat(65536))`;
    expect([(await judgeCell(endless)).verdict, (await judgeWalk(endless)).verdict]).toEqual([
      "OLE",
      "OLE",
    ]);
  });

  it("ignores a flood on standard error, and keeps only its tail", async () => {
    const flood = `for (let i = 0; i < 500; i++) fs.writeSync(2, "x".repeat(65536)); fs.writeSync(2, "the end");`;
    expect((await judgeCell(`${flood} console.log("B")`)).verdict).toBe("AC");
    const { failure } = await judgeCell(`${flood} console.log("A")`);
    expect([failure.stderr.length, failure.stderr.slice(-7)]).toEqual([8192, "the end"]);
  });
});

describe("solutions that end badly", () => {
  it.each([
    [`console.log("B"); console.error("oops"); process.exit(7)`, "exit code 7"],
    [`console.error("oops"); process.kill(process.pid, "SIGTERM"); for (;;);`, "signal SIGTERM"],
  ])("gives RE for %s", async (code, message) => {
    expect(await judgeCell(code)).toMatchObject({
      verdict: "RE",
      failure: { message: expect.stringContaining(message), stderr: "oops\n" },
    });
  });

  it("reports a wrong move, not the crash that follows it", async () => {
    const report = await judgeWalk(
      `console.log("U\\nU"); fs.readFileSync(0); throw new Error("end of file")`,
    );
    expect(report).toMatchObject({
      verdict: "WA",
      failure: { rule: "blocked-second-attempt", start: { row: 0, col: 1 } },
    });
  });

  it("survives a write to a solution that has closed its input and gone", async () => {
    expect(await judgeWalk(`fs.closeSync(0); console.log("U")`)).toMatchObject({
      verdict: "WA",
      failure: { rule: "unfinished-walk" },
    });
  });

  it("never blocks on a solution that writes without reading", async () => {
    // The replies to a walk along this corridor are more than a pipe holds.
    const size = 141;
    const rows = Array.from({ length: size }, (_, row) =>
      row % 2
        ? row % 4 === 1
          ? ".".padStart(size, "#")
          : ".".padEnd(size, "#")
        : ".".repeat(size),
    );
    rows[size - 1] = `${".".repeat(size - 1)}G`;
    const route = Array.from({ length: (size + 1) / 2 }, (_, lane) =>
      "RL"[lane % 2].repeat(size - 1),
    ).join("DD");
    const cwd = folderWith({ "a.in": rows.join("\n"), route: `${[...route].join("\n")}\n` });
    const code = `const isRunOne = fs.fstatSync(0).isFile(); process.stdout.write(fs.readFileSync(isRunOne ? "a.in" : "route"))`;
    expect((await judge("maze --tests . --start 1,1", script(code), { cwd })).verdict).toBe("AC");
  });
});

describe("limits", () => {
  it.each([
    ["spins", "for (;;);"],
    ["sleeps", "setTimeout(() => {}, 1e6)"],
    ["floods standard error for ever", `for (;;) fs.writeSync(2, "x".repeat(65536))`],
  ])("gives TLE to a solution that %s", async (_, code) => {
    expect((await judgeCell(code, " --time-limit 0.5")).verdict).toBe("TLE");
  });

  it("gives TLE, not ILE, to a walker that spins or will not end", async () => {
    expect((await judgeWalk("for (;;);", " --time-limit 3")).verdict).toBe("TLE");
    const { verdict, failure } = await judgeWalk(
      `console.log("L"); setTimeout(() => {}, 1e6)`,
      " --time-limit 3",
    );
    expect([verdict, failure.message]).toEqual([
      "TLE",
      expect.stringContaining("after the closing line"),
    ]);
  });

  it.runIf(isLinux).each(["reads-to-the-end", "forgets-the-newline"])(
    "gives ILE to a walker that %s",
    async (mistake) => {
      const cwd = folderWith({ "a.in": "G.\n##" });
      const { stdout } = await grid(
        ["judge", "maze", "--tests", ".", "--", ...solution("maze", mistake)],
        { cwd },
      );
      expect(stdout).toMatch(/^ILE[^]*flush[^]*end of its input[^]* {2}<2\n {2}<1 2 0\n/);
    },
  );

  it.runIf(isLinux)("counts the memory of a wrapper's child", async () => {
    const hog = `Buffer.alloc(300e6, 1); setTimeout(() => {}, 300)`;
    const code = `require("child_process").execFileSync(process.execPath, ["-e", "${hog}"]); console.log("B")`;
    expect((await judgeCell(code, " --memory-limit 200")).verdict).toBe("MLE");
    expect((await judgeCell(code)).peakMegabytes).toBeGreaterThan(280);
  });

  it("runs the clock while a solution writes to standard error", async () => {
    const chatter = `for (const end = Date.now() + 2000; Date.now() < end; ) fs.writeSync(2, "x".repeat(60000));`;
    expect((await judgeCell(`${chatter} console.log("B")`, " --time-limit 1")).verdict).toBe("TLE");
  });

  it.runIf(isLinux)("counts memory that forked processes share only once", async () => {
    const forks = `big=$(head -c 60000000 /dev/zero | tr '\\0' x); for n in 1 2 3 4 5 6 7 8 9; do (sleep 0.5; :) & done; wait; echo B`;
    const report = await judge("coloring --tests . --memory-limit 400", ["sh", "-c", forks], {
      cwd: folderWith({ "a.in": "A" }),
    });
    expect(report.verdict).toBe("AC");
  });

  it("does not charge the solution for the judge's time", async () => {
    // The judge stalls for longer than the whole limit when it reads the solution's move.
    const stall = `const { decode } = TextDecoder.prototype;
      TextDecoder.prototype.decode = function (bytes, options) {
        if (options?.stream) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3500);
        return decode.call(this, bytes, options);
      };`;
    const cwd = folderWith({ "a.in": "G#\n.#", "stall.cjs": stall });
    const report = await judge("maze --tests . --time-limit 3", [NODE, GRID, "solve", "maze"], {
      cwd,
      nodeArgs: ["-r", "./stall.cjs"],
    });
    expect(report.verdict).toBe("AC");
  });

  it("says so where it cannot measure memory", async () => {
    const cwd = folderWith({
      "a.in": "A",
      "mac.cjs": `Object.defineProperty(process, "platform", { value: "darwin" })`,
    });
    const report = await judge("coloring --tests .", script(`console.log("B")`), {
      cwd,
      nodeArgs: ["-r", "./mac.cjs"],
    });
    expect(report).toMatchObject({
      verdict: "AC",
      peakMegabytes: null,
      notes: [expect.stringContaining("cannot be measured")],
    });
  });
});

describe("no process survives", () => {
  /** A wrapper with one child in its group, and on Linux one that has left it. */
  const wrapper = (ending) =>
    script(`const { spawn } = require("child_process");
      const children = [false, ${isLinux}].map((detached) => spawn("sleep", ["600"], { detached, stdio: "inherit" }));
      fs.writeFileSync("pids.new", [process.pid, ...children.map((child) => child.pid)].join());
      fs.renameSync("pids.new", "pids"); ${ending}`);

  async function expectAllEnded(cwd) {
    const pids = readFileSync(join(cwd, "pids"), "utf8").split(",").map(Number);
    await vi.waitFor(() => expect(pids.filter(isAlive)).toEqual([]), 5000);
  }

  it.each([
    ["a timeout", "", "TLE"],
    ["its wrapper", `console.log("B"); setTimeout(() => process.exit(), 300)`, "AC"],
  ])("%s", async (_, ending, verdict) => {
    const cwd = folderWith({ "a.in": "A" });
    expect(
      (await judge("coloring --tests . --time-limit 3", wrapper(ending), { cwd })).verdict,
    ).toBe(verdict);
    await expectAllEnded(cwd);
  });

  it.each(["SIGINT", "SIGTERM"])("%s", async (signal) => {
    const cwd = folderWith();
    const { child, ended } = start(
      ["judge", "coloring", "--time-limit", "60", "--", ...wrapper("")],
      { cwd },
    );
    await vi.waitFor(() => expect(existsSync(join(cwd, "pids"))).toBe(true), 30_000);
    child.kill(signal);
    expect(await ended).toMatchObject({ signal, stdout: "" });
    await expectAllEnded(cwd);
  });
});

describe("reports", () => {
  it("draws the case, saves the evidence and overwrites nothing", async () => {
    const cwd = folderWith({ "out/case.in": "mine" });
    const args = ["judge", "maze", "--out", "out", "--", ...solution("maze", "never-turns-around")];
    const { stdout } = await grid(args, { cwd });
    await grid(args, { cwd });
    expect(stdout).toMatch(
      /^WA[^]*\nWA: .*move \d+.*row \d, column \d[^]*Walk[^]*grid judge maze --tests out\/failure-1 --start/,
    );
    expect(readdirSync(join(cwd, "out"))).toEqual(["case.in", "failure-1", "failure-2"]);
    expect(readFileSync(join(cwd, "out/case.in"), "utf8")).toBe("mine");
    expect(readdirSync(join(cwd, "out/failure-1"))).toEqual([
      "case.in",
      "case.interaction",
      "output.txt",
      "replay.html",
      "stderr.txt",
    ]);
    expect(readFileSync(join(cwd, "out/failure-1/case.interaction"), "utf8")).toMatch(
      /^<1\n<2\n(<..\n){2}(>..\n){2}---\n<2\n(<\d \d \d\n>.\n)+<-1 -1 -1\n$/,
    );
  });

  it("says when the coloring that it shows is not the solution's", async () => {
    expect((await grid("judge coloring -- echo IMPOSSIBLE")).stdout).toContain(
      "a right answer, not yours",
    );
  });

  it("keeps a solution's control characters out of the terminal", async () => {
    const { stdout } = await grid([
      "judge",
      "gamejam",
      "--",
      ...script(`console.log("\\x1b[2J"); console.error("\\x1b[3J"); `),
    ]);
    expect(stdout).not.toContain("\x1b");
    expect(stdout).toContain("\\x1b[3J");
  });

  it.each([
    [" --start 1,1", 1 + 1],
    [" --starts 2", 1 + 2],
    [" --starts all", 1 + 35],
  ])("starts a fresh process for each start with%j", async (flags, processes) => {
    const cwd = folderWith({
      "a.in": (await grid("generate maze --size 6 --family open")).stdout,
      "b.in": "G.\n..",
    });
    const counted = ["sh", "-c", 'echo >> runs; exec "$@"', "sh", ...solution("maze")];
    expect(await judge(`maze --tests . --cases 1${flags}`, counted, { cwd })).toMatchObject({
      verdict: "AC",
      total: 1,
    });
    expect(readFileSync(join(cwd, "runs")).length).toBe(processes);
  });

  it.each([
    ["coloring --tests . -- true", {}, "has no *.in files"],
    ["coloring --tests nowhere -- true", {}, "cannot read nowhere"],
    [
      "coloring --tests . --cases 1 -- false",
      { "1.in": "A", "2.in": "AX" },
      "2.in: line 1, column 2",
    ],
    ["coloring --tests . -- true", { "1.in": "A", "1.ans": "A" }, "1.ans is not a right answer"],
    ["gamejam --tests . -- true", { "1.in": "1\n1 1\n1 1\n1R" }, "tied"],
    ["maze --tests . -- true", { "1.in": "G." }, "only squares"],
    ["maze -- ./no-such-program", {}, 'cannot run "./no-such-program": no such file'],
    ["maze -- notes", { notes: "" }, "write ./notes"],
    ["maze python3 -u solution.py", {}, "goes after --"],
    ["maze -- ./notes", { notes: "" }, "permission denied"],
    ["maze --out notes -- true", { notes: "" }, "not a folder"],
    ["maze --time-limit 0 -- true", {}, "seconds"],
    ["maze", {}, "missing required argument"],
  ])("exits 2, with no verdict, for judge %s", async (args, files, message) => {
    expect(await grid(`judge ${args}`, { cwd: folderWith(files) })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});
