// What Linux can simulate of macOS and Windows. Neither system is really run.
import { chmodSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith, grid, judge, pretendToBe, shell } from "./support";

describe.concurrent("as on macOS", () => {
  it("says that it cannot measure memory, and confirms a TLE by a rerun", async () => {
    const slowOnce = shell("if [ ! -e ran ]; then touch ran; sleep 600; fi; echo B");
    const report = await judge("coloring --tests . --time-limit 2", slowOnce, {
      cwd: folderWith({ "a.in": "A" }),
      nodeArgs: pretendToBe("darwin"),
    });
    expect(report).toMatchObject({
      verdict: "AC",
      peakMegabytes: null,
      notes: [expect.stringContaining("cannot be measured")],
    });
  });

  it("reads a FIFO's rest without waiting to be told of its end", async () => {
    // No data and no end is ever reported for standard error, and waiting for either is an error.
    const silence = `const { Socket } = require("net"); Socket.prototype._read = () => {};
      AbortSignal.timeout = () => { throw new Error("waited"); };`;
    const report = await judge("coloring --tests .", shell("echo last words >&2; echo A"), {
      cwd: folderWith({ "a.in": "A" }),
      nodeArgs: pretendToBe("darwin", silence),
    });
    expect(report).toMatchObject({ verdict: "WA", failure: { stderr: "last words\n" } });
  });
});

describe.concurrent("as on Windows", () => {
  /** Runs grid with stand-ins for the system's programs first on the PATH. */
  async function onWindows(args, programs) {
    const scripts = { taskkill: "touch killed; kill -KILL $2", ...programs };
    const files = Object.entries(scripts).map(([name, code]) => [name, `#!/bin/sh\n${code}\n`]);
    const cwd = folderWith({ ...Object.fromEntries(files), "a.in": "A", "sol.cmd": "@echo B" });
    symlinkSync("/bin/sh", join(cwd, "sh.exe"));
    for (const [name] of files) chmodSync(join(cwd, name), 0o755);
    const env = { PATH: `${cwd}:${process.env.PATH}`, comspec: join(cwd, "cmd.exe") };
    const result = await grid(`judge coloring --tests a.in ${args}`, {
      cwd,
      env,
      nodeArgs: pretendToBe("win32"),
    });
    return { ...result, wasKilled: existsSync(join(cwd, "killed")) };
  }

  it("takes a command's own flags when the -- was dropped", async () => {
    const programs = { answer: '[ "$1" = --fast ] && echo B' };
    expect((await onWindows("--time-limit 30 sh.exe -u answer --fast", programs)).stdout).toMatch(
      /^AC/,
    );
    expect((await onWindows("a.py --colros 3", programs)).stderr).toContain(
      "unknown option '--colros'",
    );
  });

  it("starts a .cmd file through cmd.exe, and calls taskkill on no process that has exited", async () => {
    const programs = {
      "cmd.exe": 'case "$*" in *"/c "*sol*) echo B;; esac',
    };
    expect(await onWindows("--time-limit 30 -- sol", programs)).toMatchObject({
      stdout: expect.stringMatching(/^AC/),
      wasKilled: false,
    });
  });

  it("links with the spelling that its compiler takes, as Clang for MSVC needs", async () => {
    const cwd = folderWith({
      "a.in": "A",
      "a.c": `#include <stdio.h>\nint main() { puts("B"); }`,
      "gcc.exe": `#!/bin/sh
        for word; do shift; case $word in -Wl,--stack*) exit 1;; -Wl,/STACK:*) ;; *) set -- "$@" "$word";; esac; done
        exec gcc "$@"`,
    });
    chmodSync(join(cwd, "gcc.exe"), 0o755);
    const options = { cwd, env: { CC: "./gcc.exe" }, nodeArgs: pretendToBe("win32") };
    expect((await judge("coloring --tests a.in", ["a.c"], options)).verdict).toBe("AC");
  });

  it("finds a program that only lstat can see, as an app execution alias is", async () => {
    const cwd = folderWith({ "a.in": "A" });
    symlinkSync("/bin/sh", join(cwd, "alias.exe"));
    const hide = `const fs = require("fs");
      for (const name of ["statSync", "existsSync"]) { const real = fs[name]; fs[name] = (path, ...rest) => real(/alias.exe$/.test(path) ? "/nowhere" : path, ...rest); }`;
    const options = { cwd, nodeArgs: pretendToBe("win32", hide) };
    expect(
      (await judge("coloring --tests a.in", ["./alias.exe", "-c", "echo B"], options)).verdict,
    ).toBe("AC");
  });

  it("ends a process that runs too long", async () => {
    const programs = { "cmd.exe": "exec sleep 600" };
    expect(await onWindows("--time-limit 0.2 -- sol", programs)).toMatchObject({
      stdout: expect.stringMatching(/^TLE/),
      wasKilled: true,
    });
  });
});
