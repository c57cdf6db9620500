// Solutions that take hundreds of megabytes of output or memory.
import { expect, it } from "vitest";
import { isLinux, judgeCell, judgeWalk } from "./small-cases";
import { folderWith, judge } from "./support";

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

it.runIf(isLinux)("counts the memory of a wrapper's child", async () => {
  const hog = `Buffer.alloc(300e6, 1); setTimeout(() => {}, 300)`;
  const code = `require("child_process").execFileSync(process.execPath, ["-e", "${hog}"]); console.log("B")`;
  expect((await judgeCell(code, " --memory-limit 200")).verdict).toBe("MLE");
  expect((await judgeCell(code)).peakMegabytes).toBeGreaterThan(280);
});

it.runIf(isLinux)("counts memory that forked processes share only once", async () => {
  const forks = `big=$(head -c 60000000 /dev/zero | tr '\\0' x); for n in 1 2 3 4 5 6 7 8 9; do (sleep 0.5; :) & done; wait; echo B`;
  const report = await judge("coloring --tests . --memory-limit 400", ["sh", "-c", forks], {
    cwd: folderWith({ "a.in": "A" }),
  });
  expect(report.verdict).toBe("AC");
});
