// The one way in which a source file gets to its tools. Nothing is written among the user's files.
import { isUtf8 } from "node:buffer";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { GridError } from "@grid/grid-io";
import { locate, MAX_TEXT_BYTES, readMark, TOO_MUCH_TEXT } from "@grid/grid-io/internal/reader";
import { forOperator, type Note } from "@grid/judge/internal/launcher";
import { Undecided, UsageError, within } from "../errors";
import { decodeStated, NAME_THE_ENCODING } from "../files/encoding";
import type { Workshop } from "../workshop";
import { findUnreadableCode } from "./comments";
import type { Language, Placement } from "./language";
import { placeInMirror } from "./mirror";

export interface ProgramFile {
  readonly path: string;
  /** The path by which the user knows it. */
  readonly shownAs: string;
  readonly isCompiled?: boolean;
}

/** A program's entry. */
export interface SourceFile extends ProgramFile {
  readonly language: Language;
  /** The other files of a program that is a folder. */
  readonly companions?: readonly ProgramFile[];
  /** Set if it lies in a sealed copy, whose folder this is. Only such a file can be built in the sandbox. */
  readonly sealed?: string;
  /** How it was found, where that could surprise. */
  readonly notes?: readonly string[];
}

export interface Prepared {
  /** The entry and its companions as the tools get them: the originals if they can, or else copies. */
  readonly files: readonly ProgramFile[];
  readonly main?: string;
  /** All of its code. */
  readonly text: string;
  /** What to say if the program fails. */
  readonly notes: readonly Note[];
}

type Place = Pick<Workshop, "encoding" | "newFolder">;

interface ReadFile extends ProgramFile, Placement {
  readonly text: string;
  readonly content: string | Uint8Array;
  readonly needsCopy: boolean;
  readonly isOtherEncoding: boolean;
}

function readBytes(path: string): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) throw new UsageError("it is not a file");
  if (stats.size > MAX_TEXT_BYTES) throw new GridError("too-large", TOO_MUCH_TEXT);
  return readFileSync(path);
}

/** Bytes that cannot be read would all be alike in a copy, which could change what the program does. */
function assertReadable(text: string, { shownAs }: ProgramFile, { comments }: Language): void {
  const offset = findUnreadableCode(text, comments);
  if (offset < 0) return;
  const { line, column } = locate(text, offset);
  const fact = `${shownAs}: line ${line}, column ${column}: found a byte that cannot be read`;
  throw new Undecided(fact, `save the file as UTF-8, or ${NAME_THE_ENCODING}`, "Save it as UTF-8");
}

function read(
  file: ProgramFile,
  { language, path: entry }: SourceFile,
  encoding?: string,
): ReadFile {
  const bytes = within(`cannot read ${file.shownAs}`, () => readBytes(file.path));
  const text = decodeStated(bytes, encoding);
  const placement = language.place?.(text, file.path) ?? {};
  // A module that is found by its name must keep it.
  const fileName = file.path === entry || language.standsAlone ? placement.fileName : undefined;
  const isUtf16 = readMark(bytes)?.startsWith("utf-16");
  const isOtherEncoding = !isUtf16 && !isUtf8(bytes) && !placement.namesEncoding;
  const isConverted = isUtf16 || (isOtherEncoding && (encoding || !language.takesAnyBytes));
  const needsCopy = Boolean(isConverted || fileName);
  if (needsCopy && isOtherEncoding) assertReadable(text, file, language);
  const content = needsCopy ? text : bytes;
  return {
    ...file,
    ...placement,
    path: resolve(file.path),
    fileName,
    text,
    content,
    needsCopy,
    isOtherEncoding,
  };
}

function copyAll(
  readings: ReadFile[],
  file: SourceFile,
  build: string,
  place: Place,
): ProgramFile[] {
  const { standsAlone } = file.language;
  const mirror = standsAlone || file.sealed ? undefined : place.newFolder();
  return readings.map((reading, at) => {
    const name = reading.fileName ?? basename(reading.path);
    const beside = join(dirname(reading.path), name);
    const amongOthers = mirror ? placeInMirror(beside, mirror) : beside;
    // Two files may need the same name.
    const path = standsAlone ? join(build, at === 0 ? "" : `file-${at}`, name) : amongOthers;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, reading.content);
    return { ...reading, path };
  });
}

/** A copy goes into `build`, or into a new folder if it needs links around it. */
export function prepareSource(file: SourceFile, build: string, place: Place): Prepared {
  const { companions = [] } = file;
  const { encoding } = place;
  const readings = [{ ...file, isCompiled: true }, ...companions].map((each) =>
    read(each, file, encoding),
  );
  const unreadable = readings.find(({ isOtherEncoding }) => isOtherEncoding && !encoding);
  return {
    // Some tools follow a link before they look for a file's neighbors, so all are copied or none.
    files: readings.some(({ needsCopy }) => needsCopy)
      ? copyAll(readings, file, build, place)
      : readings,
    main: readings[0].main,
    text: readings.map(({ text }) => text).join("\n"),
    notes: unreadable
      ? [
          `${unreadable.shownAs} is not UTF-8, so save it as that.`,
          forOperator(`To judge such a file as it is, ${NAME_THE_ENCODING}.`),
        ]
      : [],
  };
}
