import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, it } from "vitest";
import { listPages, useSite } from "./site-visitor";

const visitor = useSite();

/** Runs in the page. Gives the tables that are cut off, and the flags that a line break splits. */
function findFaults(main) {
  const found = [...main.querySelectorAll("table")]
    .filter((table) => table.scrollWidth > table.clientWidth)
    .map((table) => table.textContent.slice(0, 60));
  const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (!node.parentElement.closest("code")) continue;
    for (const { 0: flag, index } of node.data.matchAll(/(?<!\S)--?\w[\w-]*/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + flag.length);
      if (range.getClientRects().length > 1) found.push(flag);
    }
  }
  return found;
}

it("cuts off no table and breaks no flag, on a phone or a laptop", async () => {
  for (const name of listPages()) {
    const page = await visitor.open(name);
    for (const width of [360, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      const faults = await page.locator("main").evaluate(findFaults);
      expect.soft(faults, `${name} at ${width} px`).toEqual([]);
    }
  }
});

it("names each figure's column on a phone, where a table has no head", async () => {
  await visitor.takePhone();
  const page = await visitor.open("benchmarks.html");
  const table = page.locator("main table:has(th:nth-child(3))").first();
  const label = await table
    .locator("td:nth-child(3)")
    .first()
    .evaluate((cell) => getComputedStyle(cell, "::before").content);
  expect(label).toContain(await table.locator("th").nth(2).textContent());
});

function luminance(color) {
  const [red, green, blue] = color
    .match(/\d+/g)
    .map((byte) => byte / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

it.each(["light", "dark"])("gives all code a contrast of 4.5 in %s mode", async (colorScheme) => {
  await visitor.page.emulateMedia({ colorScheme });
  const page = await visitor.open("api/judge.html");
  const tokens = await page
    .locator(".line span")
    .evaluateAll((all) =>
      all.map((token) => [
        token.textContent,
        getComputedStyle(token).color,
        getComputedStyle(token.closest("div")).backgroundColor,
      ]),
    );
  expect(tokens.join()).toContain("// =>");
  for (const [text, ...colors] of tokens) {
    const [darker, lighter] = colors.map(luminance).sort((a, b) => a - b);
    expect((lighter + 0.05) / (darker + 0.05), text).toBeGreaterThanOrEqual(4.5);
  }
});

/** Three cards as Markdown gives them, with pictures inlined as the build inlines small ones. */
async function showCards() {
  const page = await visitor.open("recipes.html");
  const cards = [300, 900, 60].map((height) => {
    const svg = `<svg xmlns='http://www.w3.org/2000/svg' width='300' height='${height}'/>`;
    const image = `<img src="data:image/svg+xml,${svg}">`;
    return `<p><a href="#">${image}</a><br><b>Name</b> ${"word ".repeat(height / 30)}</p>`;
  });
  await page
    .locator(".vp-doc")
    .evaluate(
      (doc, html) => (doc.innerHTML = html),
      `<div class="problems">${cards.join("")}</div>`,
    );
  return page;
}
const measure = (selector, side) =>
  visitor.page
    .locator(`.problems ${selector}`)
    .evaluateAll(
      (all, key) => all.map((one) => Math.round(one.getBoundingClientRect()[key])),
      side,
    );

it("sets the problems' cards side by side, at one size", async () => {
  await showCards();
  for (const side of ["top", "width", "height"])
    expect(new Set(await measure("p", side)).size, side).toBe(1);
});

it("stacks the cards on a phone, and darkens their pictures in dark mode", async () => {
  await visitor.takePhone();
  const page = await showCards();
  expect(new Set(await measure("p", "top")).size).toBe(3);
  expect(await measure("img", "height")).toEqual([200, 200, 200]);
  const picture = page.locator(".problems img").first();
  expect(await picture.evaluate((image) => getComputedStyle(image).filter)).toContain("invert");
});

it("shows the first page's picture at nearly its own size on a phone", async () => {
  await visitor.takePhone();
  const page = await visitor.open("index.html");
  const scale = await page
    .locator("main img")
    .first()
    .evaluate((image) => image.decode().then(() => image.width / image.naturalWidth));
  expect(scale).toBeGreaterThan(0.9);
});

it("names a heading's link by its words, in the page's language", async () => {
  for (const name of listPages()) {
    const html = readFileSync(join(inject("site"), name), "utf8");
    expect.soft(html.match(/aria-label="[^"]*(\{#|`)[^"]*"/g), name).toBeNull();
  }
  const page = await visitor.open("ko/problems/maze.html");
  expect(await page.locator("#method a").getAttribute("aria-label")).toBe('"풀이" 고유 링크');
});
