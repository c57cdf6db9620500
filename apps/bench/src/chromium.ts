import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { run, scratch } from "./programs";

const DOCS = join(import.meta.dirname, "../../docs");
/** Nothing listens here: the browser's requests are answered from the built files. */
const ORIGIN = "http://127.0.0.1";

export const chromiumPath = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

/** Builds one page of the site, such as `problems/maze`, and lends it open in Chromium. */
export async function withSitePage(
  name: string,
  use: (page: Page) => Promise<void>,
): Promise<void> {
  const site = join(scratch, "site");
  const build = ["npm", "--prefix", DOCS, "run", "site:pages", "--", "--outDir", site];
  run(["env", `DOCS_ONLY=^${name}\\.md`, "DOCS_BASE=/", ...build]);
  const browser = await chromium.launch({ executablePath: chromiumPath, args: ["--disable-gpu"] });
  try {
    const page = await browser.newPage();
    await page.route(`${ORIGIN}/**`, (route) => {
      const path = join(site, new URL(route.request().url()).pathname);
      return route.fulfill(existsSync(path) ? { path } : { status: 404 });
    });
    await page.goto(`${ORIGIN}/${name}.html`);
    await use(page);
  } finally {
    await browser.close();
  }
}
