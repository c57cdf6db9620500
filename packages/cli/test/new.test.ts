import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cutSolved, cutStarter, SOLUTION_EXTENSIONS } from "@grid/judge/internal/contest";
import { describe, expect, it } from "vitest";
import { assetOf, VARIANT_NAMES } from "../../../test/support/variants";
import { folderWith, grid } from "./support";

const sourceOf = (variant, extension) =>
  readFileSync(assetOf(variant, `solution.${extension}`), "utf8");

describe("cutting a source file", () => {
  it("gives each side its own lines", () => {
    const source = "a\n  # <solution>\n  b\n  # </solution>\n  # starter: # c\n  # starter: d\ne\n";
    expect(cutStarter(source)).toBe("a\n  # c\n  d\ne\n");
    expect(cutSolved(source)).toBe("a\n  b\ne\n");
  });

  it.each(VARIANT_NAMES)("leaves no mark or hint in %s", (variant) => {
    for (const extension of SOLUTION_EXTENSIONS) {
      const source = sourceOf(variant, extension);
      expect(cutSolved(source)).not.toMatch(/solution>|starter:|TODO/);
      expect(cutStarter(source)).toContain("TODO");
      expect(cutStarter(source)).not.toMatch(
        /solution>|starter:|axis|vertical|horizontal|sweep|queue|deque|checkerboard|SAT|clash|visited|budget/i,
      );
    }
  });
});

describe("grid new", () => {
  it.each([
    ["maze a.py", cutStarter(sourceOf("maze", "py"))],
    ["coloring src/Main.java --colors 3 --solved", cutSolved(sourceOf("coloring-3", "java"))],
  ])("writes %s", async (args, text) => {
    const cwd = folderWith();
    const [problem, file] = args.split(" ");
    const { status, stderr } = await grid(`new ${args}`, { cwd });
    expect([status, stderr]).toEqual([0, expect.stringContaining(`grid judge ${problem} ${file}`)]);
    expect(readFileSync(join(cwd, file), "utf8")).toBe(text);
  });

  it.each([
    ["maze mine.py", "never overwrites"],
    ["maze a.rs", ".cpp, .py, .java, .js"],
    ["coloring a.py --colors 5", "use --colors 3 or 4"],
  ])("refuses %s", async (args, reason) => {
    const cwd = folderWith({ "mine.py": "work" });
    const { status, stderr } = await grid(`new ${args}`, { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
    expect(readdirSync(cwd)).toEqual(["mine.py"]);
    expect(readFileSync(join(cwd, "mine.py"), "utf8")).toBe("work");
  });
});
