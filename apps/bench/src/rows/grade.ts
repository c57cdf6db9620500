import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { timeOnce } from "../measure";
import { GRID, run, scratch, solved } from "../programs";
import { Table } from "../table";

/** The endings of each class's right solutions. The quicker the programs, the more the sandbox shows. */
const CLASSES: Record<string, readonly string[]> = {
  "3 in C++, 3 in Python, 1 in Java, 1 in JavaScript": "cpp cpp cpp py py py java js".split(" "),
  "8 in C++": Array<string>(8).fill("cpp"),
};

const ROUNDS = 2;

function timeGrading(folder: string, ...flags: string[]): number {
  const words = ["grade", "coloring", folder, "--seed", "1", "--json", ...flags];
  const { milliseconds, result } = timeOnce(() => run([process.execPath, GRID, ...words]));
  const rows: { verdict: string }[] = JSON.parse(result.stdout.toString()).submissions;
  if (rows.some(({ verdict }) => verdict !== "AC")) throw new Error("a right solution failed");
  return milliseconds;
}

export function benchGrade(): void {
  const missing = ["bwrap", "g++", "python3", "javac"].find(
    (tool) => spawnSync(tool, ["--version"]).error,
  );
  if (missing) return console.log(`\nSkipped \`grid grade\`, because ${missing} was not found.`);
  const table = new Table("`grid grade coloring`, with the sandbox against `--no-sandbox`", [
    "Class",
    "With",
    "Without",
    "Ratio",
  ]);
  for (const [name, endings] of Object.entries(CLASSES)) {
    const folder = mkdtempSync(join(scratch, "class-"));
    for (const [at, ending] of endings.entries())
      copyFileSync(solved("coloring", ending), join(folder, `${at}.${ending}`));
    const rounds = Array.from({ length: ROUNDS }, () => [
      timeGrading(folder),
      timeGrading(folder, "--no-sandbox"),
    ]);
    const [inside, outside] = [0, 1].map((at) => Math.min(...rounds.map((round) => round[at])));
    table.addRatio([name], inside, outside, 1.5);
  }
}
