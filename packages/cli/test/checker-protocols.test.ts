import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith, grid } from "./support";

const FILES = { in: "1 2\nAB\n", ans: "", right: "BA\n", wrong: "AB\n", odd: "<가&\n" };

describe.concurrent("the testlib protocol", () => {
  it.each([
    ["coloring --protocol testlib in right ans --testset tests --group 1", 0, "ok "],
    ["coloring --protocol testlib --group 1 in wrong ans", 1, "wrong answer "],
    ["coloring --protocol testlib in missing ans", 2, "wrong output format "],
    ["coloring --protocol testlib missing missing ans", 3, "FAIL "],
    ["coloring --colors 99 --protocol testlib in right ans", 3, "FAIL "],
    ["coloring --protocol testlib --colours=3 in right ans", 3, "FAIL unknown option"],
    ["coloring --protocol testlib in right ans --group", 3, "FAIL "],
    ["gamejam --protocol=testlib --colors 3 in right ans", 3, "FAIL "],
    ["maze --protocol testlib in right ans", 3, "FAIL "],
  ])("answers %s", async (args, status, opening) => {
    const result = await grid(`check ${args}`, { cwd: folderWith(FILES) });
    expect([result.status, result.stderr.slice(0, opening.length)]).toEqual([status, opening]);
  });

  it("writes the report as XML after -appes", async () => {
    const cwd = folderWith(FILES);
    const { status } = await grid("check coloring --protocol testlib in odd ans xml -appes", {
      cwd,
    });
    expect(status).toBe(2);
    expect(readFileSync(join(cwd, "xml"), "utf8")).toMatch(
      /^<\?xml [^>]+><result outcome = "presentation-error">[^<]*&#44032;[^<]*<\/result>\n$/,
    );
  });
});

describe.concurrent("the Kattis protocol", () => {
  it.each([
    ["in ans ./ case_sensitive float_tolerance 1e-6 -x", FILES.right, 42],
    ["in ans ./ case_sensitive", FILES.wrong, 43],
    ["--colours 3 in ans ./", FILES.right, 2],
  ])("answers %s", async (args, input, status) => {
    const cwd = folderWith(FILES);
    expect((await grid(`check coloring --protocol kattis ${args}`, { cwd, input })).status).toBe(
      status,
    );
  });
});
