import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { FLAGS, withTest } from "./sandbox-support";
import { folderWith, grid, NODE } from "./support";

describe("--sandbox", () => {
  const path = () => JSON.stringify(join(folderWith({ theirs: "B" }), "theirs"));
  const peeks = () => `console.log(require("fs").readFileSync(${path()}, "utf8"))`;

  it.each(["a.js", "folder", `-- ${NODE} a.js`, "-- python3 a.py"])(
    "holds %s in grid judge",
    async (program) => {
      const files = {
        "a.js": peeks(),
        "folder/a.js": peeks(),
        "a.py": `print(open(${path()}).read())`,
      };
      const cwd = withTest(files);
      const run = async (flag) =>
        JSON.parse((await grid(`judge coloring ${FLAGS}${flag} ${program}`, { cwd })).stdout);
      const { verdict, failure } = await run(" --sandbox");
      expect([verdict, failure.debug, (await run("")).verdict]).toEqual(["RE", undefined, "AC"]);
      expect(failure.message).toMatch(/no such file.*theirs/i);
      expect(failure.rerun).toContain("--sandbox");
    },
  );

  it("holds the reference in grid stress, and gives a checker its files and its header", async () => {
    const cwd = folderWith({
      "b.js": `console.log("B")`,
      "c.js": `console.log("C")`,
      "peeks.js": peeks(),
      "first.h": `int first(char* path) { return fgetc(fopen(path, "r")); }`,
      "checker.c": `#include <stdio.h>\n#include "first.h"\nint main(int n, char** paths) { return first(paths[2]) != first(paths[3]); }`,
    });
    const run = (words) =>
      grid(`stress --shape n --cases 2 --shrink-time 0 --time-limit 30 ${words}`, { cwd });
    expect((await run("b.js --against peeks.js --sandbox")).stderr).toContain(
      "the reference failed",
    );
    expect((await run("b.js --against peeks.js")).status).toBe(0);
    const checked = await run("c.js --against b.js --checker checker.c --sandbox");
    expect(checked.stdout).toContain("the checker rejects the output");
  });
});
