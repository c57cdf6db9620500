import { readdirSync } from "node:fs";
import { afterAll, afterEach, beforeAll, beforeEach, expect, inject } from "vitest";
import { BASE, launchBrowser, serve } from "./browser";

export const listPages = () =>
  readdirSync(inject("site"), { recursive: true }).filter(
    (name) => name.endsWith(".html") && name !== "404.html" && !name.startsWith("replay"),
  );

/** A fresh tab for each test, which fails on a logged error or a request that leaves the site. */
export function useSite() {
  let browser, server, problems;

  async function newTab(options) {
    const page = await browser.newPage({
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    page.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) problems.push(message.text());
    });
    page.on("pageerror", (error) => problems.push(error.message));
    await page.route(
      (url) => !url.href.startsWith(server.url),
      (route) => {
        problems.push(`Left the site for ${route.request().url()}`);
        return route.abort();
      },
    );
    return (visitor.page = page);
  }

  async function typeQuery(query) {
    await visitor.page.locator("#localsearch-input").fill(query);
    // The box waits this long for more typing.
    await visitor.page.clock.fastForward(200);
  }

  const visitor = {
    async takePhone() {
      await visitor.page.close();
      return newTab({ viewport: { width: 360, height: 700 }, hasTouch: true, colorScheme: "dark" });
    },
    async open(path) {
      const { page } = visitor;
      await page.goto(server.url + path);
      await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
      if (path.includes("problems/")) await page.locator(".playground").waitFor();
      return page;
    },
    async openSearch() {
      await visitor.page.clock.install();
      await visitor.page.getByRole("button", { name: "Search" }).click();
    },
    /** The addresses that an open search box finds, best first. */
    async search(query) {
      const results = visitor.page.locator(".results a");
      await typeQuery("");
      await results.first().waitFor({ state: "detached" });
      await typeQuery(query);
      await results.first().waitFor();
      const addresses = await results.evaluateAll((links) =>
        links.map((link) => link.getAttribute("href")),
      );
      return addresses.map((address) => address.slice(BASE.length));
    },
  };

  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), serve(inject("site"))]);
    visitor.url = server.url;
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));
  beforeEach(async () => {
    problems = [];
    await newTab();
  });
  afterEach(async () => {
    await visitor.page.close();
    expect(problems).toEqual([]);
  });
  return visitor;
}
