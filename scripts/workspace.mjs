// The lists of packages, read from the workspace, for every script, test and config that needs one.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = resolve(fileURLToPath(import.meta.url), "../..");

/**
 * @param {string} name A folder under `packages`.
 * @returns {{ version: string, private?: boolean, bin?: object, exports: Record<string, object>, dependencies?: Record<string, string> }}
 */
export function manifestOf(name) {
  return JSON.parse(readFileSync(join(ROOT, "packages", name, "package.json"), "utf8"));
}

/** The folder of each published package. Its npm name is that with `@grid/` in front. */
export const PACKAGES = readdirSync(join(ROOT, "packages"))
  .filter((name) => existsSync(join(ROOT, "packages", name, "package.json")))
  .filter((name) => !manifestOf(name).private)
  .sort();

/** @param {string} name */
const countImports = (name) =>
  Object.keys(manifestOf(name).dependencies ?? {}).filter((key) => key.startsWith("@grid/")).length;

/** The packages that are imported, from the lowest layer up: typedoc files a shared name under the first. */
export const IMPORTED = PACKAGES.filter((name) => !manifestOf(name).bin).sort(
  (a, b) => countImports(a) - countImports(b),
);

/** Those that are for users, and so have a page in the reference. The rest serve the other packages. */
export const LIBRARIES = IMPORTED.filter((name) =>
  readFileSync(join(ROOT, "packages", name, "src/index.ts"), "utf8").includes("@module"),
);

/** The root package is what a git install gives, so it stands for all the packages at once. */
export function expectedRootManifest() {
  const root = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const libraries = IMPORTED.map((name) => {
    const entry = JSON.stringify(manifestOf(name).exports["."]);
    return [`./${name}`, JSON.parse(entry.replaceAll("./dist/", `./dist/${name}/`))];
  });
  // These hold for any package: the patterns for the internal entries, and package.json.
  const others = Object.entries(root.exports).filter(([key]) => /[*]|\.json$/.test(key));
  const dependencies = PACKAGES.flatMap((name) =>
    Object.entries(manifestOf(name).dependencies ?? {}),
  ).filter(([key]) => !key.startsWith("@grid/"));
  return {
    ...root,
    version: manifestOf("cli").version,
    exports: Object.fromEntries([...libraries, ...others]),
    dependencies: Object.fromEntries(dependencies.sort()),
  };
}
