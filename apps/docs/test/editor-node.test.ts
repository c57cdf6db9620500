// The browser's stand-in for Node, held against the real one.
import { setImmediate } from "node:timers/promises";
import { format as formatNatively } from "node:util";
import { expect, test } from "vitest";
import { format } from "../editor/worker/inspect";
import { createNodeProcess } from "../editor/worker/node";
import { launcherFor, runNatively, shortWalk } from "./editor-support";

const launch = launcherFor(async (source, streams) => {
  const { globals, locals, turn, exit } = createNodeProcess(streams);
  const scope = { ...globals, ...locals };
  try {
    new Function(...Object.keys(scope), source)(...Object.values(scope));
    do await setImmediate();
    while (turn());
    exit();
  } catch (error) {
    streams.end({ kind: "exception", message: `${error}` });
  }
});

const INPUT = "2 3\nABC\nDAB\n";
const FS = 'const fs = require("fs");';
const LINES = 'const lines = require("node:readline").createInterface({ input: process.stdin });';

test.each([
  `${FS} console.log(fs.readFileSync("/dev/stdin").toString().split("\\n"), require.main === module)`,
  `${FS} const b = Buffer.alloc(9); const n = fs.readSync(0, b, 2, 5); fs.writeSync(1, b.toString("utf8", 2, 2 + n));
   fs.writeSync(1, b, 3, 2); process.stdout.write(fs.readFileSync(process.stdin.fd, { encoding: "utf8" }))`,
  `const parts = []; process.stdin.on("data", (part) => parts.push(part)).on("end", () => console.log("" + Buffer.concat(parts)))`,
  `${LINES} lines.on("line", (line) => console.log(line.length)).on("close", () => { console.log("end"); process.exit(); })`,
  `${LINES} (async () => { for await (const line of lines) { console.log(line); lines.close(); } console.log("end"); })()`,
  `setTimeout(() => console.log(3), 5); clearTimeout(setTimeout(() => console.log(4))); Promise.resolve(2).then(console.log);
   process.on("exit", () => console.log(5)); console.error(0); console.log(1); process.exitCode = 2`,
  `process.stdout.write(7)`,
  `try { console.log(1); process.exit(0); } catch { console.log(2); }`,
])("prints and ends as Node does: %s", async (source) => {
  const { output, rejection } = await launch(source, INPUT);
  const expected = runNatively(process.execPath, "solution.cjs", source, INPUT);
  expect({ output, verdict: rejection?.verdict }).toEqual(expected);
});

test.each([
  [[]],
  [["goorm", 7, -0, 2n, null, undefined, true, 1e21]],
  [["%s %d%% %i", "a", "4", 2.5, "more"]],
  [["100%", "%d"]],
  [[[1, "a", [[[2]]]], [], { a: { b: 1 } }, new Map([[1, [2]]]), new Set("a"), Uint8Array.of(1)]],
])("console.log writes %o as Node does", (values) => {
  expect(format(values)).toBe(formatNatively(...values));
});

test.each([
  ['require("path")', 'The module "path"'],
  [`${FS} fs.readFileSync("input.txt")`, "The file input.txt"],
  [`${FS} fs.writeFileSync("maze", "")`, "The file maze"],
  ['const { existsSync } = require("fs")', "fs.existsSync"],
  ["process.memoryUsage()", "process.memoryUsage"],
  ["process.stdin.pipe(process.stdout)", "process.stdin.pipe"],
  ["console.table([])", "console.table"],
  ["Buffer.alloc(4).readInt32LE(0)", "Buffer's readInt32LE"],
  ["setInterval(() => {})", "setInterval"],
])("%s says that it is not there", async (source, name) => {
  const { rejection } = await launch(source, INPUT);
  expect(rejection.message).toContain(`${name} is not available in the browser`);
});

test.each([
  [
    `${LINES} const moves = [..."LU"]; lines.on("line", (line) => line > "1" && line !== "2" && console.log(moves.shift()))`,
    undefined,
  ],
  [`${LINES} lines.on("line", () => process.stdout.write("L"))`, "ILE"],
  [`${FS} fs.readFileSync(0)`, "ILE"],
  [`try { console.log("left"); } catch {} throw 1`, "WA"],
  [`console.log("L".repeat(2 ** 24))`, "OLE"],
])("in a walk, %s gets %s", async (source, verdict) => {
  const walk = shortWalk();
  expect((await launch(source, walk)).rejection?.verdict).toBe(verdict);
  if (!verdict) expect(walk.attempts).toBe("LU");
});
