import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { within } from "../errors";

/** What systems and tools leave in a folder, which is nobody's test or solution. */
export function isClutter(name: string): boolean {
  return name.startsWith(".") || ["__MACOSX", "__pycache__", "node_modules"].includes(name);
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** In the order that people count in: 2 comes before 10. */
export function namesIn(folder: string): string[] {
  const names = within(`cannot read ${folder}`, () => readdirSync(folder));
  return names.sort(new Intl.Collator("en", { numeric: true }).compare);
}

/** The files at any depth, by their paths below `root`. A link that leads back up is not followed. */
export function listFiles(
  root: string,
  enters: (folder: string) => boolean = () => true,
): string[] {
  const seen = new Set<string>();
  function listBelow(folder: string): string[] {
    const names = namesIn(join(root, folder));
    if (seen.size === seen.add(realpathSync(join(root, folder))).size) return [];
    return names.flatMap((name) => {
      const below = folder ? `${folder}/${name}` : name;
      if (isClutter(name)) return [];
      if (!isFolder(join(root, below))) return [below];
      return enters(join(root, below)) ? listBelow(below) : [];
    });
  }
  return listBelow("");
}
