// Each example runs exactly as its Copy button gives it, and its figures are on the page.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, inject, it } from "vitest";
import { expectShownResults } from "../../../test/support/examples";
import { folderWith } from "../../../test/support/folders";
import { exportsOf, LIBRARIES } from "../../../test/support/packages";
import { DOCS } from "./browser";
import { listPages, useSite } from "./site-visitor";

const visitor = useSite();
/** The solved programs, which are in tabs, read a contest's input. */
const EXAMPLES = "main .language-js:not(.vp-code-group *)";
const PAGES = listPages().filter((page) =>
  readFileSync(join(inject("site"), page), "utf8").includes('class="language-js '),
);

const project = folderWith();
symlinkSync(join(DOCS, "node_modules"), join(project, "node_modules"));
afterAll(() => rmSync(project, { recursive: true }));

function runAsFile(code) {
  writeFileSync(join(project, "example.mjs"), code);
  return execFileSync(process.execPath, ["example.mjs"], { cwd: project, encoding: "utf8" });
}

it("finds the pages with examples", () => {
  expect(PAGES).toEqual(expect.arrayContaining(["index.html", "recipes.html", "api/judge.html"]));
});

it.each(PAGES)("runs each example of %s as copied", async (name) => {
  const page = await visitor.open(name);
  for (const block of await page.locator(EXAMPLES).all()) {
    await block.hover();
    await block.locator("button.copy").click();
    const code = await page.evaluate(() => navigator.clipboard.readText());
    const printed = runAsFile(code);
    expectShownResults(code, printed);
    const titles = await block.locator("+ .drawn figcaption").allInnerTexts();
    expect(titles.length > 0, code).toBe(/^console\.log.*toText\(\)\);$/m.test(code));
    for (const title of titles) expect(printed).toContain(title);
  }
});

it.each(LIBRARIES)("has an example for each export of %s, and draws what draws", async (name) => {
  const page = await visitor.open(`api/${name}.html`);
  const entries = await page.locator("main .vp-doc > div").evaluate(({ innerHTML }) => innerHTML);
  const sections = entries.split(/(?=<h3 )/);
  for (const exported of exportsOf(name).filter(({ isOwn }) => isOwn)) {
    const section = sections.find((html) =>
      new RegExp(`^<h3 [^>]*>${exported.name}\\b`).test(html),
    );
    expect(section, exported.name).toContain("language-js");
    if (exported.name.startsWith("draw")) expect(section, exported.name).toContain('class="drawn"');
  }
});

it("shows the types in a signature, and in a callback", async () => {
  const page = await visitor.open("api/maze-strategy.html");
  const text = await page.locator("main").innerText();
  expect(text).toContain("function placeStones(maze: Maze): Maze;");
  expect(text).toContain("isWall: (row: number, col: number) => boolean;");
});
