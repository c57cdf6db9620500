import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isFolder, listFiles, nameSome, UsageError } from "@grid/runner";
import { isCphFile, readCphTests } from "./cph";
import { pairTests } from "./pair-tests";
import { canRead, filesIn, findLayout, isByproduct, isSavedFailure } from "./test-files";
import { readTestName, roleOfFolder, type TestName } from "./test-names";

/** A file, or a text that was kept inside one. */
export interface Stored {
  /** For such a text, it only says where that is. */
  readonly path: string;
  readonly text?: string;
}

export interface TestFile extends Stored {
  /** Its path below the folder that was given. */
  readonly name: string;
  /** What the operator is told, where the name alone may be unclear. It may hold secret folders. */
  readonly fullName?: string;
  /** What claims to be a right answer to it. */
  readonly answers: readonly Stored[];
  /** The first folder in its name that does more than keep inputs apart from answers. */
  readonly group?: string;
  /**
   * Set for a file that lies around a folder's own `*.in` files. It may have nothing to do with
   * them, so it is left out with a note if it is not a test of this problem.
   */
  readonly isDoubtful: boolean;
}

export class NoTests extends UsageError {}

function keepCandidates(root: string, files: readonly TestName[]): TestName[] {
  return files.filter(({ path, role }) => role && !isByproduct(join(root, path)));
}

/** It is an input whatever its name. The files around it matter only as its answers, or as their inputs. */
function findOneTest(path: string): TestFile {
  const name = basename(path);
  // Standard input has no neighbors.
  if (!existsSync(path)) return { path, name, answers: [], isDoubtful: false };
  const { root, inputs, answers } = findLayout(dirname(path));
  const test: TestName = { ...readTestName(inputs + name), role: "input", isPlain: true };
  const alike = [inputs, ...answers]
    .flatMap((way) => filesIn(join(root, way)).map((file) => readTestName(way + file)))
    .filter((file) => file.key === test.key && file.path !== test.path);
  const found = pairTests([test, ...keepCandidates(root, alike)]).tests.get(test.path) ?? [];
  return {
    path,
    name,
    answers: found.map((answer) => ({ path: join(root, answer) })),
    isDoubtful: false,
  };
}

function refuseStrays(paths: readonly string[]): void {
  if (paths.length === 0) return;
  const fault =
    paths.length === 1 ? "is named like an answer, but pairs" : "are named like answers, but pair";
  throw new UsageError(
    `${nameSome(paths)} ${fault} with no input; name an answer as its input is named, as with 1.in and 1.out or in/1.txt and out/1.txt, or move it away from the tests`,
  );
}

function findTestsIn(folder: string): TestFile[] {
  const { root, inputs, answers } = findLayout(folder);
  const direct = filesIn(folder);
  const own = new Set(direct.filter((name) => name.endsWith(".in")));
  // Later failures are saved inside the folder of the first, whose rerun must stay its own.
  const enters = (below: string): boolean =>
    own.size === 0 || (canRead(below) && !isSavedFailure(below));
  const names = [...new Set([...own, ...listFiles(folder, enters), ...direct])];
  const beside = answers
    .filter((way) => !way.startsWith(inputs))
    .flatMap((way) => listFiles(join(root, way), enters).map((name) => way + name));

  const files = [...names.map((name) => inputs + name), ...beside].map(readTestName);
  const { tests, strays } = pairTests(keepCandidates(root, files));
  const inRoot = (path: string): string => join(root, path);
  const found = names.filter((name) => tests.has(inputs + name));
  if (found.length === 0)
    throw new NoTests(`${folder} has no *.in files, and none named like input1.txt or in/1.txt`);
  refuseStrays(strays.map(inRoot));
  return found.map((name) => ({
    path: join(folder, name),
    name,
    answers: tests.get(inputs + name)?.map((answer) => ({ path: inRoot(answer) })) ?? [],
    group: name
      .split("/")
      .slice(0, -1)
      .find((part) => !roleOfFolder(part)),
    isDoubtful: own.size > 0 && !own.has(name),
  }));
}

export function findTests(given: string): TestFile[] {
  if (isFolder(given)) return findTestsIn(given);
  return isCphFile(given) ? readCphTests(given) : [findOneTest(given)];
}

/** Each test once, however often it is given. Where there are several paths, a name says which is meant. */
export function findAllTests(paths: readonly string[]): TestFile[] {
  const files = new Map(paths.flatMap(findTests).map((file) => [resolve(file.path), file]));
  // A pattern such as test/* gives the answers too.
  for (const { answers } of [...files.values()])
    for (const { path } of answers) files.delete(resolve(path));
  return [...files.values()].map((file) =>
    paths.length > 1 && file.text === undefined ? { ...file, fullName: file.path } : file,
  );
}
