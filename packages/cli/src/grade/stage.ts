// Copies a submission out of the teacher's folder. Paths are bytes here, since a name may not be UTF-8.
import { isUtf8 } from "node:buffer";
import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { decodeStated } from "../io/encoding";
import { byName, isClutter } from "../io/list-files";
import { languageOf } from "../judge/sources/languages";
import { tryToLink } from "../judge/sources/mirror";

/** A larger file is an attachment, unless it is a source. */
const LARGEST_COPIED = 2 ** 20;

export interface Entry {
  readonly name: string;
  readonly origin: Buffer;
  /** Set if the name is not UTF-8, and no encoding was given for it. */
  readonly isGarbled?: boolean;
}

export function entriesIn(folder: Buffer, encoding?: string): Entry[] {
  return readdirSync(folder, "buffer")
    .map((bytes) => ({
      name: decodeStated(bytes, encoding),
      origin: Buffer.concat([folder, Buffer.from(sep), bytes]),
      isGarbled: !encoding && !isUtf8(bytes),
    }))
    .sort((a, b) => byName(a.name, b.name));
}

/**
 * Puts a file or a folder at `copy`, with links in place of attachments and of what tools made. A link
 * that leads back up is not followed.
 */
export function stage(origin: Buffer, copy: string, encoding?: string, above: string[] = []): void {
  const stats = existsSync(origin) ? statSync(origin) : undefined;
  if (stats?.isFile())
    return (stats.size > LARGEST_COPIED && !languageOf(copy) ? tryToLink : copyFileSync)(
      origin,
      copy,
    );
  const real = stats?.isDirectory() && realpathSync.native(origin, "latin1");
  if (!real || above.includes(real)) return;
  mkdirSync(copy, { recursive: true });
  for (const { name, origin: inner } of entriesIn(origin, encoding)) {
    if (isClutter(name)) tryToLink(inner, join(copy, name));
    else stage(inner, join(copy, name), encoding, [...above, real]);
  }
}
