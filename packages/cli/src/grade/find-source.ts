import { join } from "node:path";
import { forOperator, type Note } from "@grid/judge/internal";
import {
  findEntry,
  findNamed,
  isZip,
  languageOf,
  NAME_THE_ENCODING,
  seal,
  SOURCE_ENDINGS,
  type SourceFile,
  Undecided,
  UsageError,
  type Workshop,
} from "@grid/runner";
import { SYSTEMS } from "./learning-systems";
import type { Submission } from "./submissions";

const GARBLED_NAMES = forOperator(`Some of its files' names are not UTF-8; ${NAME_THE_ENCODING}.`);

interface SealingWatchers {
  readonly warn: (note: Note) => void;
  readonly onCopy: (bytes: number) => void;
}

function assertUsable({ entry }: Submission): void {
  if (entry.isLink) throw new Undecided("it is a link", "to follow it, name it in the command");
  if (!entry.list && !entry.file) throw new UsageError("it is not an ordinary file");
  if (entry.file && !languageOf(entry.name) && !isZip(entry.name))
    throw new UsageError(`${entry.name} ends in none of ${SOURCE_ENDINGS}`);
}

/**
 * Seals a submission, and gives its program, with the entry's path among the teacher's files.
 * Throws a `UsageError` that says why there is none.
 */
export async function findSource(
  submission: Submission,
  workshop: Workshop,
  entries: readonly string[],
  { warn, onCopy }: SealingWatchers,
): Promise<{ source: SourceFile; path: string }> {
  assertUsable(submission);
  const { entry, path, name: rowName, system } = submission;
  const { encoding } = workshop;
  // A loose file may have been given by a name that begins with a dot.
  const loose = { ...entry, name: entry.name.replace(/^\./, "_") };
  const sealed = await seal(entry.list?.() ?? [loose], workshop, onCopy);
  const { folder, isGarbled, notes, unopened } = sealed;
  if (system) SYSTEMS[system].restoreNames?.(folder, encoding);
  if (isGarbled && !entry.isGarbled) warn(GARBLED_NAMES);
  notes.forEach(warn);

  // A loose zip is its own folder.
  const top = entry.file && isZip(entry.name) ? join(folder, loose.name) : folder;
  const search = { shownAs: "", entries, aliases: [path, rowName], encoding };
  let source: SourceFile;
  try {
    source = findEntry(top, search);
  } catch (error) {
    throw unopened.length > 0 && error instanceof UsageError ? new UsageError(unopened[0]) : error;
  }
  const { shownAs } = source;
  // The program may be in the zip.
  if (unopened.length > 0 && findNamed([shownAs], search).length === 0)
    throw new Undecided(unopened[0], `to judge ${shownAs} instead, name it with --entry`);
  for (const reason of unopened) warn(`Passed over a zip: ${reason}.`);
  source.notes?.forEach(warn);
  return {
    source: { ...source, sealed: folder },
    path: entry.file && top === folder ? path : join(path, shownAs),
  };
}
