// The commands of the released manuals, on what users stored. Wording is free to change, so these
// check answers, JSON fields and CSV columns. CONTRIBUTING.md says when they may change.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { describe, expect, it } from "vitest";
import { GRID } from "./support/packages";

/** A busy machine must not turn into a verdict. */
const PATIENT = "--time-limit 30";

/** Runs a shell command in a new copy of a release's stored files. */
function run(release, command) {
  const cwd = mkdtempSync(join(tmpdir(), "grid-compatibility-"));
  cpSync(join(import.meta.dirname, "compatibility/stored", release), cwd, { recursive: true });
  symlinkSync(GRID, join(cwd, "grid"));
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
  return spawnSync("sh", ["-c", command], { cwd, env, encoding: "utf8" });
}

/** Each is a command, its status, and its whole output or some fields of its JSON. */
const COMMANDS = {
  "0.1.0": [
    ["grid solve gamejam gamejam.in", 0, "goorm 4\n"],
    // Latin-1 now needs its flag.
    ["printf 'A\\240B\\n' | grid solve coloring --encoding latin1", 0, "BA\n"],
    ["grid solve coloring coloring.in --method checkerboard", 0, "ACAD\nCACA\nACBC\n"],
    [
      "grid generate coloring --rows 2 --cols 3 --family impossible | grid solve coloring --colors 3",
      0,
      "IMPOSSIBLE\n",
    ],
    [
      "grid generate maze --rows 3 --cols 8 --family rooms --seed 7",
      0,
      "1\n3 8\n...#...#\n.G......\n...#...#\n",
    ],
    ["grid check maze maze.in marked.txt --json", 0, { ok: true }],
    [
      "tail -n +2 coloring.in | grid check coloring coloring.in - --json",
      1,
      { ok: false, rule: "unchanged", position: { row: 0, col: 0 } },
    ],
    [
      "grid analyze maze marked.txt --keep-stones --json",
      0,
      { ok: true, starts: 55, stones: 26, worstMoves: 22, meanMoves: 540 / 55, failures: 0 },
    ],
    ["grid render maze marked.txt --keep-stones --out a.svg && head -c 4 a.svg", 0, "<svg"],
    [`grid judge maze --cases 2 ${PATIENT} --json -- grid solve maze`, 0, { verdict: "AC" }],
    // The command that the release printed to rerun its saved failure, with --json.
    [
      "grid judge maze --tests maze-failure --start 2,2 --json -- sh always-up.sh",
      1,
      {
        verdict: "WA",
        failure: {
          rule: "blocked-second-attempt",
          input: "1\n2\nG#\n..\n",
          start: { row: 1, col: 1 },
        },
      },
    ],
  ],
  "0.2.0": [
    ["grid solve coloring plan.txt --fill --seed 1 --colors 5", 0, "ADBA\nC##E\nBEDC\n"],
    [
      `grid new gamejam solution.js > log && grid judge gamejam solution.js ${PATIENT} --shrink-time 0 --json`,
      1,
      { verdict: "WA", failure: { rule: "wrong-result" } },
    ],
    [
      `mkdir class && grid new coloring class/kim.js --solved > log && grid new coloring class/lee.js > log && grid grade coloring class --cases 1 ${PATIENT} --csv grades.csv > log && cut -d , -f 1-3 grades.csv`,
      0,
      "\ufeffname,language,verdict\nkim.js,JavaScript,AC\nlee.js,JavaScript,WA\n",
    ],
    [
      "grid export gamejam --out package > log && grep format_version package/problem.yaml",
      0,
      "problem_format_version: 2025-09\n",
    ],
  ],
  "0.3.0": [
    [
      `echo 'console.log(0)' > mine.js; grid stress mine.js --against walls/solution.cjs --shape 'n m; n x m chars .#' ${PATIENT} --shrink-time 500 --json`,
      1,
      { verdict: "WA", failure: { input: "1 1\n#\n", output: "0\n", expected: "1\n" } },
    ],
    // The folder's test comes first, and its checker takes any number from the answer up.
    [
      `grid judge ./walls ${PATIENT} --shrink-time 0 --json -- echo 1`,
      1,
      { passed: 0, failure: { rule: "checker", input: "1 3\n#.#\n", expected: "2\n" } },
    ],
    [`grid judge ./walls --cases 3 ${PATIENT} --json -- echo 25`, 0, { verdict: "AC", passed: 3 }],
    // Its validator wants a floor, so the smallest failure has one.
    [
      `printf '1 3\\n#..\\n' > a.in; grid judge ./walls --tests a.in ${PATIENT} --shrink-time 500 --json -- echo 0`,
      1,
      { failure: { input: expect.stringMatching(/^1 2\n(#\.|\.#)\n$/) } },
    ],
  ],
  "0.4.0": [
    // Samples and a shape, with no reference.
    [
      `cd walls && grid stress main.py --cases 3 ${PATIENT} --json`,
      0,
      { verdict: "AC", total: 4, checked: 1 },
    ],
    [
      `cd walls && grid shape test > shape.txt && grid stress main.py --against brute.py --cases 30 ${PATIENT} --shrink-time 500 --json`,
      1,
      { verdict: "WA", failure: { input: "1 2\n##\n", output: "1\n", expected: "2\n" } },
    ],
    // The folder's generator prints its seed, and its reference halves that.
    [
      `grid stress halves/main.py --tolerance 1e-6 --cases 3 ${PATIENT} --json`,
      0,
      { verdict: "AC", total: 4, checked: 4 },
    ],
    [
      `grid judge ./halves ${PATIENT} --shrink-time 0 --json -- echo 2.0`,
      1,
      { passed: 1, failure: { input: "1\n", expected: "0.5\n" } },
    ],
    [
      `grid stress --samples walls/test ${PATIENT} --json -- echo 3`,
      1,
      { verdict: "WA", failure: { expected: "2\n" } },
    ],
    // A class is graded on tests and answers alone.
    [
      `rm walls/shape.txt; grid grade ./walls walls/brute.py --no-sandbox --seed 1 ${PATIENT} --json`,
      0,
      { seed: 1, submissions: [{ verdict: "AC", total: 1, checked: 1 }] },
    ],
  ],
};

describe.each(Object.entries(COMMANDS))("from %s", (release, commands) => {
  it.each(commands)("%s", (command, expectedStatus, expected) => {
    const { status, stdout, stderr } = run(release, command);
    expect(status, stderr).toBe(expectedStatus);
    if (typeof expected === "string") expect(stdout).toBe(expected);
    else expect(JSON.parse(stdout)).toMatchObject(expected);
  });
});
