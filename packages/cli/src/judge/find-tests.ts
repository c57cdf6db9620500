import { accessSync, constants, existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UsageError } from "../errors";
import { isFolder, listFiles, namesIn } from "../io/list-files";

export interface TestFile {
  readonly path: string;
  /** Its path below the folder that was given. */
  readonly name: string;
  /**
   * Set for a file that lies around a folder's own `*.in` files. It may have nothing to do with
   * them, so it is left out with a note if it is not a test of this problem.
   */
  readonly isDoubtful: boolean;
}

/** Each way to name an input, with the names that its answer may have. */
const NAMINGS: readonly (readonly [RegExp, ...string[]])[] = [
  [/\.in$/i, ".out", ".ans"],
  [/([._-])in(?:put)?((?:[._-]?\d+)?\.txt)$/i, "$1out$2", "$1output$2", "$1ans$2"],
  [/^in(?:put)?([._-]?\d+(?:\.txt)?|\.txt)$/i, "out$1", "output$1", "ans$1", "answer$1"],
];

const isTest = (path: string): boolean => NAMINGS.some(([pattern]) => pattern.test(basename(path)));

export function findAnswers(path: string): string[] {
  const name = basename(path);
  const [pattern, ...answers] = NAMINGS.find(([naming]) => naming.test(name)) ?? [];
  return answers
    .map((answer) => join(dirname(path), name.replace(pattern as RegExp, answer)))
    .filter(existsSync);
}

function canRead(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

export function findTests(given: string): TestFile[] {
  if (!isFolder(given)) return [{ path: given, name: basename(given), isDoubtful: false }];
  const isOwn = (name: string): boolean =>
    !name.includes("/") && name.endsWith(".in") && !name.startsWith("._");
  const own = namesIn(given).filter((name) => isOwn(name) && !isFolder(join(given, name)));
  // Later failures are saved inside the folder of the first, whose rerun must stay its own.
  const enters = (folder: string): boolean =>
    own.length === 0 || (canRead(folder) && !existsSync(join(folder, "case.interaction")));
  const others = listFiles(given, enters).filter((name) => isTest(name) && !isOwn(name));
  if (own.length + others.length === 0)
    throw new UsageError(`${given} has no *.in files, and none named like input1.txt`);
  return [...own, ...others].map((name) => ({
    path: join(given, name),
    name,
    isDoubtful: own.length > 0 && !isOwn(name),
  }));
}
