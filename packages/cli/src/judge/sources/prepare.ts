// The one way in which a source file gets to its tools. Nothing is written beside it.
import { isUtf8 } from "node:buffer";
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { findLowByte } from "@grid/grid-io/internal/reader";
import { decodeStated } from "../../io/encoding";
import { within } from "../../errors";
import { Source } from "../../io/source";
import type { Language } from "./language";
import { mirror } from "./mirror";

export interface SourceFile {
  readonly path: string;
  /** The path by which the user knows it, if `path` is a copy. */
  readonly shownAs?: string;
  readonly language: Language;
}

export interface Prepared {
  /** The file that the tools get: the original if they can take it, or else a copy. */
  readonly source: string;
  readonly main?: string;
  readonly text: string;
  /** What to say if the program fails. */
  readonly notes: readonly string[];
}

interface Options {
  /** Where a copy goes. */
  readonly build: string;
  readonly encoding?: string;
  /** Makes a folder for a copy that needs links around it. */
  readonly newFolder: () => string;
}

export function prepareSource(file: SourceFile, { build, encoding, newFolder }: Options): Prepared {
  const { language, shownAs = file.path } = file;
  const path = resolve(file.path);
  const original = new Source(file.path);
  const bytes = within(shownAs, () => original.readAll());
  const text = decodeStated(bytes, encoding);
  const { fileName, main, namesEncoding } = language.place?.(text, path) ?? {};

  const isUtf16 = findLowByte(bytes) >= 0;
  const isLegacy = !isUtf16 && !isUtf8(bytes) && !namesEncoding;
  const isConverted = isUtf16 || (isLegacy && (encoding || !language.takesAnyBytes));
  const notes =
    isLegacy && !encoding
      ? [
          `${shownAs} is not UTF-8. Save it as that, or name its encoding, as in --encoding cp949 for Korean Windows.`,
        ]
      : [];
  if (!isConverted && !fileName) return { source: path, main, text, notes };

  const name = fileName ?? basename(path);
  const folder = language.standsAlone ? build : mirror(dirname(path), [name], newFolder());
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), text, { flag: "wx" });
  return { source: join(folder, name), main, text, notes };
}
