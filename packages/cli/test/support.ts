import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { folderWith } from "../../../test/support/folders";
import { assetOf } from "../../../test/support/variants";

export { folderWith };
export const GRID = join(import.meta.dirname, "../dist/grid.cjs");
export const NODE = process.execPath;

const scratch = tmpdir();

/** Starts the built command. `ended` gives its status and output. */
export function start(args, { cwd = scratch, nodeArgs = [], env: extra = {} } = {}) {
  const env = {
    ...process.env,
    FORCE_COLOR: undefined,
    ...extra,
  };
  const child = spawn(
    NODE,
    [...nodeArgs, GRID, ...(typeof args === "string" ? args.split(" ") : args)],
    { cwd, env },
  );
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  child.stdin.on("error", () => {});
  const ended = once(child, "close").then(([status, signal]) => ({ status, signal, ...output }));
  return { child, output, ended };
}

export function grid(args, { input = "", ...options } = {}) {
  const { child, ended } = start(args, options);
  child.stdin.end(input);
  return ended;
}

/** Judges a command, and gives the JSON report with the exit status. */
export async function judge(args, command, options) {
  const words = args.split(" ");
  // A busy test machine must not turn into a verdict, or cut shrinking short.
  if (!words.includes("--time-limit")) words.push("--time-limit", "30");
  if (!words.includes("--shrink-time")) words.push("--shrink-time", "500");
  const { status, stdout, stderr } = await grid(
    ["judge", ...words, "--json", "--", ...command],
    options,
  );
  if (status === 2) throw new Error(stderr);
  return { status, ...JSON.parse(stdout) };
}

/** The solved program that `grid new` cuts its starter from. */
export function solved(variant, extension = "js") {
  return assetOf(variant, `solution.${extension}`);
}

/** A shell starts many times faster than Node. */
export const shell = (code) => ["/bin/sh", "-c", code];

/** Flags for Node that make the command believe that it runs on another system. */
export function pretendToBe(platform, more = "") {
  const code = `["child_process", "net", "os"].forEach(require); Object.defineProperty(process, "platform", { value: "${platform}" }); ${more}`;
  return ["-r", join(folderWith({ "pretend.cjs": code }), "pretend.cjs")];
}

/** A solution from a few lines of code, with `fs` in scope. */
export const script = (code) => [NODE, "-e", `const fs = require("fs"); ${code}`];
