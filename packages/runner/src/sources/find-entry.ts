// Finds the program in a folder: its entry, which is the file that is run, and the files that go with it.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { plural } from "@grid/grid-io/internal/text";
import { Undecided, UsageError } from "../errors";
import { byName } from "../files/entry";
import { listFiles, nameSome } from "../files/list-files";
import { type Candidate, listEntries, prefer, readCandidates } from "./candidates";
import type { Language } from "./language";
import { isCode, languageOf, SOURCE_ENDINGS } from "./languages";
import { INSTALLED_PYTHON, isLeftover } from "./leftovers";
import type { ProgramFile, SourceFile } from "./prepare";

export interface Search {
  /** What messages put before a file's name. */
  readonly shownAs: string;
  /** The values of `--entry`. */
  readonly entries: readonly string[];
  /** What those may call the folder. */
  readonly aliases: readonly string[];
  readonly encoding?: string;
}

const tidy = (path: string): string => posix.normalize(path.replaceAll("\\", "/")).normalize();

export const endsWithPath = (path: string, end: string): boolean =>
  `/${tidy(path)}`.endsWith(`/${tidy(end)}`);

/** The files that `--entry` names: by its longest value that fits any, and a whole path before an end of one. */
export function findNamed(sources: string[], { entries, aliases }: Search): string[] {
  for (const entry of [...entries].sort((a, b) => b.length - a.length)) {
    const named = sources.filter((name) =>
      aliases.some((alias) => endsWithPath(`${alias}/${name}`, entry)),
    );
    if (named.length > 0) return prefer(named, (name) => tidy(name) === tidy(entry));
  }
  return [];
}

/** Leaves out what tools made, unless the program is among that: a beginner's may well be test.py. */
function readProgram(
  folder: string,
  sources: string[],
  named: string[],
  encoding?: string,
): Candidate[] {
  const kept = sources.filter((name) => named.includes(name) || !isLeftover(folder, name));
  const own = readCandidates(folder, kept, encoding);
  const isWhole =
    named.length > 0 || own.some((file) => file.hasMain || (file.canRun && file.readsInput));
  if (isWhole || kept.length === sources.length) return own;
  const all = readCandidates(folder, sources, encoding);
  return own.some(({ canRun }) => canRun) && !all.some(({ readsInput }) => readsInput) ? own : all;
}

/** Another version of the program may lie in a folder of its own. */
function listRivalFolders(entry: string, files: Candidate[]): string[] {
  return files
    .filter(({ name, hasMain, isImported }) => hasMain && !isImported && name.includes("/"))
    .map(({ name }) => `${posix.dirname(name)}/`)
    .filter((rival) => !entry.startsWith(rival));
}

/** The unpacked zip in which a file lies, or nothing for one that is in none. */
const packOf = (name: string): string => /^.*\.zip\//is.exec(name)?.[0] ?? "";

/** Leaves out a zip, or what lies beside the zips, if all of its code is in another too. */
function dropCopies(folder: string, all: string[], search: Search): string[] {
  const code = all.filter(isCode);
  let packs = [...new Set(code.map(packOf))].sort();
  if (packs.length < 2) return all;
  const named = findNamed(code, search).map(packOf);
  const textsIn = (pack: string): string[] =>
    code
      .filter((name) => packOf(name) === pack)
      .map((name) => readFileSync(join(folder, name), "latin1"));
  const texts = new Map(packs.map((pack) => [pack, new Set(textsIn(pack))]));
  for (const [pack, own] of texts) {
    const others = packs.filter((other) => other !== pack);
    const holdsAll = (other: string): boolean =>
      [...own].every((text) => texts.get(other)?.has(text));
    if (!named.includes(pack) && others.some(holdsAll)) packs = others;
  }
  return all.filter((name) => !isCode(name) || packs.includes(packOf(name)));
}

/** Each zip is read apart from what lies beside it. */
function readPacks(
  folder: string,
  sources: string[],
  named: string[],
  encoding?: string,
): Candidate[][] {
  return [...new Set(sources.map(packOf))].map((pack) => {
    const isIn = (name: string): boolean => packOf(name) === pack;
    return readProgram(folder, sources.filter(isIn), named.filter(isIn), encoding);
  });
}

/** Beside a zip, even a blank file may be what the student meant to have judged. */
function listRivals(packs: Candidate[][]): string[] {
  const orBlank = (file: Candidate): Candidate =>
    packs.length > 1 && file.text.trim() === "" ? { ...file, canRun: true } : file;
  const listFor = (pack: Candidate[]): Candidate[] =>
    listEntries(pack.some(({ canRun }) => canRun) ? pack : pack.map(orBlank));
  return packs
    .flatMap(listFor)
    .map(({ name }) => name)
    .sort(byName);
}

const describeHeld = (names: string[]): string =>
  `it holds ${plural(names.length, "source file")} (${nameSome(names)})`;

/** Throws a `UsageError` that lists the files, rather than guess. */
export function findEntry(folder: string, search: Search): SourceFile {
  const all = dropCopies(folder, listFiles(folder), search);
  const sources = prefer(all.filter(languageOf), (name) => !INSTALLED_PYTHON.test(name));
  if (sources.length === 0) {
    const held = all.length > 0 ? `only ${nameSome(all)}` : "nothing";
    throw new UsageError(`it holds ${held}; expected a file that ends in one of ${SOURCE_ENDINGS}`);
  }
  const named = sources.length === 1 ? sources : findNamed(sources, search);
  const packs = sources.length === 1 ? [] : readPacks(folder, sources, named, search.encoding);
  const entries = named.length > 0 ? named : listRivals(packs);
  if (entries.length === 0) throw new UsageError(`${describeHeld(sources)}, and none has a main`);
  if (entries.length > 1)
    throw new Undecided(
      `${describeHeld(entries)} that could each be the program`,
      "name one with --entry",
    );

  const [entry] = entries;
  // A zip with no program of its own may hold this one's parts.
  const rivalPacks = packs.filter(
    (pack) => listEntries(pack).length > 0 && packOf(pack[0].name) !== packOf(entry),
  );
  const files = packs.filter((pack) => !rivalPacks.includes(pack)).flat();
  const language = languageOf(entry) as Language;
  const { modules: rules } = language;
  const rivals = listRivalFolders(entry, files);
  const isOurs = (name: string): boolean =>
    name !== entry &&
    !INSTALLED_PYTHON.test(name) &&
    !rivals.some((rival) => name.startsWith(rival));
  const isRivals = (name: string): boolean =>
    rivalPacks.some((pack) => packOf(pack[0].name) === packOf(name));
  // C++ takes C, but not the reverse.
  const fits = (other: Language): boolean =>
    other === language || (language.name === "cpp" && other.name === "c");
  const modules = files.filter(
    (file) =>
      rules && fits(file.language) && isOurs(file.name) && (file.isImported || !file.hasMain),
  );
  const fileOf = (name: string): ProgramFile => ({
    path: join(folder, name),
    shownAs: join(search.shownAs, name),
  });
  const companions = [
    ...modules.map((file) => ({ ...fileOf(file.name), isCompiled: rules?.isCompiled?.(file) })),
    ...all
      .filter((name) => rules?.headers?.test(name) && isOurs(name) && !isRivals(name))
      .map(fileOf),
  ];
  const used = new Set([
    entry,
    ...modules
      .filter((file) => file.isImported || rules?.isCompiled?.(file))
      .map(({ name }) => name),
  ]);
  const unused = sources.filter((name) => !used.has(name) && !name.endsWith("__init__.py"));
  const notes =
    unused.length > 0
      ? [`Took ${entry} for the program, and passed over ${nameSome(unused)}.`]
      : [];
  return { ...fileOf(entry), language, companions, notes };
}
