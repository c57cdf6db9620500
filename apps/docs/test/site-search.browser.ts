import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, it } from "vitest";
import { exportsOf, LIBRARIES } from "../../../test/support/packages";
import { FLAG_USES } from "../.vitepress/markdown/flags";
import { DOCS } from "./browser";
import { useSite } from "./site-visitor";

const codes = readFileSync(join(DOCS, "input.md"), "utf8").match(/(?<=^### `)[a-z-]+/gm);
const visitor = useSite();

beforeEach(async () => {
  await visitor.open("index.html");
  await visitor.openSearch();
});

it("puts the entry for each error code and each export first in a search", async () => {
  expect(codes).toContain("off-grid");
  for (const code of codes)
    expect((await visitor.search(code))[0], code).toBe(`input.html#${code}`);
  for (const library of LIBRARIES) {
    for (const { name } of exportsOf(library).filter(({ isOwn }) => isOwn)) {
      // A function and its result's type may differ only in case, which a search ignores.
      const entry = new RegExp(`^api/${library}.html#${name.toLowerCase()}(-\\d)?$`);
      expect((await visitor.search(name))[0], name).toMatch(entry);
    }
  }
});

it("puts the page for each command first in a search", async () => {
  for (const [page, commands] of Object.entries({
    judge: ["new", "judge", "judge maze"],
    teachers: ["grade"],
    contests: ["export"],
    shapes: ["shape"],
    stress: ["stress"],
    "command-line": ["solve", "check", "analyze", "generate", "render"],
  })) {
    for (const command of commands) {
      const [first] = await visitor.search(`grid ${command}`);
      expect.soft(first.split("#")[0], command).toBe(`${page}.html`);
    }
  }
});

it("puts each flag's own section first, with a value or a command too", async () => {
  expect(FLAG_USES.length).toBeGreaterThan(100);
  for (const flag of new Set(FLAG_USES.map(({ flag }) => flag)))
    expect.soft((await visitor.search(flag))[0], flag).toBe(`flags.html#${flag.slice(2)}`);
  for (const query of ["--colors 3", "--colors=3", "grid judge --colors"])
    expect.soft((await visitor.search(query))[0], query).toBe("flags.html#colors");
});

it.each([
  ["Queries", "shapes.html#queries"],
  ["-h", "flags.html#help"],
  ["-V", "flags.html#version"],
  ["query", "shapes.html#queries"],
  ["multiple answers", "own-problem.html#checkers-for-multiple-answers"],
  ["diagonal", "api/four-coloring.html#grid-four-coloring"],
  ["checker", "own-problem.html#checkers-for-multiple-answers"],
  ["generator", "own-problem.html#generators"],
])("finds %s near the top", async (query, section) => {
  expect((await visitor.search(query)).slice(0, 3)).toContain(section);
});
