// The solutions count their own processor time, so what they need does not depend on the machine.
import { spawn } from "node:child_process";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { folderWith, judge, script, shell } from "./support";

const spin = (seconds) =>
  `for (let used = 0; used < ${seconds}e6; ) { const { user, system } = process.cpuUsage(); used = user + system; }`;
const sleep = (seconds) =>
  `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${seconds}e3);`;

const judgeCell = (command) =>
  judge("coloring --tests . --time-limit 1 --shrink-time 0", command, {
    cwd: folderWith({ "a.in": "A" }),
  });

/** Walks left for nine moves, and runs `eachMove` before each. */
function judgeWalk(first, eachMove = "") {
  const maze = `G.........\n${"##########\n".repeat(9)}`;
  const code = `const buffer = Buffer.alloc(999); fs.readSync(0, buffer);
    if (buffer[0] === 49) console.log(${JSON.stringify(maze)});
    else { ${first} for (let move = 0; move < 9; move++) { ${eachMove} console.log("L"); fs.readSync(0, buffer); } }`;
  return judge("maze --tests . --start 1,10 --time-limit 1 --shrink-time 0", script(code), {
    cwd: folderWith({ "a.in": maze }),
  });
}

describe.runIf(process.platform === "linux")("beside twelve busy loops", () => {
  let loops;
  beforeAll(() => {
    // They end by themselves if this process does.
    loops = Array.from({ length: 12 }, () =>
      spawn("sh", ["-c", `while kill -0 ${process.pid}; do :; done`], { stdio: "ignore" }),
    );
  });
  afterAll(() => loops.forEach((loop) => loop.kill()));

  it.each([
    ["a third of its limit", spin(0.33), "AC"],
    ["twice its limit", spin(2), "TLE"],
    ["to sleep for twice its limit", sleep(2), "TLE"],
    ["to sleep forever", sleep(600), "TLE"],
  ])("a solution that needs %s", async (_, code, verdict) => {
    expect((await judgeCell(script(`${code} console.log("B")`))).verdict).toBe(verdict);
  });

  it("passes a wrapper whose child does the work", async () => {
    const command = [...shell(`"$@"; echo B`), "sh", ...script(spin(0.33))];
    expect((await judgeCell(command)).verdict).toBe("AC");
  });

  it.each([
    ["a third of its limit", spin(0.33), "", /AC/],
    ["twice its limit", spin(2), "", /TLE/],
    ["twice its limit, in naps", "", sleep(0.23), /TLE/],
    ["to sleep forever", sleep(600), "", /ILE/],
  ])("a walker that needs %s", async (_, first, eachMove, verdict) => {
    expect((await judgeWalk(first, eachMove)).verdict).toMatch(verdict);
  });
});
