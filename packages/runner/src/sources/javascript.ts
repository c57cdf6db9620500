import { readFileSync } from "node:fs";
import { dirname, extname, join, resolve } from "node:path";
import { compileFunction } from "node:vm";
import type { Placement } from "./language";

/** Parses the text, and runs none of it. */
function isModule(text: string): boolean {
  try {
    compileFunction(text);
    return false;
  } catch (error) {
    return /import|export|await/.test((error as Error).message) || /^import\b/m.test(text);
  }
}

/** What the nearest package.json makes of a .js file. */
function typeAbove(folder: string): string {
  try {
    return JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).type ?? "commonjs";
  } catch {
    return dirname(folder) === folder ? "commonjs" : typeAbove(dirname(folder));
  }
}

/** A .js file is what its own syntax says, whatever project it happens to lie in. */
export function placeJavaScript(text: string, path: string): Placement {
  const extension = extname(path);
  const lowercase = extension.toLowerCase();
  if (lowercase !== ".js")
    return lowercase === extension ? {} : { fileName: `solution${lowercase}` };
  const type = isModule(text) ? "module" : "commonjs";
  if (extension === ".js" && type === typeAbove(dirname(resolve(path)))) return {};
  return { fileName: type === "module" ? "solution.mjs" : "solution.cjs" };
}
