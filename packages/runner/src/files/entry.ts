// A file or a folder, whether it lies on the disk or in a zip.
import { isUtf8 } from "node:buffer";
import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { sep } from "node:path";
import { decodeStated } from "./encoding";

export interface Entry {
  readonly name: string;
  /** Set if the name is not UTF-8, and no encoding was given for it. */
  readonly isGarbled?: boolean;
  /** Its path, if it lies on the disk. That is bytes, since a name may not be UTF-8. */
  readonly origin?: Buffer;
  /** Set for a link in a folder or a zip. On the disk, the fields below tell of where it leads. */
  readonly isLink?: boolean;
  /** Only a folder has this. */
  readonly list?: () => Entry[];
  /** Only an ordinary file has this. */
  readonly file?: { readonly bytes: number; copyTo(path: string): Promise<void> };
}

/** Bytes that cannot be read would all look alike, and two students' folders would become one. */
function spellOut(bytes: Uint8Array): string {
  // One sign for a whole run keeps a long name within what a file system takes.
  const spell = (run: string): string =>
    `%${Buffer.from(run, "latin1").toString("hex").toUpperCase()}`;
  return Buffer.from(bytes)
    .toString("latin1")
    .replace(/[\x80-\xff]+/g, spell);
}

export function readName(bytes: Uint8Array, encoding?: string): Pick<Entry, "name" | "isGarbled"> {
  const isGarbled = !encoding && !isUtf8(bytes);
  return { name: isGarbled ? spellOut(bytes) : decodeStated(bytes, encoding), isGarbled };
}

let collator: Intl.Collator | undefined;

/** The order that people count in: 2 comes before 10. */
export function byName(a: string, b: string): number {
  return (collator ??= new Intl.Collator("en", { numeric: true })).compare(a, b);
}

export const inOrder = (entries: Entry[]): Entry[] =>
  entries.sort((a, b) => byName(a.name, b.name));

/** A link that leads nowhere, or back up to a folder `above`, is neither a file nor a folder. */
export function onDisk(
  origin: Buffer,
  encoding?: string,
  above: string[] = [],
): Omit<Entry, "name"> {
  const stats = existsSync(origin) ? statSync(origin) : undefined;
  if (stats?.isFile())
    return { origin, file: { bytes: stats.size, copyTo: (path) => copyFile(origin, path) } };
  const real = stats?.isDirectory() && realpathSync.native(origin, "latin1");
  if (!real || above.includes(real)) return { origin };
  const inner = (name: Buffer): Entry => {
    const path = Buffer.concat([origin, Buffer.from(sep), name]);
    const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    return { ...readName(name, encoding), isLink, ...onDisk(path, encoding, [...above, real]) };
  };
  return { origin, list: () => inOrder(readdirSync(origin, "buffer").map(inner)) };
}

/** All but the folders, at any depth, each by its path with slashes. */
export function* walk(
  list: (folder: Entry, path: string) => Entry[],
  folder: Entry,
  path = "",
): Generator<readonly [path: string, entry: Entry]> {
  for (const entry of list(folder, path)) {
    const below = path ? `${path}/${entry.name}` : entry.name;
    if (entry.list) yield* walk(list, entry, below);
    else yield [below, entry];
  }
}
