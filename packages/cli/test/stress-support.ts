// Small problems in shell scripts, which start many times faster than Node.
import { execFile } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { folderWith, GRID, grid, NODE } from "./support";

export const SHAPE = "n m; n x m chars .#; n,m <= 6";

const countRows = (pattern) =>
  `read n m; found=0; while read row; do case $row in ${pattern}) found=$((found + 1));; esac; done; echo $found`;

/** Counts the rows that hold a wall. */
export const RIGHT = countRows("*'#'*");
/** Looks only at the first cell of each. */
const WRONG = countRows("'#'*");
/** The one smallest input on which they disagree. */
export const SMALLEST = "1 2\n.#\n";

const python = (test) => `import sys\nprint(sum(${test} for row in sys.stdin.read().split()[2:]))`;
export const RIGHT_PYTHON = python(`"#" in row`);
export const WRONG_PYTHON = python(`row[0] == "#"`);
/** It throws on an output that is not a number. */
export const PYTHON_CHECKER = `import sys
ours, theirs = (int(open(path).read()) for path in sys.argv[2:])
if ours != theirs: sys.exit(f"expected {theirs}")`;

/** A folder with these files, right.sh and wrong.sh. Each `.sh` file is made an executable script. */
export function workplace(files = {}) {
  const all = { "right.sh": RIGHT, "wrong.sh": WRONG, ...files };
  const scripts = Object.keys(all).filter((name) => name.endsWith(".sh"));
  for (const name of scripts) all[name] = `#!/bin/sh\n${all[name]}\n`;
  const folder = folderWith(all);
  for (const name of scripts) chmodSync(join(folder, name), 0o755);
  return folder;
}

/** The command's words, with right.sh as the reference unless they name another. */
export function stressWords(args, shape = SHAPE) {
  const words = typeof args === "string" ? args.split(" ") : args;
  // A busy test machine must not turn into a verdict, or cut shrinking short.
  const defaults = { "--against": "right.sh", "--time-limit": "30", "--shrink-time": "500" };
  const unset = Object.entries(defaults).filter(([flag]) => !words.includes(flag));
  return ["stress", "--shape", shape, ...unset.flat(), ...words];
}

export const stress = (cwd, args, shape = SHAPE) => grid(stressWords(args, shape), { cwd });

/** The JSON report, with the exit status. */
export async function reportOf(running) {
  const { status, stdout, stderr } = await running;
  if (status === 2) throw new Error(stderr);
  return { status, ...JSON.parse(stdout) };
}

/** The message of a run that must end with status 2 and no verdict. */
export async function refusalOf(running) {
  const { status, stdout, stderr } = await running;
  expect({ status, stdout }, stderr).toEqual({ status: 2, stdout: "" });
  return stderr;
}

export const read = (...path) => readFileSync(join(...path), "utf8");

/** The start of a script that adds its input to a log, as one line, and passes it on to the rest. */
export const logging = (log, rest) =>
  `input=$(cat); set -f; echo $input >> ${log}; echo "$input" | { ${rest}; }`;

export const linesIn = (...path) =>
  read(...path)
    .trimEnd()
    .split("\n");

/** Pastes a printed command into a shell. */
export const paste = (cwd, line) =>
  new Promise((resolve) =>
    execFile(
      "/bin/sh",
      ["-c", `node=$0 cli=$1; grid() { "$node" "$cli" "$@"; }; ${line}`, NODE, GRID],
      { cwd },
      (error, stdout) => resolve({ status: error?.code ?? 0, stdout }),
    ),
  );
