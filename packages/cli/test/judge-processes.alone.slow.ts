// What goes wrong in local judges, each with a real child process.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { isLinux, judgeCell, judgeShellWalk, judgeWalk } from "./small-cases";
import { folderWith, GRID, grid, judge, NODE, script, shell, start } from "./support";

function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return !isLinux || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

describe.concurrent("input and output", () => {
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
      `printf '${form === "lowercase" ? letter.toLowerCase() : form.replace("@", letter)}'`;
    const reports = [await judgeCell(shell(write("B"))), await judgeShellWalk(write("L"))];
    expect(reports.map((report) => report.verdict)).toEqual([verdict, verdict]);
  });

  it.each([..."BCD"])("accepts %s, one of many valid answers", async (letter) => {
    const cwd = folderWith({ "a.in": "1 1\nA\n", "a.out": "B\n" });
    expect((await judge("coloring --tests .", ["echo", letter], { cwd })).verdict).toBe("AC");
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

  it("keeps all that Node prints just before process.exit()", async () => {
    const cwd = folderWith({ "a.in": "A".repeat(400_000) });
    const code = `console.log("BC".repeat(200_000)); process.exit()`;
    expect((await judge("coloring --tests .", script(code), { cwd })).verdict).toBe("AC");
  });

  it("passes a command's words on as they are", async () => {
    const words = ["$HOME", "a  b", "*", "", "'"];
    const { failure } = await judgeCell([...shell(`printf '[%s]' "$@" >&2`), "sh", ...words]);
    expect(failure.stderr).toBe(words.map((word) => `[${word}]`).join(""));
  });
});

describe.concurrent("solutions that end badly", () => {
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

describe.concurrent("limits", () => {
  it.each([
    ["spins", "for (;;);"],
    ["sleeps", "setTimeout(() => {}, 1e6)"],
    ["floods standard error for ever", `for (;;) fs.writeSync(2, "x".repeat(65536))`],
  ])("gives TLE to a solution that %s", async (_, code) => {
    expect((await judgeCell(code, " --time-limit 0.5")).verdict).toBe("TLE");
  });

  it("gives TLE, not ILE, to a walker that spins or will not end", async () => {
    const flags = " --time-limit 0.3";
    expect((await judgeShellWalk("while :; do :; done", flags)).verdict).toBe("TLE");
    const { verdict, failure } = await judgeShellWalk("echo L; sleep 600", flags);
    expect([verdict, failure.message]).toEqual([
      "TLE",
      expect.stringContaining("after the closing line"),
    ]);
  });

  it.runIf(isLinux).each([
    ["reads to the end", "cat >/dev/null", "0.5"],
    ["forgets the newline", "printf L; read a; read b", "60"],
  ])("gives ILE to a walker that %s", async (_, code, seconds) => {
    const command = shell(`read run; if [ $run = 1 ]; then tail -n 2; else ${code}; fi`);
    const { stdout } = await grid(
      ["judge", "maze", "--tests", ".", "--time-limit", seconds, "--", ...command],
      { cwd: folderWith({ "a.in": "G.\n##" }) },
    );
    expect(stdout).toMatch(/^ILE[^]*flush[^]*end of its input[^]* {2}<2\n {2}<1 2 0\n/);
  });

  it("gives a slow starter its whole time limit", async () => {
    expect((await judgeShellWalk("sleep 2.5; echo L")).verdict).toBe("AC");
  });

  it.runIf(isLinux)("sets a finite limit on the stack, past that on memory", async () => {
    const code = `[ "$(ulimit -s)" -gt 524288 ] && echo B`;
    expect((await judgeCell(shell(code))).verdict).toBe("AC");
  });

  it("stops a solution at the limits on output and memory", async () => {
    expect((await judgeCell(["yes"])).verdict).toBe("OLE");
    if (isLinux)
      expect(
        (await judgeCell("Buffer.alloc(99e6, 1); for (;;);", " --memory-limit 64")).verdict,
      ).toBe("MLE");
  });

  it("runs the clock while a solution writes to standard error", async () => {
    const chatter = `for n in 1 2 3 4 5 6 7 8 9; do echo x >&2; sleep 0.1; done; echo B`;
    expect((await judgeCell(shell(chatter), " --time-limit 0.4")).verdict).toBe("TLE");
  });

  it("does not charge the solution for the judge's time", async () => {
    // The judge stalls for longer than the whole limit when it reads the solution's move.
    const stall = `const { decode } = TextDecoder.prototype;
      TextDecoder.prototype.decode = function (bytes, options) {
        if (options?.stream) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);
        return decode.call(this, bytes, options);
      };`;
    const cwd = folderWith({ "a.in": "G#\n.#", "stall.cjs": stall });
    const report = await judge("maze --tests . --time-limit 1", [NODE, GRID, "solve", "maze"], {
      cwd,
      nodeArgs: ["-r", "./stall.cjs"],
    });
    expect(report.verdict).toBe("AC");
  });
});

describe.concurrent("no process survives", () => {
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
      (await judge("coloring --tests . --time-limit 1.5", wrapper(ending), { cwd })).verdict,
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
