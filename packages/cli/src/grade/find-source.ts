import { join, resolve } from "node:path";
import { describeError, errorCode, UsageError } from "../errors";
import { NAME_THE_ENCODING } from "../io/encoding";
import { isClutter, nameSome } from "../io/list-files";
import { findEntry } from "../judge/sources/find-entry";
import { languageOf, SOURCE_ENDINGS } from "../judge/sources/languages";
import { placeInMirror } from "../judge/sources/mirror";
import type { SourceFile } from "../judge/sources/prepare";
import type { Workshop } from "../judge/workshop";
import type { Entry } from "./entry";
import { Stage } from "./stage";
import type { Submission } from "./submissions";
import { isZip } from "./zip";

/** Errors that come of a submission's own names and modes, and not of the machine. */
const OWN_FAULTS = ["EACCES", "ENAMETOOLONG", "EILSEQ", "EINVAL", "ERR_INVALID_ARG_VALUE"];

export interface Found {
  readonly source: SourceFile;
  /** The entry's path among the teacher's files. */
  readonly path: string;
}

/** Copies a submission, and finds its program. Throws a `UsageError` that says why there is none. */
export async function findSource(
  { entry, path, name: rowName, student }: Submission,
  workshop: Workshop,
  warn: (text: string) => void,
): Promise<Found> {
  const { workspace, entries, encoding } = workshop;
  if (!entry.list && !entry.file) throw new UsageError("it is not an ordinary file");
  if (entry.file && !languageOf(entry.name) && !isZip(entry.name))
    throw new UsageError(`${entry.name} ends in none of ${SOURCE_ENDINGS}`);
  // A loose file is alone. A folder still finds what the teacher has put around it, such as a header.
  const root = workspace.newFolder();
  const folder = entry.list && entry.origin ? placeInMirror(resolve(path), root) : root;
  const stage = new Stage(workshop);
  // A loose file may have been given by a name that begins with a dot.
  const loose = { ...entry, name: entry.name.replace(/^\./, "_") };
  let held: Entry[] = [];
  try {
    held = entry.list?.() ?? [loose];
    await stage.fill(folder, held, !student && entries.length === 0);
  } catch (error) {
    if (!(error instanceof UsageError) && !OWN_FAULTS.includes(errorCode(error) ?? "")) throw error;
    const names = held.map(({ name }) => name).filter((name) => !isClutter(name));
    const list = entry.list && names.length > 0 ? `; it holds ${nameSome(names)}` : "";
    throw new UsageError(describeError(error) + list);
  }
  if (stage.isGarbled && !entry.isGarbled)
    warn(`Some of its files' names are not UTF-8; ${NAME_THE_ENCODING}.`);
  stage.notes.forEach(warn);

  // A loose zip is its own folder.
  const top = entry.file && isZip(entry.name) ? join(folder, loose.name) : folder;
  const source = findEntry(top, { shownAs: "", entries, aliases: [path, rowName], encoding });
  source.notes?.forEach(warn);
  return { source, path: entry.file && top === folder ? path : join(path, source.shownAs) };
}
