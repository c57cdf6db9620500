import { existsSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { UsageError, within } from "./errors";
import { type Entry, onDisk } from "./files/entry";
import { isFolder } from "./files/list-files";
import { commandLine } from "./shell";
import { assertRunnable, findProgram, headOf, isExecutable } from "./processes/find-program";
import type { Command } from "./processes/runner";
import type { Refusal, Solution } from "./solution";
import { buildSource } from "./sources/build";
import { describeException, type NameFile } from "./sources/crash";
import { endsWithPath, findEntry } from "./sources/find-entry";
import { languageOf, LANGUAGES, SOURCE_ENDINGS } from "./sources/languages";
import type { Language } from "./sources/language";
import { seal } from "./sources/seal";
import type { Workshop } from "./workshop";

const BINARY = /\0\0\0/;
/** A shell runs these even with no `#!` line. */
const SHELL_ENDING = /^(\.(\w*sh|bat|cmd))?$/i;

function isInOtherLanguage(word: string): boolean {
  if (!existsSync(word) || isFolder(word) || BINARY.test(headOf(word))) return false;
  if (SHELL_ENDING.test(extname(word))) return false;
  // One that is executable, with a #! line that is wrong, is told of that.
  return !headOf(word).startsWith("#!") || !isExecutable(word);
}

/** A command runs as it was typed, in the current folder. In the sandbox it sees only the files that it names. */
async function placeCommand(words: readonly string[], { toolbox }: Workshop): Promise<Command> {
  const { sandbox } = toolbox;
  // A copy, because `process.env` is slow to read.
  if (!sandbox) return { words, env: { ...process.env }, cwd: "." };
  const tools = LANGUAGES.flatMap((language) => Object.values(language.tools));
  const tool = tools.find(({ names }) => names.includes(basename(words[0]))) ?? {};
  const program = await toolbox.place(words.slice(0, 1), tool, { sandbox, reads: [] });
  return {
    ...(await toolbox.place([...program.words, ...words.slice(1)], {}, program.view)),
    env: {},
  };
}

async function asCommand(words: readonly string[], workshop: Workshop): Promise<Solution> {
  const [first] = words;
  if (words.length === 1 && isInOtherLanguage(first)) {
    throw new UsageError(
      `cannot run "${first}": a source file must end in one of ${SOURCE_ENDINGS}; for any other language, use -- COMMAND, or an executable script with a #! line`,
    );
  }
  if (/\.zip$/i.test(first) && existsSync(first))
    throw new UsageError(`cannot run "${first}": unpack it and give the folder, or use grid grade`);
  assertRunnable(first);
  const command = await placeCommand(words, workshop);
  const launch = workshop.parents.launcherFor(command);
  const nameFile: NameFile = (text) =>
    words.find((word) => languageOf(word) && text.endsWith(basename(word)));
  return {
    words,
    notes: [],
    async launch(input, limits, { observer, ...args } = {}) {
      const run = await launch(args, input, limits, observer);
      return { ...run, ...describeException(run, LANGUAGES, nameFile) };
    },
    aloneIn: async () => (command.view ? undefined : commandLine(words)),
  };
}

const listFolder = (folder: string, { encoding }: Workshop): Entry[] =>
  within(`cannot read ${folder}`, () => onDisk(Buffer.from(folder), encoding).list?.() ?? []);

/** For the sandbox, a file comes with the headers beside it, such as a checker's testlib.h. */
async function buildFile(
  path: string,
  language: Language,
  workshop: Workshop,
): Promise<Solution | Refusal> {
  if (!workshop.toolbox.sandbox) return buildSource({ path, shownAs: path, language }, workshop);
  const own = { name: basename(path), ...onDisk(Buffer.from(path)) };
  if (!own.file) throw new UsageError(`cannot read ${path}: there is no such file`);
  const { headers } = language.modules ?? {};
  const beside = headers ? listFolder(dirname(path), workshop) : [];
  const { folder, notes } = await seal(
    [own, ...beside.filter(({ name }) => headers?.test(name))],
    workshop,
  );
  const file = { path: join(folder, own.name), shownAs: path, language, sealed: folder };
  const built = await buildSource(file, workshop);
  return { ...built, notes: [...notes, ...built.notes] };
}

async function buildFolder(
  folder: string,
  entries: readonly string[],
  workshop: Workshop,
): Promise<Solution | Refusal> {
  const { encoding, toolbox } = workshop;
  const sealed = toolbox.sandbox && (await seal(listFolder(folder, workshop), workshop));
  const search = { shownAs: folder, entries, aliases: [resolve(folder)], encoding };
  const file = within(`cannot judge ${folder}`, () => findEntry(sealed?.folder ?? folder, search));
  if (entries.length > 0 && !entries.some((entry) => endsWithPath(resolve(file.shownAs), entry)))
    throw new UsageError(`--entry names no source file in ${folder}`);
  const built = await buildSource({ ...file, sealed: sealed?.folder }, workshop);
  const notes = [sealed?.notes ?? [], file.notes ?? [], built.notes].flat();
  return { ...built, words: [folder], notes };
}

/**
 * Takes what the user typed for a program, and compiles it if that is a source file or a folder.
 * `entries` say which file of a folder to run.
 */
export async function prepareProgram(
  words: readonly string[],
  workshop: Workshop,
  entries: readonly string[] = [],
): Promise<Solution | Refusal> {
  const [path] = words;
  const isLone = words.length === 1;
  if (isLone && isFolder(path) && !findProgram(path)) return buildFolder(path, entries, workshop);
  if (entries.length > 0) throw new UsageError("--entry is for a program that is a folder");
  const language = isLone ? languageOf(path) : undefined;
  return language ? buildFile(path, language, workshop) : asCommand(words, workshop);
}
