import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, inject, it } from "vitest";
import { exportsOf, LIBRARIES } from "../../../test/support/packages";
import { launchBrowser, serve } from "./browser";

const site = inject("site");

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

describe("in Chromium", () => {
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

  const shows = (text, selector = ".playground") =>
    expect.poll(() => page.locator(selector).innerText(), { timeout: 20_000 }).toMatch(text);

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
});
