import { existsSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { UsageError, within } from "../errors";
import { isFolder } from "../io/list-files";
import { commandLine } from "../io/shell";
import { assertRunnable, findProgram, headOf, isExecutable } from "./processes/find-program";
import type { Runner } from "./processes/runner";
import type { Refusal, Solution } from "./solution";
import { buildSource } from "./sources/build";
import { describeException, type NameFile } from "./sources/crash";
import { endsWithPath, findEntry } from "./sources/find-entry";
import { languageOf, LANGUAGES, SOURCE_ENDINGS } from "./sources/languages";
import type { Workshop } from "./workshop";

const BINARY = /\0\0\0/;
/** A shell runs these even with no `#!` line. */
const SHELL_ENDING = /^(\.(\w*sh|bat|cmd))?$/i;

/** Some file systems mark every file executable, so that alone says nothing. */
function runsByItself(path: string): boolean {
  const program = findProgram(path);
  const head = program ? headOf(program) : "";
  return head.startsWith("#!") || BINARY.test(head);
}

function isInOtherLanguage(word: string): boolean {
  if (!existsSync(word) || isFolder(word) || BINARY.test(headOf(word))) return false;
  if (SHELL_ENDING.test(extname(word))) return false;
  // One that is executable, with a #! line that is wrong, is told of that.
  return !headOf(word).startsWith("#!") || !isExecutable(word);
}

/** A command runs as it was typed, in the current folder. */
function asCommand(words: readonly string[], runner: Runner): Solution {
  const [first] = words;
  if (words.length === 1 && isInOtherLanguage(first)) {
    throw new UsageError(
      `cannot run "${first}": a source file must end in one of ${SOURCE_ENDINGS}; for any other language, use -- COMMAND, or an executable script with a #! line`,
    );
  }
  if (/\.zip$/i.test(first) && existsSync(first))
    throw new UsageError(`cannot run "${first}": unpack it and give the folder, or use grid grade`);
  assertRunnable(first);
  // A copy, because `process.env` is slow to read.
  const env = { ...process.env };
  const nameFile: NameFile = (text) =>
    words.find((word) => languageOf(word) && text.endsWith(basename(word)));
  return {
    words,
    notes: [],
    async launch(input, limits, { observer, args = [] } = {}) {
      const command = { words: [...words, ...args], env, cwd: "." };
      const run = await runner.run(command, input, limits, observer);
      return { ...run, cause: describeException(run, LANGUAGES, nameFile) };
    },
    aloneIn: async () => commandLine(words),
  };
}

async function buildFolder(folder: string, workshop: Workshop): Promise<Solution | Refusal> {
  const { entries, encoding } = workshop;
  const search = { shownAs: folder, entries, aliases: [resolve(folder)], encoding };
  const file = within(`cannot judge ${folder}`, () => findEntry(folder, search));
  if (entries.length > 0 && !entries.some((entry) => endsWithPath(resolve(file.path), entry)))
    throw new UsageError(`--entry names no source file in ${folder}`);
  const built = await buildSource(file, workshop);
  return { ...built, words: [folder], notes: [...(file.notes ?? []), ...built.notes] };
}

/** Takes what the user typed for a program, and compiles it if that is a source file or a folder. */
export async function prepareProgram(
  words: readonly string[],
  workshop: Workshop,
): Promise<Solution | Refusal> {
  const [path] = words;
  const isLone = words.length === 1;
  if (isLone && isFolder(path) && !findProgram(path)) return buildFolder(path, workshop);
  if (workshop.entries.length > 0)
    throw new UsageError("--entry is for a program that is a folder");
  const language = isLone && !runsByItself(path) ? languageOf(path) : undefined;
  return language
    ? buildSource({ path, shownAs: path, language }, workshop)
    : asCommand(words, workshop.runner);
}
