import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { LIBRARIES, ROOT } from "../support/packages";
import { run } from "./shell";

const CASES = {
  maze: ["1\n2\nG#\n..\n", "G#\nS.\n"],
  gamejam: ["2\n1 1\n2 1\n1R 1L\n1U 1D\n", "player 3\n"],
  coloring: ["2 2\nAA\nBC\n", "BC\nAB\n"],
};
const ALIASES = {
  "grid-io": "io",
  "maze-strategy": "maze",
  "gamejam-sim": "gamejam",
  "four-coloring": "coloring",
  judge: "judge",
};

/** Programs that count a pattern's matches in their input, by the file's ending. */
const COUNTERS = {
  js: (pattern) =>
    `console.log(require("fs").readFileSync(0, "utf8").match(/${pattern}/g)?.length ?? 0)\n`,
  py: (pattern) => `import re, sys\nprint(len(re.findall("${pattern}", sys.stdin.read())))\n`,
};
const HAS_PYTHON = spawnSync("python3", ["--version"]).status === 0;

const input = (problem) => JSON.stringify(CASES[problem][0]);
const PROGRAM = `
  const result = gamejam.playMatch(gamejam.parseMatch(${input("gamejam")}));
  let failure;
  try { maze.parseMaze(""); } catch (error) { failure = error instanceof io.GridError && error.code; }
  const answers = [
    maze.formatMaze(maze.placeStones(maze.parseMaze(${input("maze")}))),
    result.winner + " " + result.player + "\\n",
    io.formatGrid(coloring.recolor(coloring.parseColoring(${input("coloring")}))),
    maze.generateMaze({ rows: 2, cols: 3, seed: 1 }).cols,
    failure,
    maze.drawMaze(maze.parseMaze("G.")).toHtml().includes("<script"),
    judge.draftShape([${input("coloring")}]).includes("chars"),
  ];
  const judged = judge.judge("coloring", ({ write }) => write("IMPOSSIBLE"), { cases: 1 });`;

/** The text of every file under a folder, by its path there. */
function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

/** `grid new` and `grid export` need files that are not code, which an install could lose or alter. */
async function expectWorkingAssets(folder, grid, clone) {
  const sources = join(clone, "packages/judge/src");
  const assets = Object.entries(filesIn(sources)).filter(([path]) => !path.endsWith(".ts"));
  expect(filesIn(join(dirname(realpathSync(grid)), "assets"))).toEqual(Object.fromEntries(assets));

  await run(folder, [grid, "new", "maze", "solved.js", "--solved"]);
  expect(await run(folder, [grid, "judge", "maze", "solved.js", "--cases", "1"])).toMatch(/^AC/);
  await run(folder, [grid, "new", "coloring", "starter.py", "--colors", "3"]);
  expect(readFileSync(join(folder, "starter.py"), "utf8")).toContain("TODO");

  await run(folder, [grid, "export", "maze", "--out", "maze"]);
  const exported = filesIn(join(folder, "maze"));
  expect(exported["statement/problem.en.tex"]).toContain("durability");
  for (const part of ["input_validators/", "output_validator/", "submissions/accepted/"])
    expect(Object.keys(exported).join()).toContain(part);
  // This format needs the command's other dependencies, for its HTML statement and its zip.
  await run(folder, [grid, "export", "gamejam", "--format", "domjudge", "--out", "gamejam.zip"]);
  expect(readFileSync(join(folder, "gamejam.zip"), "latin1")).toMatch(/^PK[^]*problem\.html/);
}

/** `grid stress` as the manual begins it: samples alone, then a drafted shape, then a reference. */
async function expectWorkingStress(project, grid, ending) {
  const folder = join(project, `walls-${ending}`);
  const [main, brute] = [`main.${ending}`, `brute.${ending}`];
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const stress = (...words) =>
    run(folder, [grid, "stress", ...words, "--cases", "30", "--time-limit", "30"]);
  mkdirSync(join(folder, "test"), { recursive: true });
  write("test/1.in", "2 3\n#..\n.#.\n");
  write("test/1.out", "2\n");
  write(main, COUNTERS[ending]("#+"));
  write(brute, COUNTERS[ending]("#"));
  expect(await stress(main)).toMatch(/^AC.* 1 of 1 [^]*n x m chars \.#/m);

  await run(folder, ["sh", "-c", '"$0" shape test > shape.txt', grid]);
  appendFileSync(join(folder, "shape.txt"), "n,m <= 50\n");
  expect(await stress(main)).toMatch(/^AC.* 31 of 31 /m);

  expect(await stress(brute, "--against", brute)).toMatch(/^AC \(accepted\)/m);
  await expect(stress(main, "--against", brute, "--out", "saved")).rejects.toThrow(/^WA/m);
  expect(readFileSync(join(folder, "saved/case.in"), "utf8")).toBe("1 2\n##\n");
}

/** Without the files that start runs quickly, a search is slow but still right, so no verdict shows their loss. */
function expectRuntime(grid, clone) {
  const dist = dirname(realpathSync(grid));
  expect(filesIn(join(dist, "runtime"))).toEqual(filesIn(join(clone, "packages/runner/runtime")));
  expect(readdirSync(dist)).toContain("spawner.cjs");
}

/** Uses an install through the bin, `import`, `require` and the type checker. */
export async function expectWorkingInstall(folder, prefix, clone) {
  const { version } = JSON.parse(readFileSync(join(clone, "packages/cli/package.json"), "utf8"));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const grid = join(folder, "node_modules/.bin/grid");
  expect(await run(folder, [grid, "--version"])).toBe(`${version}\n`);
  for (const [problem, [text, answer]] of Object.entries(CASES)) {
    write("case.in", text);
    expect(await run(folder, [grid, "solve", problem, "case.in"])).toBe(answer);
  }
  expect(
    await run(folder, [grid, "judge", "maze", "--cases", "1", "--", grid, "solve", "maze"]),
  ).toMatch(/^AC/);
  await expectWorkingAssets(folder, grid, clone);
  expectRuntime(grid, clone);
  await expectWorkingStress(folder, grid, "js");
  if (HAS_PYTHON) await expectWorkingStress(folder, grid, "py");

  // The program must use every library. Its picture and its draft use the packages that those bring.
  for (const name of LIBRARIES) expect(PROGRAM, name).toMatch(RegExp(`\\b${ALIASES[name]}\\.`));
  const header = (line) =>
    LIBRARIES.map((name) => line(ALIASES[name], `"${prefix}/${name}"`)).join("\n");
  const imports = header((alias, name) => `import * as ${alias} from ${name};`);
  const requires = header((alias, name) => `const ${alias} = require(${name});`);
  for (const [file, head] of Object.entries({ "use.mjs": imports, "use.cjs": requires })) {
    write(
      file,
      `${head}${PROGRAM}\njudged.then(({ verdict }) => console.log(JSON.stringify([...answers, verdict])));`,
    );
    const expected = [
      ...Object.values(CASES).map(([, answer]) => answer),
      3,
      "empty-input",
      true,
      true,
      "WA",
    ];
    expect(JSON.parse(await run(folder, [process.execPath, file]))).toEqual(expected);
  }

  // The expected error shows that the types were found, and are not `any`.
  const typed = `${imports}${PROGRAM}\n// @ts-expect-error\nmaze.placeStones(io.createGrid(["G"]));`;
  for (const file of ["use.mts", "use.cts"]) write(file, typed);
  await run(folder, [
    join(ROOT, "node_modules/.bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--lib",
    "es2022",
    "use.mts",
    "use.cts",
  ]);
}
