import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const GRID = join(
  dirname(createRequire(import.meta.url).resolve("@grid/cli/package.json")),
  "dist/grid.cjs",
);

export const scratch = mkdtempSync(join(tmpdir(), "grid-bench-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Extra certificates slow every Node start alike, which would flatter the ratios. */
export const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** An empty place for the command's built programs, so that a time includes compiling. */
export const newCache = (): string => mkdtempSync(join(scratch, "cache-"));

export function run(
  command: string[],
  input?: string | Uint8Array,
  status = 0,
  cache = newCache(),
): SpawnSyncReturns<Buffer> {
  const result = spawnSync(command[0], command.slice(1), {
    input,
    env: { ...env, XDG_CACHE_HOME: cache },
    maxBuffer: 2 ** 28,
  });
  if (result.status !== status) {
    throw new Error(
      `${command.join(" ")} ended with ${result.status}: ${result.error ?? result.stderr}`,
    );
  }
  return result;
}

/** Runs one of the benchmark's probes in a fresh process, and gives the JSON that it prints. */
export function probe<Result>(name: string, ...words: string[]): Result {
  const file = join(import.meta.dirname, `${name}-probe.js`);
  return JSON.parse(run([process.execPath, file, ...words]).stdout.toString());
}

export const solved = (variant: string, extension: string): string =>
  join(
    dirname(GRID),
    "assets/problems",
    variant.replace(/(-\d+)?$/, "/contest$1"),
    `solution.${extension}`,
  );

/** The compiler's name and version, or nothing if there is none. */
export const compiler = spawnSync("g++", ["--version"], { encoding: "utf8" }).stdout?.split(
  "\n",
)[0];

export function compile(name: string): string {
  const program = join(scratch, name);
  run([
    "g++",
    "-O2",
    "-std=c++17",
    "-o",
    program,
    join(import.meta.dirname, "../cpp", `${name}.cpp`),
  ]);
  return program;
}
