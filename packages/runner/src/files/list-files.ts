import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { within } from "../errors";
import { byName, type Entry, onDisk, walk } from "./entry";

/** What systems and tools leave in a folder, which is nobody's test or solution. */
export function isClutter(name: string): boolean {
  return name.startsWith(".") || ["__MACOSX", "__pycache__", "node_modules"].includes(name);
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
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
  function list(folder: Entry, below: string): Entry[] {
    const path = join(root, below);
    const entries =
      below && !enters(path) ? [] : within(`cannot read ${path}`, () => folder.list?.());
    return (entries ?? []).filter(({ name }) => !isClutter(name));
  }
  const files = [...walk(list, { name: root, ...onDisk(Buffer.from(root)) })];
  return files.map(([path]) => path).filter((path) => !isFolder(join(root, path)));
}
