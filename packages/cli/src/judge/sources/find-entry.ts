// Finds the program in a folder: its entry, which is the file that is run, and the files that go with it.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { plural } from "@grid/grid-io/internal/text";
import { UsageError, within } from "../../errors";
import { decodeStated } from "../../io/encoding";
import { listFiles, nameSome } from "../../io/list-files";
import type { Language } from "./language";
import { languageOf, SOURCE_ENDINGS } from "./languages";
import { INSTALLED, isLeftover } from "./leftovers";
import type { SourceFile } from "./prepare";

interface Candidate {
  /** Below the folder, with slashes. */
  readonly name: string;
  readonly language: Language;
  readonly hasMain: boolean;
  readonly isImported: boolean;
}

export interface Search {
  /** What messages put before a file's name. */
  readonly shownAs: string;
  /** Says whether `--entry` names a file. */
  readonly isNamed: (name: string) => boolean;
  readonly encoding?: string;
}

export const endsWithPath = (path: string, end: string): boolean =>
  `/${path}`
    .replaceAll("\\", "/")
    .normalize()
    .endsWith(`/${posix.normalize(end.replaceAll("\\", "/"))}`.normalize());

function describe(folder: string, names: string[], encoding?: string): Candidate[] {
  const files = names.map((name) => {
    const language = languageOf(name) as Language;
    const text = decodeStated(
      within(name, () => readFileSync(join(folder, name))),
      encoding,
    );
    const imports = [...new Set(language.parts?.listImports(text))];
    const hasMain = name.endsWith("__main__.py") || Boolean(language.parts?.hasMain(text));
    return { name, language, imports, hasMain };
  });
  return files.map((file) => {
    const paths = [`/${file.name}`, `/${file.name.replace(/\.\w+$/, "")}`];
    const isThis = (end: string): boolean => paths.some((path) => path.endsWith(`/${end}`));
    const isImported = files.some(
      (other) => other !== file && other.language === file.language && other.imports.some(isThis),
    );
    return { ...file, isImported };
  });
}

const canRun = ({ name, language, hasMain }: Candidate): boolean =>
  hasMain || !(language.parts?.needsMain || name.endsWith("__init__.py"));

/** Those that pass a test, unless none does. */
function prefer<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  return items.some(test) ? items.filter(test) : items;
}

function listEntries(files: Candidate[]): Candidate[] {
  const roots = prefer(files.filter(canRun), ({ isImported }) => !isImported);
  // A script needs no main, so that says nothing between two languages.
  const isMixed = roots.some(({ language }) => language !== roots[0].language);
  return isMixed ? roots : prefer(roots, ({ hasMain }) => hasMain);
}

function refuse(names: string[], what: string): never {
  throw new UsageError(
    `it holds ${plural(names.length, "source file")} (${nameSome(names)})${what}`,
  );
}

/** Throws a `UsageError` that lists the files, rather than guess. */
export function findEntry(folder: string, { shownAs, isNamed, encoding }: Search): SourceFile {
  const all = listFiles(folder);
  const sources = prefer(all.filter(languageOf), (name) => !INSTALLED.test(name));
  if (sources.length === 0) {
    const held = all.length > 0 ? `only ${nameSome(all)}` : "nothing";
    throw new UsageError(`it holds ${held}; expected a file that ends in one of ${SOURCE_ENDINGS}`);
  }
  const own = describe(
    folder,
    sources.filter((name) => isNamed(name) || !isLeftover(folder, name)),
    encoding,
  );
  // A beginner's program may well be test.cpp, or lie in a folder called build.
  const files = own.some(canRun) ? own : describe(folder, sources, encoding);
  const named = files.filter(({ name }) => isNamed(name));
  const entries = files.length === 1 ? files : named.length > 0 ? named : listEntries(files);
  if (entries.length === 0) refuse(sources, ", and none has a main");
  if (entries.length > 1)
    refuse(
      entries.map(({ name }) => name),
      " that could each be the program; name one with --entry",
    );

  const [entry] = entries;
  const { language } = entry;
  // Another version of the program may lie in a folder of its own.
  const rivals = files
    .filter((file) => file.hasMain && !file.isImported && file.name.includes("/"))
    .map(({ name }) => `${posix.dirname(name)}/`)
    .filter((rival) => !entry.name.startsWith(rival));
  const isOurs = (name: string): boolean => !rivals.some((rival) => name.startsWith(rival));
  const partOf = (name: string): { path: string; shownAs: string } => ({
    path: join(folder, name),
    shownAs: join(shownAs, name),
  });
  const modules = files
    .filter(
      (file) => file !== entry && file.language === language && language.parts && isOurs(file.name),
    )
    .filter((file) => file.isImported || !file.hasMain)
    .map((file) => ({ ...partOf(file.name), isCompiled: language.parts?.isCompiled?.(file) }));
  const headers = all
    .filter((name) => language.parts?.headers?.test(name) && isOurs(name) && !INSTALLED.test(name))
    .map(partOf);
  const passedOver = sources.filter((name) => !files.some((file) => file.name === name));
  const notes =
    passedOver.length > 0
      ? [`Passed over, as tests or a tool's files: ${nameSome(passedOver)}.`]
      : [];
  return { ...partOf(entry.name), language, companions: [...modules, ...headers], notes };
}
