import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findProgram } from "@grid/runner";
import { FLAGS, withTest } from "./sandbox-support";
import { folderWith, grid } from "./support";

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
