// How Canvas names the files of a download: NAME_[LATE_]USER_ATTACHMENT_FILE, of one attempt.
import { existsSync, readFileSync, renameSync } from "node:fs";
import { join, parse } from "node:path";
import { decodeStated, type Entry, isCode, listFiles, namesIn } from "@grid/runner";
import type { Piece } from "./learning-systems";

/** All that follows the student's name. Text that was typed in has no attachment's number. */
const AFTER_NAME =
  /^(?:(?<late>LATE|late)_)?(?<id>\d+|anon_[a-zA-Z\d]+)_(?:(?<attachment>\d+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$/s;
/** What Canvas adds to a name that the student has used before. Older releases counted past 7. */
const ADDED = /(?<=.)-(?:[1-9]\d?|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=(?:\.\w+)+$|$)/;

interface NameReading extends Piece {
  readonly attachment: number;
}

/** A student's name may end in digits, and a file's may begin with them. The shortest name comes first. */
function listReadings(entry: Entry): NameReading[] {
  const steps = entry.list ? [] : entry.name.split("_");
  const readings = steps.flatMap((_, at): NameReading[] => {
    const { late, id, attachment, file, typed } =
      AFTER_NAME.exec(steps.slice(at).join("_"))?.groups ?? {};
    // Only anonymous grading leaves the name out.
    if (!id || (at === 0 && !id.startsWith("anon_"))) return [];
    const student = steps.slice(0, at).join("_") || id;
    const ownName = file ?? typed;
    return [{ entry, student, id, late: Boolean(late), ownName, attachment: Number(attachment) }];
  });
  // Names are in lowercase, so LATE is never part of one.
  return readings.filter(({ student }) => !/(^|_)LATE(_|$)/.test(student));
}

/** Attachments are numbered as they arrive, so those of one assignment lie close together. */
export function readCanvas(entries: Entry[]): (Piece | undefined)[] {
  const all = entries.map(listReadings);
  const sure = all.flatMap((own) => (own.length === 1 && own[0].attachment) || []);
  const usual = sure.sort((a, b) => a - b)[sure.length >> 1];
  const distance = ({ attachment }: NameReading): number => Math.abs(Math.log(attachment / usual));
  // With nothing to go by, the distances are not numbers, and the first reading stands.
  return all.map((own) =>
    own.reduce((best, other) => (distance(other) < distance(best) ? other : best), own[0]),
  );
}

/** Takes off what Canvas added to a name, unless the program uses that name, or two would be alike. */
export function restoreNames(folder: string, encoding?: string): void {
  const marked = namesIn(folder).filter((name) => ADDED.test(name));
  const files = marked.length > 0 ? listFiles(folder).filter(isCode) : [];
  const code = files.map((name) => decodeStated(readFileSync(join(folder, name)), encoding));
  const isUsed = (name: string): boolean =>
    [name, parse(name).name].some((form) => code.some((text) => isQuoted(form, text)));
  const plainOf = (name: string): string => name.replace(ADDED, "");
  const unused = marked.filter((name) => !isUsed(name) || isUsed(plainOf(name)));
  // part-1-1.h can become part-1.h only if that was free from the start.
  const free = unused.filter(
    (name) =>
      !existsSync(join(folder, plainOf(name))) &&
      !unused.some((other) => other !== name && plainOf(other) === plainOf(name)),
  );
  for (const name of free) renameSync(join(folder, name), join(folder, plainOf(name)));
}

function isQuoted(name: string, text: string): boolean {
  const [before, after] = [`"'\`</`, `"'\`>`];
  return [...before].some((open) => [...after].some((close) => text.includes(open + name + close)));
}
