import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { timeOnce } from "../measure";
import { compiler, GRID, run, scratch, solved } from "../programs";
import { Table } from "../table";

interface Subject {
  readonly variant: string;
  readonly args: string;
  /** Edits to the solved program that only large cases show, so that there is much to shrink. */
  readonly faults: Record<string, readonly [found: string, replacement: string]>;
}

const SUBJECTS: readonly Subject[] = [
  {
    variant: "maze",
    args: "maze",
    faults: {
      "stops after 2,000 moves": [
        "cout << move",
        "static int moves; if (++moves > 2000) return; $&",
      ],
      "crashes after 9,000 moves": [
        "cout << move",
        "static int moves; if (++moves > 9000) throw 0; $&",
      ],
    },
  },
  {
    variant: "gamejam",
    args: "gamejam",
    faults: {
      "misreads three digits": [
        "move = board[row][col];",
        "$& if (move.count > 99) move.count /= 10;",
      ],
    },
  },
  {
    variant: "coloring",
    args: "coloring",
    faults: {
      "spoils a grid past 2¹⁶ cells": [
        "// starter:",
        "if (rows * cols > 65536) grid.back().back() = 'E'; $&",
      ],
    },
  },
  {
    variant: "coloring-3",
    args: "coloring --colors 3",
    faults: {
      "crashes past 2¹⁶ cells": ["if (!recolor())", "if (rows * cols > 65536) throw 0; $&"],
    },
  },
];

function timeJudge(args: string, file: string, status = 0): { seconds: number; verdict: string } {
  const command = [
    process.execPath,
    GRID,
    "judge",
    ...args.split(" "),
    "--json",
    "--out",
    scratch,
    file,
  ];
  const { milliseconds, result } = timeOnce(() => run(command, "", status));
  return { seconds: milliseconds / 1000, verdict: JSON.parse(result.stdout.toString()).verdict };
}

function build(source: string): string {
  const [file, program] = [join(scratch, "solution.cpp"), join(scratch, "solution")];
  writeFileSync(file, source);
  run(["g++", "-O2", "-o", program, file]);
  return program;
}

function benchCpp(): void {
  const table = new Table("`grid judge` on a C++ binary, one case at a time", [
    "Problem",
    "Solution",
    "Verdict",
    "Time",
  ]);
  for (const { variant, args, faults } of SUBJECTS) {
    const source = readFileSync(solved(variant, "cpp"), "utf8");
    const right = timeJudge(args, build(source));
    table.add([`\`${args}\``, "right", right.verdict], right.seconds, 10, " s");
    for (const [name, [found, replacement]] of Object.entries(faults)) {
      const { seconds, verdict } = timeJudge(args, build(source.replace(found, replacement)), 1);
      table.add([`\`${args}\``, name, verdict], seconds - right.seconds, 7, " s more");
    }
  }
}

function benchJobs(): void {
  const table = new Table("`grid judge`, `--jobs 2` against `--jobs 1`", [
    "Solution",
    "Two",
    "One",
    "Ratio",
  ]);
  const [two, one] = [2, 1].map(
    (jobs) => 1000 * timeJudge(`maze --jobs ${jobs}`, solved("maze", "py")).seconds,
  );
  table.addRatio(["`maze`, Python"], two, one, 0.7);
}

export function benchJudge(): void {
  if (compiler) benchCpp();
  else console.log("\nSkipped the judge's C++ rows, because g++ was not found.");
  if (spawnSync("python3", ["--version"]).status === 0) benchJobs();
  else console.log("\nSkipped the judge's Python row, because python3 was not found.");
}
