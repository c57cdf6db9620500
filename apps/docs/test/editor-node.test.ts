// The browser's stand-in for Node, held against the real one.
import { builtinModules } from "node:module";
import { setImmediate } from "node:timers/promises";
import { format as formatNatively } from "node:util";
import { expect, test } from "vitest";
import { CannotBeJudged } from "../editor/launch";
import { translateJavaScript } from "../editor/translate";
import { format } from "../editor/worker/inspect";
import { createNodeProcess } from "../editor/worker/node";
import { launcherFor, runNatively, shortWalk } from "./editor-support";

const launch = launcherFor(async (job, streams) => {
  const { globals, code, start, turn, finish } = createNodeProcess(streams, job);
  const fail = (error) => streams.end({ kind: "exception", message: `${error}` });
  try {
    const evaluate = new Function(...Object.keys(globals), `return ${code}`);
    start(evaluate(...Object.values(globals)))?.catch(fail);
    do await setImmediate();
    while (turn());
    finish();
  } catch (error) {
    fail(error);
  }
}, translateJavaScript);

async function expectAsNode(source, file = "solution.cjs", input = INPUT) {
  const { output, rejection } = await launch(source, input);
  const expected = runNatively(process.execPath, file, source, input);
  expect({ output, verdict: rejection?.verdict }).toEqual(expected);
}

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
  `${FS} console.log(fs.existsSync("input.txt"), fs.existsSync(__dirname + "/a/b"), fs.existsSync("/dev/stdin"))`,
  `${FS} try { fs.readFileSync("input.txt"); } catch (error) { console.log(error.code, error.message); }`,
  `${FS} console.log(fs.readFileSync("./dev/stdin"))`,
  `${FS} for (const file of ["/dev/stdin", "/dev/stdin", 0, 0]) console.log(fs.readFileSync(file).length)`,
  `const path = require("path"); console.log(path.join("a", "../b", "c.txt"), path.basename(__dirname + "/d"),
   path.resolve("e") === path.join(process.cwd(), "e"), JSON.stringify(require("os").EOL))`,
  `const b = Buffer.alloc(8); b.write("12"); b.writeInt32LE(7, 4); console.log(b.toString("hex"), b.indexOf("12"))`,
  `${LINES} require("events").once(lines, "close").then(() => console.log("end"))`,
  `const lines = require("readline").createInterface(process.stdin, process.stdout); lines.prompt();
   lines.question("a? ", (a) => lines.question("b? ", (b) => console.log(a, b))); lines.question("c? ", console.log);
   lines.on("line", (line) => console.log("rest", line))`,
  `${LINES} lines.close(); lines.question("", console.log)`,
  `import("node:os").then((os) => console.log(os.EOL, os.default.EOL, { import: 1 }.import)); return`,
  `const { count, log } = require("console"); const { off: other } = require("process"); log(1); require("console").log(2)`,
  `const util = require("util"), { start } = require("node:repl"), ok = require("assert").ok; console.log(typeof ok2)`,
  `const { count } = require("console"); const f = ({ count = 1 }) => count; for (const count of [2]) console.log(count);
   function g() { let [count] = [3]; return { count }.count; } console.log(f({}), g(), { count: 4 })`,
  `a: try { try { throw { b: 1 }; } catch ({ b }) { console.log(b); throw 2; } finally { console.log(3); } } catch (e) { var e = 4; break a; }
   finally { console.log(e); } if (0) try {} finally {} else try { null.x } catch { console.log(5) }
   console.log((() => { try { throw 1 } finally { return 6 } })()); try { new Array(-1) } catch (e) { console.log(e.name) }try{throw 7}finally{}`,
])("prints and ends as Node does: %s", (source) => expectAsNode(source));

test.each([
  `import fs, { readFileSync as read } from "fs"; import * as os from "node:os"; import "path";
   console.log(read(0, "utf8").split(os.EOL), fs.readFileSync === read, typeof require, this)`,
  `#!/usr/bin/env node\nconsole.log(EOL)\nimport { EOL } from "os"\n[1].map((n) => console.log(n))`,
  `import process, { stdin } from "process"; for await (const part of stdin) console.log("" + part); process.exitCode = 1`,
  `import { createInterface } from "readline/promises"; const lines = createInterface({ input: process.stdin });
   console.log(await lines.question("")); console.log(await lines.question(""))`,
  `export const a = 1; export function f() { return g(); } export { a as b }; console.log(f(), import.meta.url.slice(0, 5));
   export default function g() { return a; }`,
  `export default (console.log(1), 2)`,
  `export default function () {}\n(console.log(1))`,
  `import util, { inspect } from "util"; import * as net from "node:net"; import { count, log } from "console"; import "tty";
   await import("zlib"); log(1)`,
  `import "fs"; undeclared = 1; console.log(1)`,
])("a module prints and ends as in Node: %s", (source) => expectAsNode(source, "solution.mjs"));

test.each([
  `process.stdin.on("data", (part) => console.log(part.length))`,
  `${LINES} const seen = new Set(); lines.on("line", (line) => seen.add(line)).on("close", () => console.log([...seen].join()))`,
  `${LINES} (async () => { let count = 0; for await (const _ of lines) { count++; lines.close(); } console.log(count); })()`,
])("a long input comes in Node's chunks: %s", (source) =>
  expectAsNode(source, "solution.cjs", "ABCDAB\n".repeat(30_000)),
);

test.each([
  ["function f() {\n  if (f) {\n    f(`${1}`);\n}\n\n", 1, "'{' was never closed"],
  ["\nf([1,\n2]\n// }\n", 2, "'(' was never closed"],
  ["f();\nlet x =\n\n", 2, "Unexpected end of input"],
  ["f();\n}\nf();", 2, "Unexpected token '}'"],
  ["import fs from 'fs';\n\n1 1;", 3, "Unexpected token '1'"],
  ["with (a) {}\n1 1", 2, "Unexpected token '1'"],
  ["\nf('a);", 2, "Unterminated string"],
])("%j does not compile, at line %i", async (source, line, text) => {
  const message = expect.stringContaining(text);
  await expect(launch(source, INPUT)).rejects.toMatchObject({ line, message });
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
  ['try { require("net").connect; } catch {}', 'the module "net"'],
  ['require("assert")(1)', 'the module "assert"'],
  ['require("lodash")', 'the module "lodash"'],
  ['import { statSync } from "fs"; statSync(0)', "fs.statSync"],
  ['const { isWorker } = require("cluster"); (() => isWorker && 1)()', 'the module "cluster"'],
  ['const { arch } = require("process"); { let arch; } ({ arch })', "process.arch"],
  ['const { arch } = require("process"); eval("arch")', "process.arch"],
  [`${FS} fs.existsSync("/tmp")`, "the file /tmp"],
  [`${FS} fs.writeFileSync("maze", "")`, "the file maze"],
  ["process.memoryUsage()", "process.memoryUsage"],
  ["process.stdin.pipe(process.stdout)", "process.stdin.pipe"],
  ["console.table([])", "console.table"],
  ["setInterval(() => {})", "setInterval"],
])("%s cannot be judged", async (source, name) => {
  const error = await launch(source, INPUT).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CannotBeJudged);
  expect(error.message).toBe(`${name} is not available in the browser`);
});

test("any of Node's modules may be required, if it is not used", () => {
  const names = builtinModules.filter((name) => !name.startsWith("_"));
  const source = `${names.map((name) => `require("${name}");`).join("")} console.log(1)`;
  return expect(launch(source, INPUT)).resolves.toMatchObject({ output: "1\n" });
});

test.each([
  "try { f() } catch {}",
  "try { f() } catch ({ message }) {}",
  "try { f() } finally { process.exit(0) }",
  "(() => { try { throw 1 } catch { f() } finally { return } })()",
  "(function g() { try { g() } catch {} })()",
  "(function g() { try { g() } finally { return } })()",
  "try { await Promise.resolve().then(f) } catch {}",
])("an overflow has no verdict, though it is caught: %s", async (source) => {
  const error = await launch(`const f = () => 1 + f(); ${source}`, INPUT).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CannotBeJudged);
  expect(error.message).toContain("too deep");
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
