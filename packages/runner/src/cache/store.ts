// A bounded folder of entries, which several commands may use at once. Nothing here throws, since
// a cache that does not work is only an empty one.
import { createHash, randomUUID } from "node:crypto";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { isAbsolute, join } from "node:path";
import { MEGABYTE } from "@grid/judge/internal/launcher";
import { attempt } from "../errors";

const NAME = "grid-puzzles";
const MOST = { bytes: 256 * MEGABYTE, entries: 500 };
/** An entry begins with the digest of its key and of its content. */
const DIGEST_LENGTH = 64;

export function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length} `).update(part);
  return hash.digest("hex");
}

/** Whoever else could write there could choose what we run. */
function isOurs(folder: string): boolean {
  const { uid, mode } = statSync(folder);
  return !process.getuid || (uid === process.getuid() && (mode & 0o022) === 0);
}

export class Store {
  constructor(private readonly folder: string) {}

  /** The user's own, if there is one. */
  static async open(): Promise<Store | undefined> {
    try {
      const { XDG_CACHE_HOME: chosen = "" } = process.env;
      const { default: pathsFor } = await import("env-paths");
      const own = isAbsolute(chosen) ? join(chosen, NAME) : pathsFor(NAME, { suffix: "" }).cache;
      if (!isAbsolute(own)) return undefined;
      const folder = join(own, "builds");
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      return isOurs(folder) ? new Store(folder) : undefined;
    } catch {
      return undefined;
    }
  }

  get(key: string): Buffer | undefined {
    const path = join(this.folder, key);
    const bytes = attempt(() => readFileSync(path));
    const content = bytes?.subarray(DIGEST_LENGTH);
    if (!content || bytes?.toString("latin1", 0, DIGEST_LENGTH) !== digest(key, content))
      return undefined;
    attempt(() => utimesSync(path, new Date(), new Date()));
    return content;
  }

  /** An entry appears whole or not at all. */
  put(key: string, content: Buffer): void {
    const draft = join(this.folder, randomUUID());
    attempt(() => {
      writeFileSync(draft, Buffer.concat([Buffer.from(digest(key, content)), content]));
      renameSync(draft, join(this.folder, key));
    });
    attempt(() => rmSync(draft, { force: true }));
    attempt(() => this.trim());
  }

  /** What was used longest ago goes first. */
  private trim(): void {
    const entries = readdirSync(this.folder).flatMap((name) => {
      const path = join(this.folder, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats ? { path, size: stats.size, usedAt: stats.mtimeMs } : [];
    });
    let bytes = 0;
    for (const [at, { path, size }] of entries.sort((a, b) => b.usedAt - a.usedAt).entries()) {
      bytes += size;
      if (bytes > MOST.bytes || at >= MOST.entries) attempt(() => rmSync(path));
    }
  }
}
