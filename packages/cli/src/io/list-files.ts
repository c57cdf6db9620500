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

let collator: Intl.Collator | undefined;

/** The order that people count in: 2 comes before 10. */
export function byName(a: string, b: string): number {
  return (collator ??= new Intl.Collator("en", { numeric: true })).compare(a, b);
}

export function namesIn(folder: string): string[] {
  return within(`cannot read ${folder}`, () => readdirSync(folder)).sort(byName);
}

const MOST_NAMED = 8;

/** A list for a message. */
export function nameSome(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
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
