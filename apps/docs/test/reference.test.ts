// The parts that make the API reference, and the page of flags.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { completeExample } from "../.vitepress/markdown/complete-example";
import { FLAG_USES, includeFlagHelp } from "../.vitepress/markdown/flags";
import { DOCS } from "../.vitepress/problems";
import { layOutSignatures } from "../.vitepress/reference/signatures.mjs";
import { findUndescribed } from "../.vitepress/reference/undescribed.mjs";

describe("an example", () => {
  it("gets its imports, from its own library if that has the name", () => {
    const code = 'const rows = toRows(parseMaze("G"));\nrows.play ?? isGridError; // judge\n';
    expect(completeExample(code, "maze-strategy")).toBe(
      'import { isGridError, parseMaze } from "@grid/maze-strategy";\n' +
        `import { toRows } from "@grid/grid-io";\n\n${code}`,
    );
  });

  it("prints its results and its errors' codes", () => {
    const code = 'toRows(grid); // => ["A"]\ntoRows(0); // throws invalid-argument\n';
    expect(completeExample(code, "grid-io").split("\n\n")[1]).toBe(
      'console.log(toRows(grid)); // => ["A"]\ntry {\n  toRows(0);\n} catch (error) {\n' +
        '  console.log(error.code); // => "invalid-argument"\n}\n',
    );
  });

  it("is refused if it needs a package that its library does not install", () => {
    expect(() => completeExample('parseMaze("G");\n', "grid-io")).toThrow("@grid/maze-strategy");
  });

  it("is refused if it is not plain JavaScript", () => {
    expect(() => completeExample("const size: number = 1;\n", "grid-io")).toThrow(SyntaxError);
  });
});

it("lays out the signatures of functions, methods and constructors", async () => {
  const block = (code) => `\`\`\`ts\n${code}\n\`\`\`\n`;
  const page = [
    "function f(\n   a: 1, \n   b: 2\n): 3;",
    "g(a: {\n  b: 1;\n}): 2;",
    "new E(\n): E;",
  ];
  expect(await layOutSignatures(page.map(block).join("text\n"))).toBe(
    ["function f(a: 1, b: 2): 3;", "g(a: { b: 1 }): 2;", "new E(): E;"].map(block).join("text\n"),
  );
});

it.each([
  ["Parameter | Type", "`a` | `1`", "f: a has no description"],
  ["Parameter | Type | Description", "`a` | `1` \\| `2` |", "f: a has no description"],
  ["Property | Type | Description", '<a id="a"></a> `a` | `1` |', "f: a has no description"],
  ["Parameter | Type | Description", "`a?` | `1` | A size.", "f: a? does not give its default"],
  ["Parameter | Type | Description", "`a?` | `1` | The default is 1.", undefined],
  ["Property | Type | Description", "`a?` | `1` | It is present after a failure.", undefined],
  ["Property | Type | Description", "`a?` | `1` | A size.", "f: a? does not give its default"],
  ["Property | Type | Description", "`a` | (`b`: `1`, `c?`: `1`) | Gets `b` and c.", "explain c"],
])("checks a table of %s with the row %s", (header, row, fault) => {
  const faults = findUndescribed(`### f\n\n| ${header} |\n| --- |\n| ${row} |\n`);
  expect(faults).toEqual(fault ? [expect.stringContaining(fault)] : []);
});

describe("the page of flags", () => {
  const page = readFileSync(join(DOCS, "flags.md"), "utf8");

  it("has a section for each flag of the command, and no other", () => {
    const flags = [...new Set(FLAG_USES.map(({ flag }) => flag))].sort();
    expect(page.match(/(?<=^## `).*(?=`$)/gm)).toEqual(flags);
  });

  it("gives each meaning of a flag once, with its commands", () => {
    const items = includeFlagHelp("## `--out`").match(/^- .*/gm);
    expect(items.map((item) => item.match(/(?<=`)\w+(?=`)/g))).toEqual([
      ["judge", "stress"],
      ["grade"],
      ["export"],
      ["render"],
    ]);
  });
});
