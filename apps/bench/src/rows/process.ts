import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, timeOnce } from "../measure";
import { GRID, run, scratch } from "../programs";
import { Table } from "../table";

const PAIRS = 31;

const CASES = [
  { problem: "maze", size: 100, family: "rubble", target: 3.5 },
  { problem: "gamejam", size: 200, family: "random", target: 3.5 },
  { problem: "gamejam", size: 200, family: "tour", target: 3.5 },
  { problem: "coloring", size: 500, family: "random", target: 3.5 },
  ...["solvable", "one-letter", "impossible"].map((family) => ({
    problem: "coloring --colors 3",
    size: 500,
    family,
    target: 4.5,
  })),
];

export function benchProcess(): void {
  const table = new Table("`grid solve`, the whole process, against `node -e 0`", [
    "Input",
    "Ours",
    "Theirs",
    "Ratio",
  ]);
  const grid = [process.execPath, GRID];
  const file = join(scratch, "case.in");
  for (const { problem, size, family, target } of CASES) {
    const words = problem.split(" ");
    writeFileSync(
      file,
      run([...grid, "generate", ...words, "--size", `${size}`, "--family", family]).stdout,
    );
    const solve = [...grid, "solve", ...words, file];
    run([...grid, "check", ...words, file, "-"], run(solve).stdout);
    // In turn, so that a busy moment on the machine falls on both.
    const pairs = Array.from({ length: PAIRS }, () =>
      [solve, [process.execPath, "-e", "0"]].map(
        (command) => timeOnce(() => run(command)).milliseconds,
      ),
    );
    const [ours, baseline] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
    table.addRatio([`\`${problem}\`, ${size}² ${family}`], ours, baseline, target);
  }
}
