// Copies one submission out of the teacher's folder or zip, so that nothing runs or writes there.
import { mkdirSync, renameSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { MEGABYTE } from "@grid/judge/internal";
import { describeError, UsageError } from "../errors";
import { isClutter } from "../io/list-files";
import { languageOf } from "../judge/sources/languages";
import { INSTALLED } from "../judge/sources/leftovers";
import { tryToLink } from "../judge/sources/mirror";
import type { Workshop } from "../judge/workshop";
import { tryToRemove } from "../judge/workspace";
import type { Entry } from "./entry";
import { keepingUnique } from "./unique";
import { isZip, openZip } from "./zip";

/** What one submission may unpack, and how many of its zips may lie one inside another. */
const MOST = { megabytes: 256, files: 10_000, zips: 3 };

type Copy = readonly [file: NonNullable<Entry["file"]>, path: string];

export class Stage {
  /** Set if some name is not UTF-8. */
  isGarbled = false;
  /** Why some zips were not opened, where there are sources outside them. */
  readonly notes: string[] = [];
  private readonly zips: string[] = [];
  private sources = 0;
  private copiedBytes = 0;
  private bytes = 0;
  private files = 0;

  constructor(private readonly workshop: Workshop) {}

  /** Fills a folder, and turns each zip into a folder of its name. With `keepsLoneSource`, one source file is enough. */
  async fill(folder: string, entries: Entry[], keepsLoneSource: boolean): Promise<void> {
    await this.put(folder, entries);
    for (let depth = 1; this.zips.length > 0; depth++) {
      for (const path of this.zips.splice(0)) {
        const [sources, waiting] = [this.sources, this.zips.length];
        try {
          if (keepsLoneSource && depth === 1 && sources === 1)
            throw new UsageError("a source file lies beside it; to choose, use --entry");
          if (depth > MOST.zips) throw new UsageError(`its zips lie more than ${MOST.zips} deep`);
          await this.unzip(path);
        } catch (error) {
          if (sources === 0 || !(error instanceof UsageError)) throw error;
          tryToRemove(path);
          this.zips.length = waiting;
          this.notes.push(`Passed over ${basename(path)}: ${describeError(error)}.`);
        }
      }
    }
  }

  private async unzip(path: string): Promise<void> {
    const { workspace, encoding } = this.workshop;
    const moved = join(workspace.newFolder(), "zip");
    renameSync(path, moved);
    const { entries, close } = await openZip(moved, basename(path), encoding);
    await this.put(path, entries).finally(close);
  }

  /** The limits are checked before anything is unpacked. */
  private async put(folder: string, entries: Entry[]): Promise<void> {
    mkdirSync(folder, { recursive: true });
    for (const [file, path] of [...this.plan(folder, entries)]) {
      mkdirSync(dirname(path), { recursive: true });
      await file.copyTo(path);
    }
  }

  private *plan(folder: string, entries: Entry[]): Generator<Copy> {
    const unique = keepingUnique();
    for (const entry of entries) {
      const { name, origin, list, file } = entry;
      // A name that begins with a dot is clutter, so no `..` in a zip gets past this.
      const isTools = isClutter(name) || INSTALLED.test(name);
      if (isTools && !origin && name !== "node_modules") continue;
      const ending = extname(name);
      const path = join(folder, unique(name.slice(0, name.length - ending.length), ending));
      this.isGarbled ||= Boolean(entry.isGarbled);
      if (!origin) this.count(file?.bytes);
      if (file && !isTools) this.notice(path);
      if (origin && (isTools || this.isTooMuchToCopy(entry)))
        yield [{ bytes: 0, copyTo: async (link) => tryToLink(origin, link) }, path];
      else if (file) yield [file, path];
      else if (list) yield* this.plan(path, list());
    }
  }

  /** A folder on the disk has no limit, so its videos and the like are linked to. */
  private isTooMuchToCopy({ name, file }: Entry): boolean {
    if (!file || languageOf(name)) return false;
    if (this.copiedBytes + file.bytes > MOST.megabytes * MEGABYTE) return true;
    this.copiedBytes += file.bytes;
    return false;
  }

  private notice(path: string): void {
    if (/[\\/]node_modules[\\/]/.test(path)) return;
    if (languageOf(path)) this.sources++;
    if (isZip(path)) this.zips.push(path);
  }

  private count(bytes = 0): void {
    this.bytes += bytes;
    if (this.bytes > MOST.megabytes * MEGABYTE)
      throw new UsageError(`it unpacks to more than the limit of ${MOST.megabytes} MB`);
    if (++this.files > MOST.files)
      throw new UsageError(`it unpacks to more than the limit of ${MOST.files} files`);
  }
}
