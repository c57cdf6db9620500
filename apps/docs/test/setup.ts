import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { BASE, DOCS } from "./browser";

/**
 * Builds the site once for all the browser tests, which get its folder from `inject("site")`.
 *
 * GRID_SITE names a folder to keep the build in. A build that is there already is used as it is.
 * DOCS_ONLY builds just the pages that it matches, such as `problems/maze`, with no reference.
 */
export default function setup({ provide }) {
  const { GRID_SITE, DOCS_ONLY } = process.env;
  const site = GRID_SITE ? resolve(GRID_SITE) : mkdtempSync(join(tmpdir(), "grid-site-"));
  if (!existsSync(join(site, "404.html"))) {
    execFileSync("npm", ["run", DOCS_ONLY ? "site:pages" : "site:build", "--", "--outDir", site], {
      cwd: DOCS,
      env: { ...process.env, DOCS_BASE: BASE, NODE_ENV: "production" },
      encoding: "utf8",
    });
  }
  provide("site", site);
  return () => GRID_SITE || rmSync(site, { recursive: true, force: true });
}
