import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { median, type Timed, timeOnce } from "../measure";
import { compiler, GRID, newCache, run, scratch } from "../programs";
import { Table } from "../table";

const CASES = 1000;
const SIDE = 40;
const ROUNDS = 5;

/** Edits to a right solution. The last shows only in a large grid. */
const FAULTS = [
  ["Python, never floods upward", "flood.py", ", (r - 1, c)", ""],
  ["C++, never floods upward", "flood.cpp", "flood(row - 1, col);", ""],
  ["C++, counts in a signed byte", "flood.cpp", "cout << regions", "cout << +(signed char)regions"],
];

const fileOf = (name: string): string => join(import.meta.dirname, "../stress", name);

interface Report {
  readonly passed: number;
  readonly failure?: { readonly input: string };
}

interface Search {
  readonly cases?: number;
  readonly status?: number;
  readonly cache?: string;
}

function timeStress(solution: string, against: string, search: Search = {}): Timed<Report> {
  const { cases = CASES, status = 0, cache } = search;
  const shape = `n m; n x m chars .#; n,m <= ${SIDE}`;
  const flags = { against, shape, cases, jobs: 2, out: scratch };
  const words = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  const command = [process.execPath, GRID, "stress", solution, "--json", ...words];
  const timed = timeOnce<Report>(() =>
    JSON.parse(run(command, "", status, cache).stdout.toString()),
  );
  if (status === 0 && timed.result.passed !== cases)
    throw new Error(`only ${timed.result.passed} cases were run`);
  return timed;
}

/** Starts each program on a grid of one cell, and neither makes a case nor compares anything. */
function timeLoop(programs: string[], interpreter = ""): number {
  const input = join(scratch, "loop.in");
  writeFileSync(input, "1 1\n.\n");
  const start = (program: string): string => `\${1:+"$1"} "${program}" < "$0" > /dev/null`;
  const loop = `set -e; for case in $(seq ${CASES}); do ${start("$2")}; ${start("$3")}; done`;
  return timeOnce(() => run(["sh", "-c", loop, input, interpreter, ...programs])).milliseconds;
}

/** In turn, so that a busy moment on the machine falls on both sides. */
function addMedians(
  table: Table,
  work: string,
  target: number,
  measure: () => { ours: number; theirs: number },
): void {
  const rounds = Array.from({ length: ROUNDS }, measure);
  const [ours, theirs] = (["ours", "theirs"] as const).map((side) =>
    median(rounds.map((round) => round[side])),
  );
  table.addRatio([work], ours, theirs, target);
}

function benchPassing(python?: string): void {
  const table = new Table("`grid stress` on passing cases", [
    "Work, and baseline",
    "Ours",
    "Theirs",
    "Ratio",
  ]);
  const scripts = ["flood.py", "union.py"].map(fileOf);
  if (python) {
    const work = `${CASES} cases of two Python files, against a loop that starts them`;
    const ours = timeStress(scripts[0], scripts[1]).milliseconds;
    table.addRatio([work], ours, timeLoop(scripts, python), 0.15);
  }
  if (!compiler) return;

  const sources = ["flood.cpp", "union.cpp"].map(fileOf);
  const ready = ["flood", "union"].map((name) => join(scratch, name));
  ready.forEach((program, at) => run(["g++", "-O2", "-o", program, sources[at]]));
  addMedians(table, "The same for two C++ executables", 1.5, () => ({
    ours: timeStress(ready[0], ready[1]).milliseconds,
    theirs: timeLoop(ready),
  }));
  addMedians(table, "A second run of 5 cases of two C++ files, against the first", 0.35, () => {
    const search = { cases: 5, cache: newCache() };
    const [theirs, ours] = [1, 2].map(
      () => timeStress(sources[0], sources[1], search).milliseconds,
    );
    return { ours, theirs };
  });
}

function benchFailing(python?: string): void {
  const table = new Table("`grid stress`, from the command to a shrunk counterexample", [
    "Solution",
    "Found at case",
    "Shrunk to",
    "Time",
  ]);
  for (const [name, right, found, replacement] of FAULTS) {
    const ending = extname(right);
    if (!(ending === ".py" ? python : compiler)) continue;
    const file = join(scratch, `wrong${ending}`);
    writeFileSync(file, readFileSync(fileOf(right), "utf8").replace(found, replacement));
    const { milliseconds, result } = timeStress(file, fileOf(`union${ending}`), { status: 1 });
    const size = result.failure?.input.split(/\s/, 2).join(" × ");
    table.add([name, `${result.passed + 1}`, `${size}`], milliseconds / 1000, 30, " s");
  }
}

export function benchStress(): void {
  // Its real path, since a version manager's shim would slow the loop and flatter the ratio.
  const python = spawnSync(
    process.env.PYTHON ?? "python3",
    ["-c", "import sys; print(sys.executable)"],
    {
      encoding: "utf8",
    },
  ).stdout?.trim();
  if (!python) console.log("\nSkipped `grid stress` on Python, because python3 was not found.");
  if (!compiler) console.log("\nSkipped `grid stress` on C++, because g++ was not found.");
  benchPassing(python);
  benchFailing(python);
}
