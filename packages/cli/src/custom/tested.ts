// Which files are the program under test. To compare it with itself would accept any mistake.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isFolder, languageOf, namesIn, readHead } from "@grid/runner";
import { isProgram } from "../own-tests/test-files";

/** The file or folder of a program, which a command may not have. */
export function pathOfProgram(words: readonly string[]): string | undefined {
  const source = words.find((word) => languageOf(word) && existsSync(word));
  // The first word of a longer command is a tool, such as /bin/sh, unless it is the user's own.
  const isOwn = words.length === 1 || words[0].startsWith(".");
  return source ?? (isOwn && existsSync(words[0]) ? words[0] : undefined);
}

export function folderOfProgram(words: readonly string[]): string {
  const path = pathOfProgram(words) ?? ".";
  return isFolder(path) ? path : dirname(path);
}

export function isSameFile(a?: string, b?: string): boolean {
  const [first, second] = [a, b].map((path) => path && existsSync(path) && realpathSync(path));
  return Boolean(first) && first === second;
}

export const stemOf = (path: string): string => basename(path).split(".")[0];

/** An executable such as `a.out` may be built from a source beside it, unless there is one of its own name. */
export function mayBeBuiltFrom(words: readonly string[], source: string): boolean {
  const [executable, folder] = [pathOfProgram(words), dirname(source)];
  if (!executable || isFolder(executable)) return false;
  if (languageOf(source)?.forDebugger === undefined || !isSameFile(dirname(executable), folder))
    return false;
  const isBuilt = isProgram(executable) && !readHead(executable).toString().startsWith("#!");
  const isOwnSource = (name: string): boolean =>
    stemOf(name) === stemOf(executable) && languageOf(name) !== undefined;
  return isBuilt && !namesIn(folder).some(isOwnSource);
}

/** Whether a file is the program that `words` run, or another form of it. */
export function isTested(path: string, words: readonly string[]): boolean {
  const [tested, folder] = [pathOfProgram(words), dirname(path)];
  // As in `python3 -m solution`, or `sh -c "python3 solution.py"`.
  if (!tested)
    return isSameFile(folder, ".") && words.join(" ").split(/\W+/).includes(stemOf(path));
  if (isFolder(tested)) return isSameFile(tested, folder) && stemOf(path) === "solution";
  const isNamesake =
    stemOf(tested) === stemOf(path) && isSameFile(tested, join(folder, basename(tested)));
  return isNamesake || isSameFile(tested, path);
}
