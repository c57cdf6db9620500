// Gives the site Pyodide's files, and gives the editor their sizes and the starters.
import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Variant, VARIANTS } from "@grid/judge/internal";
import { cutStarter } from "@grid/judge/internal/contest";
import type { Plugin } from "vitepress";
import { assetsOf } from "../.vitepress/problems";
import { PYTHON_FILES } from "./protocol";
import { LANGUAGES } from "./languages";

const MODULE = "virtual:editor-assets";
const HERE = dirname(fileURLToPath(import.meta.url));
const PYODIDE = dirname(createRequire(import.meta.url).resolve("pyodide/package.json"));

const read = (...path: string[]): string => readFileSync(join(...path), "utf8");

function licenseOf(version: string): string {
  const notice =
    `These files are Pyodide ${version}, unchanged. Its source is at\n` +
    "https://github.com/pyodide/pyodide, under the Mozilla Public License 2.0.\n" +
    "It contains CPython, under Python's license. Both licenses follow.\n";
  const licenses = ["pyodide", "python"].map((name) => read(HERE, `licenses/${name}.txt`));
  return [notice, ...licenses].join("\n\n");
}

function readStarters(variant: Variant): Record<string, string> {
  return Object.fromEntries(
    Object.entries(LANGUAGES).map(([language, { file }]) => [
      language,
      cutStarter(read(assetsOf(variant), file)),
    ]),
  );
}

export function editorAssets(): Plugin {
  const { version } = JSON.parse(read(PYODIDE, "package.json"));
  // The version is in the path, so that no cache can mix the files of two.
  const folder = `pyodide/${version}/`;
  const files = new Map<string, () => string | Uint8Array>([
    ...PYTHON_FILES.map(
      (name) => [folder + name, () => readFileSync(join(PYODIDE, name))] as const,
    ),
    ["pyodide/LICENSE.txt", () => licenseOf(version)],
  ]);
  let isForServer = false;

  return {
    name: "grid-editor-assets",
    // Pyodide refuses to run in a worker that is not a module.
    config: () => ({ worker: { format: "es" } }),
    configResolved: ({ build }) => void (isForServer = Boolean(build.ssr)),
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const bytes = PYTHON_FILES.reduce((sum, name) => sum + statSync(join(PYODIDE, name)).size, 0);
      const starters = Object.fromEntries(
        VARIANTS.map((variant) => [variant.name, readStarters(variant)]),
      );
      return `export const python = ${JSON.stringify({ folder, bytes })};
        export const starters = ${JSON.stringify(starters)};`;
    },
    configureServer({ middlewares, config }) {
      middlewares.use((request, response, next) => {
        const file = files.get(request.url?.slice(config.base.length) ?? "");
        if (file) response.end(file());
        else next();
      });
    },
    generateBundle() {
      if (isForServer) return;
      for (const [fileName, file] of files)
        this.emitFile({ type: "asset", fileName, source: file() });
    },
  };
}
