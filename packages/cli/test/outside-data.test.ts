// Published tests of the three problems, whose terms keep them out of this repository.
// GRID_TEST_DATA names a folder that holds gamejam/, coloring-4/, coloring-3/ and maps/.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { GRID, grid, judge, NODE } from "./support";

const data = process.env.GRID_TEST_DATA;

function filesIn(folder, ending) {
  const names = readdirSync(join(data, folder)).filter((name) => name.endsWith(ending));
  expect(names).not.toEqual([]);
  return names.map((name) => join(data, folder, name));
}

describe.runIf(data)("outside data", () => {
  it.each([
    ["gamejam", "gamejam"],
    ["coloring-4", "coloring"],
    ["coloring-3", "coloring --colors 3"],
  ])("%s is solved, and passes the judge", async (folder, args) => {
    const words = args.split(" ");
    for (const file of filesIn(folder, ".in")) {
      const { stdout } = await grid(["solve", ...words, "--strict", file]);
      const published = readFileSync(file.replace(/in$/, "out"), "utf8").trim();
      if (folder === "gamejam" || published === "IMPOSSIBLE") expect(stdout.trim()).toBe(published);
      else expect(stdout).not.toContain("IMPOSSIBLE");
      expect((await grid(["check", ...words, file, "-"], { input: stdout })).status).toBe(0);
    }
    expect(
      (
        await judge(`${args} --tests .`, [NODE, GRID, "solve", ...words], {
          cwd: join(data, folder),
        })
      ).verdict,
    ).toBe("AC");
  });

  it("every start on every map reaches its goal", async () => {
    for (const file of filesIn("maps", ".map")) {
      const rows = readFileSync(file, "utf8").trim().split("\n").slice(4);
      const row = rows.findIndex((line, at) => at >= rows.length / 2 && line.includes("."));
      const { stdout, stderr } = await grid([
        "analyze",
        "maze",
        file,
        "--json",
        "--goal",
        `${row + 1},${rows[row].indexOf(".") + 1}`,
      ]);
      const { ok, starts } = JSON.parse(stdout);
      const walledOff = Number(/\d+/.exec(stderr));
      expect([ok, 1 + starts + walledOff]).toEqual([true, rows.join("").match(/[.GS]/g).length]);
    }
  });
});
