import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, grid, start } from "./support";

it.each([
  ["maze --size 100 --family corridor", "maze --heat-map"],
  ["gamejam --size 200 --family tour", "gamejam --heat-map"],
  ["coloring --size 500 --colors 26", "coloring --colors 26"],
  ["coloring --size 500 --family solvable", "coloring --colors 3"],
  ["coloring --size 500 --family impossible", "coloring --colors 3"],
])("keeps a picture of %s under 5 MB", async (recipe, args) => {
  const input = (await grid(`generate ${recipe}`)).stdout;
  const cwd = folderWith();
  for (const file of ["p.svg", "p.html"]) {
    await grid(`render ${args} --out ${file}`, { cwd, input });
    expect(readFileSync(join(cwd, file)).length).toBeLessThan(5_000_000);
  }
});

it.each([
  ["coloring", "A"],
  ["maze", "\n"],
])("refuses an endless %s stream", async (problem, filler) => {
  const { child, ended } = start(["solve", problem]);
  const block = Buffer.alloc(1 << 20, filler);
  const feed = (error) => error ?? child.stdin.write(block, feed);
  feed();
  expect(await ended).toMatchObject({ status: 2, stderr: expect.stringContaining("256 MiB") });
});
