import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PROBLEMS as DEFINITIONS, variantsOf } from "@grid/judge/internal";
import { cutSolved, SOLUTION_EXTENSIONS, samplesOf } from "@grid/judge/internal/contest";
import { describe, expect, inject, it } from "vitest";
import { exportsOf, LIBRARIES } from "../../../test/support/packages";
import { assetOf, statementOf } from "../../../test/support/variants";
import { isWritten } from "../.vitepress/problems";
import { BASE, DOCS } from "./browser";
import { listPages, useSite } from "./site-visitor";

const site = inject("site");
const html = (page) => readFileSync(join(site, page), "utf8");
const PAGES = listPages();
/** Those with a page of their own, which has hints and a playground. */
const PROBLEMS = readdirSync(join(DOCS, "problems")).flatMap(
  (name) => /^[\w-]+(?=\.md)/.exec(name) ?? [],
);

const visitor = useSite();
const poll = (read) => expect.poll(read, { timeout: 20_000 });
const texts = (selector) => visitor.page.locator(selector).allInnerTexts();

// The build finds links to missing pages in the text, but not in the theme, nor missing headings.
it("has no link to a missing page or heading", () => {
  const dead = PAGES.flatMap((page) =>
    [...html(page).matchAll(/<a [^>]*href="([^":]+)"/g)].flatMap(([, href]) => {
      const { pathname, hash } = new URL(href, `http://site${BASE}${page}`);
      const target = pathname.slice(BASE.length).replace(/(^|\/)$/, "$1index.html");
      const id = decodeURIComponent(hash.slice(1));
      const exists = existsSync(join(site, target)) && (!id || html(target).includes(`id="${id}"`));
      return exists ? [] : [`${page}: ${href}`];
    }),
  );
  expect(dead).toEqual([]);
});

it("has every page in a sidebar", () => {
  const sidebars = ["index.html", "ko/index.html"].map((page) => html(page).split("</aside>")[0]);
  const isListed = (page) => sidebars.join().includes(`"${BASE}${page.replace("index.html", "")}"`);
  expect(PAGES.filter((page) => !isListed(page))).toEqual([]);
});

it("fits every page on a phone", async () => {
  const page = await visitor.takePhone();
  for (const name of PAGES) {
    await visitor.open(name);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360);
  }
});

// Vue logs a mismatch as an error, and the visitor fails a test on any.
it.each(["", "ko/"])("hydrates the first page at /%s with no mismatch", async (path) => {
  const page = await visitor.open(path);
  expect(await page.locator("main h1").count()).toBe(1);
});

describe("spoilers", () => {
  const SPOILER =
    /\bax[ie]s\b|\baxes\b|vertical|horizontal|sweep|one[- ]bit|checkerboard|2-SAT|(?<!탐험)가로|세로|축을/i;
  const problemPages = PROBLEMS.flatMap((name) => [`problems/${name}`, `ko/problems/${name}`]);

  it.each(["index", "ko/index", "judge", "running", "browser-judge", ...problemPages])(
    "%s shows none until asked",
    async (name) => {
      const page = await visitor.open(`${name}.html`);
      expect(await page.locator("body").innerText()).not.toMatch(SPOILER);
      const [, pictureOfStones] = /<img src="([^"]+)"/.exec(html("solutions/maze.html"));
      expect(await page.locator(`img[src="${pictureOfStones}"]:visible`).count()).toBe(0);
    },
  );

  it("are on the method's page, so the pattern above can find them", async () => {
    const page = await visitor.open("problems/maze.html");
    await page.getByRole("link", { name: "the method, its proof" }).click();
    await poll(() => page.locator("main").innerText()).toMatch(SPOILER);
  });

  it("are not quoted by a search", async () => {
    const page = await visitor.open("index.html");
    await page.evaluate(() => localStorage.setItem("vitepress:local-search-detailed-list", "true"));
    await visitor.openSearch();
    expect(await visitor.search("stone")).not.toEqual([]);
    expect(await page.locator(".results").innerText()).not.toMatch(SPOILER);
    expect(await page.locator(".toggle-layout-button, .excerpt").count()).toBe(0);
  });
});

describe.each(PROBLEMS)("the %s pages", (problem) => {
  const statement = statementOf(problem);
  const squeeze = (text) =>
    text
      .replace(/^[-#]+ |\*\*|`/gm, "")
      .replace(/\s+/g, " ")
      .trim();

  it("open with the statement that the command exports, and then give hints", async () => {
    const page = await visitor.open(`problems/${problem}.html`);
    const shown = squeeze(await page.locator("main").innerText());
    const paragraphs = statement.split(/\n\n/).filter((text) => !text.startsWith("```"));
    for (const paragraph of paragraphs) expect(shown).toContain(squeeze(paragraph));
    expect(shown.startsWith(squeeze(paragraphs[0]))).toBe(true);
    expect((await texts("main h2[id]")).map(squeeze).join()).toMatch(
      /Limits.*Sample.*Source.*Solve it here.*Hints.*Playground.*Method/,
    );
  });

  it("give the same samples, pictures, limits and number of hints in Korean", async () => {
    const facts = [];
    for (const folder of ["problems", "ko/problems"]) {
      await visitor.open(`${folder}/${problem}.html`);
      facts.push({
        inputs: await texts(".sample.input code"),
        samples: await texts(".sample code, .interaction pre"),
        pictures: await visitor.page
          .locator(".drawn figure div")
          .evaluateAll((all) => all.map((one) => one.innerHTML)),
        limits: (await texts("#limits + ul")).join().match(/\d+/g),
        hints: (await texts(".details > summary")).length,
      });
    }
    expect(facts[1]).toEqual(facts[0]);
    expect(facts[0].samples).not.toEqual([]);
    expect(facts[0].pictures.length).toBeGreaterThan(facts[0].inputs.length);
    expect(facts[0].limits).toContain("512");
    expect(facts[0].inputs.map((text) => `${text}\n`)).toEqual(samplesOf(statement, "input"));
  });

  it("unfold one hint at a time, by mouse, key and touch", async () => {
    const page = await visitor.takePhone();
    await visitor.open(`problems/${problem}.html`);
    const summaries = page.locator(".details > summary");
    const unfolded = () => page.locator(".details > p:visible").count();
    expect(await unfolded()).toBe(0);
    await summaries.nth(0).click();
    expect(await unfolded()).toBe(1);
    await summaries.nth(1).press("Enter");
    expect(await unfolded()).toBe(2);
    await summaries.nth(2).tap();
    expect(await unfolded()).toBe(3);
  });
});

it.each(DEFINITIONS.filter(({ name }) => isWritten(`solutions/${name}`)))(
  "folds the programs that grid new $name --solved writes",
  async (problem) => {
    const page = await visitor.open(`solutions/${problem.name}.html`);
    const programs = page.locator(".details pre code");
    expect(await programs.first().isVisible()).toBe(false);
    expect(await programs.allTextContents()).toEqual(
      variantsOf(problem).flatMap((variant) =>
        SOLUTION_EXTENSIONS.map((extension) =>
          cutSolved(readFileSync(assetOf(variant.name, `solution.${extension}`), "utf8")).trimEnd(),
        ),
      ),
    );
  },
);

describe("the language switch", () => {
  it.each([
    ["problems/maze.html", "한국어", "ko/problems/maze.html", "ko"],
    ["ko/problems/gamejam.html", "English", "problems/gamejam.html", "en-US"],
    ["running.html#limits", "한국어", "ko/", "ko"],
  ])("leads from %s, by %s, to %s", async (from, language, to, lang) => {
    const page = await visitor.open(from);
    await page.locator(".VPNavBarTranslations").hover();
    await page.locator(".VPNavBarTranslations").getByRole("link", { name: language }).click();
    await poll(() => page.locator("html").getAttribute("lang")).toBe(lang);
    expect(page.url().split("#play")[0]).toBe(visitor.url + to);
  });

  it("works on a phone, and the Korean maze has the problem's own terms", async () => {
    const page = await visitor.takePhone();
    await visitor.open("problems/maze.html");
    await page.getByRole("button", { name: "mobile navigation" }).tap();
    await page.locator(".VPNavScreenTranslations button").tap();
    await page.getByRole("link", { name: "한국어" }).tap();
    for (const term of ["돌멩이", "내구도", "빈칸", "벽", "목적지"])
      await poll(() => page.locator("main").innerText()).toContain(term);
  });
});

describe("the reference", () => {
  const codes = readFileSync(join(DOCS, "input.md"), "utf8").match(/(?<=^### `)[a-z-]+/gm);

  it.each(LIBRARIES)("opens @grid/%s with an import, and has every export", async (name) => {
    const page = await visitor.open(`api/${name}.html`);
    expect(await page.title()).toBe(`@grid/${name} | grid`);
    const opening = (await page.locator("main").innerText()).split("\nFunctions")[0];
    expect(opening).toMatch(new RegExp(`^@grid/${name}[^]*import [^]* from "@grid/${name}"[^]*=>`));
    for (const exported of exportsOf(name))
      expect(html(`api/${name}.html`)).toContain(`id="${exported.name.toLowerCase()}"`);
  });

  it.each(LIBRARIES)("links every Throws of %s to the codes that it names", async (name) => {
    const page = await visitor.open(`api/${name}.html`);
    const sections = await page
      .locator("[id^=throws] + *")
      .evaluateAll((elements) => elements.map((element) => element.innerHTML));
    expect(sections).not.toEqual([]);
    for (const section of sections) {
      expect(section).toContain("input.html#");
      for (const code of codes.filter((code) => section.includes(`<code>${code}</code>`)))
        expect(section).toContain(`input.html#${code}"`);
    }
  });

  it.each(LIBRARIES)("shows none of the generator's noise in %s", async (name) => {
    await visitor.open(`api/${name}.html`);
    expect.soft((await texts("main")).join()).not.toMatch(/string & \{/);
    const cells = await texts("main td");
    expect.soft(cells.filter((text) => /^(-$|undefined$|\|)/.test(text))).toEqual([]);
    // An object whose fields follow, each in a row, does not list them in its own row too.
    const rows = (await texts("main tr")).join("\n");
    expect(rows).not.toMatch(/^(\w+)\??\t\{.*\n\1\./m);
  });

  it.each(LIBRARIES)("gives each description in %s the width of a phone", async (name) => {
    const page = await visitor.takePhone();
    await visitor.open(`api/${name}.html`);
    const widths = await page
      .locator("main td:last-child")
      .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().width));
    expect(widths).not.toEqual([]);
    expect(Math.min(...widths)).toBeGreaterThan(250);
  });
});

it("copies only the commands from a console block", async () => {
  const page = await visitor.open("solutions/maze.html");
  const block = page.locator(".language-console");
  expect(await block.locator("code").innerText()).toMatch(/^\$ printf.*\nG#\nS\.\n\$ printf/);
  await block.hover();
  await block.locator("button.copy").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    String.raw`printf '1\n2\nG#\n..\n' | grid solve maze
printf '2\n2 2 0\n2 1 1\n0 0 0\n' | grid solve maze`,
  );
});

it("tells a newcomer to save the first example as .mjs", async () => {
  const page = await visitor.open("index.html");
  expect(await page.locator("main").innerText()).toContain(".mjs");
});
