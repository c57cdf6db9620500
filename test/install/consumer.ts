import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../support/packages";
import { run } from "./shell";

const CASES = {
  maze: ["1\n2\nG#\n..\n", "G#\nS.\n"],
  gamejam: ["2\n1 1\n2 1\n1R 1L\n1U 1D\n", "player 3\n"],
  coloring: ["2 2\nAA\nBC\n", "BC\nAB\n"],
};
const NAMES = {
  io: "grid-io",
  maze: "maze-strategy",
  gamejam: "gamejam-sim",
  coloring: "four-coloring",
};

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
  ];`;

/** Uses an install through the bin, `import`, `require` and the type checker. */
export async function expectWorkingInstall(folder, prefix, version) {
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

  const header = (line) =>
    Object.entries(NAMES)
      .map(([alias, name]) => line(alias, `"${prefix}/${name}"`))
      .join("\n");
  const imports = header((alias, name) => `import * as ${alias} from ${name};`);
  const requires = header((alias, name) => `const ${alias} = require(${name});`);
  for (const [file, head] of Object.entries({ "use.mjs": imports, "use.cjs": requires })) {
    write(file, `${head}${PROGRAM}\nconsole.log(JSON.stringify(answers));`);
    const expected = [...Object.values(CASES).map(([, answer]) => answer), 3, "empty-input"];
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
