import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { drawColoring, parseColoring } from "@grid/four-coloring";
import { drawMatch, parseMatch } from "@grid/gamejam-sim";
import { drawMaze, parseMaze } from "@grid/maze-strategy";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { PROBLEMS } from "../../../packages/cli/src/problems";
import { exportsOf, LIBRARIES } from "../../../test/support/packages";
import { buildSite, executablePath, launchBrowser, serve } from "./browser";
import storedLinks from "./stored-links.json";

const site = mkdtempSync(join(tmpdir(), "grid-site-"));
beforeAll(() => buildSite(site));
afterAll(() => rmSync(site, { recursive: true, force: true }));

it.each(LIBRARIES)("has every export of %s in the reference", (name) => {
  const html = readFileSync(join(site, "api", `${name}.html`), "utf8");
  for (const exported of exportsOf(name))
    expect(html).toContain(`id="${exported.name.toLowerCase()}"`);
});

// The build finds links to missing pages, but not to missing headings.
it("has no link to a missing heading", () => {
  const pages = readdirSync(site, { recursive: true }).filter((name) => name.endsWith(".html"));
  const dead = pages.flatMap((page) =>
    [...readFileSync(join(site, page), "utf8").matchAll(/href="([^":]*#[^"]+)"/g)].flatMap(
      ([, href]) => {
        const { pathname, hash } = new URL(href, `http://site/some/path/${page}`);
        const target = readFileSync(
          join(site, pathname.slice("/some/path/".length).replace(/(^|\/)$/, "$1index.html")),
          "utf8",
        );
        return target.includes(`id="${hash.slice(1)}"`) || page === "404.html"
          ? []
          : [`${page}: ${href}`];
      },
    ),
  );
  expect(dead).toEqual([]);
});

const hasBrowser = Boolean(executablePath || process.env.GRID_REQUIRE_BROWSER);
if (!hasBrowser)
  process.stderr.write(
    "\nSkipped the browser tests: no chromium or google-chrome is on the PATH.\n",
  );

describe.runIf(hasBrowser)("in Chromium", () => {
  let browser, server, page, problems;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), serve(site)]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));
  beforeEach(async () => {
    page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
    problems = [];
    page.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && problems.push(message.text()),
    );
    page.on("pageerror", (error) => problems.push(error.message));
    await page.route(
      (url) => !url.href.startsWith(server.url),
      (route) => {
        problems.push(`Left the site for ${route.request().url()}`);
        return route.abort();
      },
    );
  });
  afterEach(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });

  const input = () => page.getByLabel("Input, to type");
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const choose = (name) => page.getByRole("radio", { name, exact: true }).check();
  const shows = (text, selector = ".playground") =>
    expect.poll(() => page.locator(selector).innerText(), { timeout: 20_000 }).toMatch(text);

  async function open(problem, hash = "") {
    await page.goto("about:blank");
    await page.goto(`${server.url}problems/${problem}.html${hash}`);
    await page.locator(".playground").waitFor();
  }

  /** Clicks a cell, counted from 1, in a panel of `size` cells a side. */
  async function click(row, col, size, panel = 0) {
    const cells = page.locator(".cells").nth(panel);
    const { width } = await cells.boundingBox();
    await cells.click({
      position: { x: ((col - 0.5) * width) / size, y: ((row - 0.5) * width) / size },
    });
  }

  async function copy(button) {
    await press(button);
    await shows(button === "Share link" ? "Link copied." : "Result copied.");
    return page.evaluate(() => navigator.clipboard.readText());
  }

  async function expectLinkRestores(problem) {
    const before = await page.locator(".caption, .report").first().innerText();
    await open(problem, new URL(await copy("Share link")).hash);
    await shows(before.split("\n")[0]);
  }

  it("edits and steps a maze", async () => {
    await open("maze");
    await input().fill("G..\n...\n...");
    await click(2, 2, 3);
    expect(await copy("Copy result")).toBe("G..\nS#S\nS.S\n");
    await page.locator(".cells").press("ArrowRight");
    await page.keyboard.press("Space");
    expect(await input().inputValue()).toBe("1\n3\nG..\n.##\n...\n");
    await click(3, 2, 3);
    await shows("would split the maze");

    await choose("the start");
    await click(3, 2, 3);
    await press("Restart");
    await press("Step");
    await shows("is at row 3, column 1 after 1 move");
    await expectLinkRestores("maze");
    await press("Play");
    await shows("reaches the goal after 3 moves");
  });

  it("lets the reader walk, seeing nothing of the maze", async () => {
    await open("maze");
    await input().fill("G.");
    await choose("Be the walker");
    await shows("You are at row 1, column 2. There is no stone.");
    expect(await page.locator(".playground :is(svg, textarea)").count()).toBe(0);
    await page.locator(".blind").press("ArrowUp");
    await shows("Blocked.");
    await expectLinkRestores("maze");
    await page.locator(".blind").press("ArrowRight");
    await shows("The floor collapsed on move 2.");
    await press("New walk");
    await press("Left");
    await shows("You reached the goal on move 1.");
  });

  it("moves GameJam starts and edits instructions", async () => {
    await open("gamejam");
    await input().fill("2\n1 1\n2 1\n1R 1L\n1U 1L");
    await shows("The winner is player, 3 to 2.");
    await click(2, 2, 2);
    await shows("The winner is goorm, 4 to 3.");
    await page.keyboard.press("u");
    await shows("It is a tie, 3 to 3.");
    await page.getByLabel("Heat map").check();
    await expectLinkRestores("gamejam");
    await shows("Score from each start");
    expect(await copy("Copy result")).toBe("tie 3\n");
  });

  it("solves, proves and checks a coloring", async () => {
    await open("coloring");
    await page.getByRole("combobox", { name: "Colors" }).selectOption("3");
    await shows("IMPOSSIBLE: no letter works");
    await page.getByRole("combobox", { name: "Colors" }).selectOption("4");
    await input().fill("AA\nBC");
    await page.getByRole("combobox", { name: "Method" }).selectOption("checkerboard");
    expect(await copy("Copy result")).toBe("BC\nCA\n");
    await choose("Color by hand");
    await shows("5 violations");
    await choose("D");
    await click(1, 1, 2, 1);
    await shows("3 violations");
    await expectLinkRestores("coloring");
    await page.locator(".cells").nth(1).focus();
    for (const key of ["ArrowRight", "b", "ArrowDown", "a", "ArrowLeft", "c"])
      await page.keyboard.press(key);
    await shows("Every cell changed");
  });

  describe.each([
    ["maze", "corridor", 100, "G.\n.<b>", "line 2, column 2"],
    ["gamejam", "tour", 200, "1\n1 1\n1 1\n7R", "line 4, column 1"],
    ["coloring", "one-letter", 500, "AB\nA<b>", "line 2, column 2"],
  ])("%s", (problem, family, size, bad, place) => {
    it("shows bad input at its line, and keeps the text", async () => {
      await open(problem);
      await input().fill(bad);
      await shows(place, ".playground [role=alert]");
      await page.getByRole("button", { name: "Go to line" }).click();
      expect(await input().evaluate((box) => box.value.slice(box.selectionStart))).toMatch(
        /^(<b>|7R)$/,
      );
    });

    it("offers the same families as the command", async () => {
      await open(problem);
      expect(await page.getByLabel("Family").locator("option").allInnerTexts()).toEqual(
        PROBLEMS.find(({ name }) => name === problem).families,
      );
    });

    it("generates, edits and shares the largest contest size", async () => {
      await open(problem);
      await page.getByLabel("Family").selectOption(family);
      await page.getByLabel("Size").fill(`${size}`);
      await press("Generate");
      const generated = await input().inputValue();
      expect(generated.split("\n").length).toBeGreaterThan(size);
      if (problem === "maze") await choose("the goal");
      if (problem === "coloring") await choose(generated.endsWith("A\n") ? "B" : "A");
      await page.locator(".cells").first().click();
      const edited = await input().inputValue();
      expect(edited === generated).toBe(false);
      await expectLinkRestores(problem);
      expect((await input().inputValue()) === edited).toBe(true);
    });

    it("gives a message for a broken link", async () => {
      const pack = (json) => `#play=1.${deflateSync(json).toString("base64url")}`;
      const whole = pack('{"input":"A"}');
      for (const hash of [
        whole.slice(0, -3),
        "#play=1.%%%",
        "#play=9.x",
        pack("null"),
        pack('{"input":7}'),
        pack(" ".repeat(9e6)),
      ]) {
        await open(problem, hash);
        await shows("This link is broken");
        expect(await page.locator(".cells svg").count()).toBeGreaterThan(0);
      }
    });
  });

  // These stand for links that people have shared. Never regenerate them.
  it.each(storedLinks)("opens a stored $problem link", async ({ problem, hash, texts }) => {
    await open(problem, hash);
    for (const text of texts) await shows(text);
  });

  it("fits every page on a phone", async () => {
    await page.setViewportSize({ width: 360, height: 700 });
    await page.emulateMedia({ colorScheme: "dark" });
    for (const name of readdirSync(site, { recursive: true }).filter(
      (file) => file.endsWith(".html") && file !== "404.html",
    )) {
      await page.goto(server.url + name);
      if (name.startsWith("problems")) await page.locator(".cells").first().waitFor();
      expect(
        await page.evaluate(() => document.documentElement.scrollWidth),
        name,
      ).toBeLessThanOrEqual(360);
    }
  });

  it("searches without leaving the site", async () => {
    await page.goto(server.url, { waitUntil: "networkidle" });
    await page.getByRole("button", { name: "Search" }).click();
    await page.locator("#localsearch-input").fill("verifyAllStarts");
    await shows("verifyAllStarts()", ".results");
  });

  it.each([
    [
      "maze",
      () =>
        drawMaze(parseMaze("#..G"), {
          start: { row: 0, col: 2 },
          title: "</title><script>throw 1</script>",
        }),
      "Step 2 of 4. Row 1, column 2: tried left and was blocked",
    ],
    [
      "match",
      () => drawMatch(parseMatch("2\n1 1\n2 1\n1L 1L\n1U 1D")),
      "Step 2 of 5. Row 1, column 1: goorm would move left",
    ],
    [
      "proof",
      () => drawColoring(parseColoring("ABC\nCBA"), { colors: 3 }),
      "Row 2, column 1: it was C and the cell above is B, so it must be A",
    ],
  ])("steps a %s replay forward and back", async (name, draw, note) => {
    writeFileSync(join(site, `replay-${name}.html`), draw().toHtml());
    await page.goto(`${server.url}replay-${name}.html`);
    const drawing = () => page.locator("main").innerHTML();
    await press("Forward");
    const first = await drawing();
    await page.keyboard.press("ArrowRight");
    await shows(note, "#note");
    expect(await drawing()).not.toBe(first);
    await press("Back");
    expect(await drawing()).toBe(first);
  });
});
