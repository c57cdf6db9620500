// What the source files of a folder say about which of them is the program.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { within } from "../errors";
import { decodeStated } from "../files/encoding";
import type { Language } from "./language";
import { languageOf } from "./languages";

export interface Candidate {
  /** Below the folder, with slashes. */
  readonly name: string;
  readonly language: Language;
  readonly text: string;
  readonly hasMain: boolean;
  readonly canRun: boolean;
  readonly isImported: boolean;
  /** For a script, which needs no `main`, this is the other sign of a program. */
  readonly readsInput: boolean;
}

const READS_INPUT = /\binput\(|stdin|readline|readFileSync|open\(0/;
/** What a browser or a file manager adds to the name of a second copy. */
const COPY_MARK = /( ?\(\d+\)| - Copy| copy)+(?=\.\w+$)/;

/** Every way in which another file could name this one. */
function namesFor(name: string): string[] {
  const stem = name.replace(/\.\w+$/, "");
  return [name, stem, stem.replace(/\/index$/, "")].flatMap((path) =>
    path.split("/").map((_, at, steps) => steps.slice(at).join("/")),
  );
}

export function readCandidates(folder: string, names: string[], encoding?: string): Candidate[] {
  const importers = new Map<string, Set<string>>();
  const files = names.map((name) => {
    const language = languageOf(name) as Language;
    const { modules } = language;
    const text = decodeStated(
      within(name, () => readFileSync(join(folder, name))),
      encoding,
    );
    for (const used of modules?.listImports(text) ?? []) {
      const key = `${language.name}:${used}`;
      importers.set(key, (importers.get(key) ?? new Set<string>()).add(name));
    }
    const hasMain = name.endsWith("__main__.py") || Boolean(modules?.hasMain(text));
    const isScript = !modules?.needsMain && !name.endsWith("__init__.py") && text.trim() !== "";
    return {
      name,
      language,
      text,
      hasMain,
      canRun: hasMain || isScript,
      readsInput: READS_INPUT.test(text),
    };
  });
  return files.map((file) => {
    const isImportedAs = (used: string): boolean => {
      const by = importers.get(`${file.language.name}:${used}`);
      return by !== undefined && by.size > Number(by.has(file.name));
    };
    return { ...file, isImported: namesFor(file.name).some(isImportedAs) };
  });
}

/** Those that pass a test, unless none does. */
export function prefer<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  return items.some(test) ? items.filter(test) : items;
}

/** The files that could be the entry. */
export function listEntries(files: Candidate[]): Candidate[] {
  const roots = prefer(
    files.filter(({ canRun }) => canRun),
    ({ isImported }) => !isImported,
  );
  const mains = prefer(roots, ({ hasMain }) => hasMain);
  const original = ({ name }: Candidate): string => name.replace(COPY_MARK, "");
  // A script needs no main, so one that has none may still be the program.
  const rivals = (script: Candidate): boolean =>
    script.language !== mains[0].language ||
    original(script) === original(mains[0]) ||
    (script.readsInput && !mains[0].readsInput);
  return roots.filter((root) => mains.includes(root) || rivals(root));
}
