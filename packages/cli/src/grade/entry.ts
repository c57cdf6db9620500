// A file or a folder of a class's download, whether it lies on the disk or in a zip.
import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { sep } from "node:path";
import { decodeStated } from "../io/encoding";
import { byName } from "../io/list-files";

export interface Entry {
  readonly name: string;
  /** Set if the name is not UTF-8, and no encoding was given for it. */
  readonly isGarbled?: boolean;
  /** Its path, if it lies on the disk. That is bytes, since a name may not be UTF-8. */
  readonly origin?: Buffer;
  /** Only a folder has this. */
  readonly list?: () => Entry[];
  /** Only an ordinary file has this. */
  readonly file?: { readonly bytes: number; copyTo(path: string): Promise<void> };
}

export function readName(bytes: Uint8Array, encoding?: string): Pick<Entry, "name" | "isGarbled"> {
  return { name: decodeStated(bytes, encoding), isGarbled: !encoding && !isUtf8(bytes) };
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
  const inner = (name: Buffer): Entry => ({
    ...readName(name, encoding),
    ...onDisk(Buffer.concat([origin, Buffer.from(sep), name]), encoding, [...above, real]),
  });
  return { origin, list: () => inOrder(readdirSync(origin, "buffer").map(inner)) };
}
