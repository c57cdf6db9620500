import { statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { plural } from "@grid/grid-io/internal/text";
import { UsageError, within } from "../errors";
import { isClutter, listFiles } from "../io/list-files";
import { languageOf, SOURCE_ENDINGS } from "../judge/sources/languages";
import { mirror } from "../judge/sources/mirror";
import type { SourceFile } from "../judge/sources/prepare";
import type { Workshop } from "../judge/workshop";
import { entriesIn, type Entry, stage } from "./stage";

export interface Submission extends Entry {
  readonly path: string;
}

const MOST_NAMED = 3;

/** Copies a submission, so that a loose file is alone. Throws a `UsageError` if it holds no one program. */
export function findSource({ path, origin }: Submission, workshop: Workshop): SourceFile {
  const stats = within("cannot read it", () => statSync(origin));
  if (!stats.isFile() && !stats.isDirectory()) throw new UsageError("it is not an ordinary file");
  if (stats.isFile() && !languageOf(path))
    throw new UsageError(`its name ends in none of ${SOURCE_ENDINGS}`);
  const root = workshop.workspace.newFolder();
  // A folder still finds what the teacher has put around it, such as a header or node_modules.
  const [above, own] = [dirname(resolve(path)), basename(path)];
  const folder = stats.isFile() ? root : join(mirror(above, [own], root), own);
  stage(origin, stats.isFile() ? join(folder, basename(path)) : folder, workshop.encoding);
  const sources = listFiles(folder).filter(languageOf);
  const [name] = sources;
  const language = sources.length === 1 && languageOf(name);
  if (language)
    return {
      path: join(folder, name),
      shownAs: stats.isFile() ? path : join(path, name),
      language,
    };
  const named =
    sources.slice(0, MOST_NAMED).join(", ") + (sources.length > MOST_NAMED ? ", ..." : "");
  throw new UsageError(
    `the folder holds ${plural(sources.length, "source file")}${named && ` (${named})`}, expected one`,
  );
}

/** Lists every file and subfolder, apart from `outputs`, which an earlier grading may have left there. */
export function findSubmissions(
  given: readonly string[],
  outputs: readonly string[],
  encoding: string | undefined,
  warn: (text: string) => void,
): Submission[] {
  const own = new Set(outputs.map((path) => resolve(path)));
  const found = new Map<string, Submission>();
  for (const root of given) {
    const origin = Buffer.from(resolve(root));
    const entries = within(`cannot read ${root}`, () =>
      statSync(root).isDirectory() ? entriesIn(origin, encoding) : undefined,
    );
    const clutter = entries?.map(({ name }) => name).filter(isClutter) ?? [];
    if (clutter.length > 0)
      warn(`Left out of ${root}, as hidden or made by a tool: ${clutter.join(", ")}.`);
    const submissions = entries
      ?.filter(({ name }) => !isClutter(name))
      .map((entry) => ({ ...entry, path: join(root, entry.name) }));
    for (const submission of submissions ?? [{ name: basename(root), origin, path: root }]) {
      const key = submission.origin.toString("latin1");
      if (!own.has(resolve(submission.path))) found.set(key, submission);
    }
  }
  const all = [...found.values()];
  if (all.length === 0) throw new UsageError(`found no submission in ${given.join(", ")}`);
  // Two folders may each have a main.cpp, and a grade must not go to the wrong person.
  const isShared = (name: string): boolean => all.filter((other) => other.name === name).length > 1;
  if (all.some(({ isGarbled }) => isGarbled))
    warn(
      "Some names are not UTF-8. Name their encoding, as in --encoding cp949 for Korean Windows.",
    );
  return all.map((one) => ({ ...one, name: isShared(one.name) ? one.path : one.name }));
}
