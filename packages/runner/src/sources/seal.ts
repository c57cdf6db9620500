// Copies a program into a sealed folder: one that holds its files and leads nowhere else.
import { mkdirSync, renameSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { MEGABYTE } from "@grid/judge/internal/launcher";
import { describeError, isFaultOf, UsageError } from "../errors";
import { type Entry, walk } from "../files/entry";
import { isClutter, nameSome } from "../files/list-files";
import { tryToRemove } from "../files/remove";
import { keepingUnique } from "../files/unique";
import { isZip, openZip } from "../files/zip";
import type { Workshop } from "../workshop";
import { isCode } from "./languages";

/** What one program may hold, and how many of its zips may lie one inside another. */
export const MOST = { megabytes: 256, files: 10_000, zips: 3 };

/** No program uses these, and a `..` in a zip would lead out of the folder. */
const USELESS = /^(\.\.?|\._.*|\.git|\.DS_Store|__MACOSX|__pycache__)$/;
/** They are many, and work only with the environment's own Python. */
const VENV_PACKAGES = /(^|\/)(python[\d.]+|pypy[\d.]*|Lib)\/site-packages$/;

interface Copy {
  readonly path: string;
  readonly file: NonNullable<Entry["file"]>;
  readonly need: number;
}

/** From the most needed to the least. Only the last two may be left out for lack of room. */
const NEEDS = { sure: 0, maybe: 1, hardly: 2 };

const isTools = (path: string): boolean => path.split("/").some(isClutter);

/** Zips are held to their limits whole. A folder on the disk may well hold a video too. */
function needFor(path: string, { origin }: Entry): number {
  if (isTools(path)) return NEEDS.hardly;
  return !origin || isCode(path) || isZip(path) ? NEEDS.sure : NEEDS.maybe;
}

/** A link could lead to anyone's files, so none is followed. */
function listUseful({ list, isGarbled }: Entry, path: string): Entry[] {
  const unique = keepingUnique();
  return (list?.() ?? [])
    .filter(({ name }) => !USELESS.test(name) && !VENV_PACKAGES.test(`${path}/${name}`))
    .map((entry) => {
      const ending = extname(entry.name);
      const name = unique(entry.name.slice(0, entry.name.length - ending.length), ending);
      return entry.isLink ? { name } : { ...entry, name, isGarbled: isGarbled || entry.isGarbled };
    });
}

class Sealed {
  /** Set if some name is not UTF-8. */
  isGarbled = false;
  readonly folder: string;
  /** Why some zips could not be opened. */
  readonly unopened: string[] = [];
  private readonly links: string[] = [];
  private readonly excess: string[] = [];
  private bytes = 0;
  private files = 0;

  constructor(
    private readonly workshop: Workshop,
    private readonly onCopy: (bytes: number) => void,
  ) {
    this.folder = workshop.newFolder();
  }

  /** What was left out. */
  get notes(): string[] {
    const tell = (paths: string[], why: string): string[] =>
      paths.length > 0 ? [`Left out ${nameSome(paths)}, since ${why}.`] : [];
    return [
      ...tell(this.links, "only files and folders count, and no link is followed"),
      ...tell(this.excess, `a program may hold ${MOST.megabytes} MB and ${MOST.files} files`),
    ];
  }

  /** Turns each zip into a folder of its name. */
  async fill(place: string, entries: Entry[], depth: number): Promise<void> {
    mkdirSync(join(this.folder, place), { recursive: true });
    const copies = this.plan(place, entries);
    for (const { path, file } of copies) {
      this.onCopy(file.bytes);
      mkdirSync(dirname(join(this.folder, path)), { recursive: true });
      await file.copyTo(join(this.folder, path));
    }
    for (const { path } of copies)
      if (isZip(path) && !isTools(path)) await this.unzip(path, depth + 1);
  }

  private async unzip(path: string, depth: number): Promise<void> {
    const { newFolder, encoding } = this.workshop;
    const moved = join(newFolder(), "zip");
    renameSync(join(this.folder, path), moved);
    try {
      if (depth > MOST.zips) throw new UsageError(`its zips lie more than ${MOST.zips} deep`);
      const { entries, close } = await openZip(moved, "it", encoding);
      await this.fill(path, entries, depth).finally(close);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      tryToRemove(join(this.folder, path));
      this.unopened.push(`cannot open ${basename(path)}: ${describeError(error)}`);
    }
  }

  /** The limits are checked before anything is copied. */
  private plan(place: string, entries: Entry[]): Copy[] {
    const wanted: Copy[] = [];
    for (const [path, entry] of walk(listUseful, { name: "", list: () => entries }, place)) {
      this.isGarbled ||= Boolean(entry.isGarbled);
      if (entry.file) wanted.push({ path, file: entry.file, need: needFor(path, entry) });
      else if (!isTools(path)) this.links.push(path);
    }
    let { bytes, files } = this;
    const copies: Copy[] = [];
    for (const copy of wanted.sort((a, b) => a.need - b.need || a.file.bytes - b.file.bytes)) {
      const isTooLarge = bytes + copy.file.bytes > MOST.megabytes * MEGABYTE;
      if (!isTooLarge && files < MOST.files) {
        copies.push(copy);
        bytes += copy.file.bytes;
        files++;
      } else if (copy.need === NEEDS.sure) {
        const limit = isTooLarge ? `${MOST.megabytes} MB` : `${MOST.files} files`;
        throw new UsageError(`it comes to more than the limit of ${limit}`);
      } else {
        this.excess.push(copy.path);
      }
    }
    Object.assign(this, { bytes, files });
    return copies;
  }
}

/** Throws a `UsageError` if the program's own files are at fault. `onCopy` is told of each one's size first, and may throw. */
export async function seal(
  entries: Entry[],
  workshop: Workshop,
  onCopy: (bytes: number) => void = () => {},
): Promise<Omit<Sealed, "fill">> {
  const sealed = new Sealed(workshop, onCopy);
  await sealed.fill("", entries, 0).catch((error) => {
    throw isFaultOf("file", error) ? new UsageError(describeError(error)) : error;
  });
  return sealed;
}
