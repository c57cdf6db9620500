// Which files on disk may be tests or their answers.
import { constants, existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { canAccess, isFolder, namesIn, readHead } from "@grid/runner";
import { ANSWER, CASE, FAILURE_FILES } from "../run/evidence";
import { roleOfFolder } from "./test-names";

/** A folder of tests, as seen from the one that holds both its inputs and its answers. */
export interface Layout {
  readonly root: string;
  /** The way from the root to the folder: empty, or ending in `/`. */
  readonly inputs: string;
  /** The ways to the folders that answer to it, such as `out/small/` for `in/small/`. */
  readonly answers: readonly string[];
}

export const canRead = (path: string): boolean => canAccess(path, constants.R_OK);

const readableNamesIn = (folder: string): string[] =>
  isFolder(folder) && canRead(folder) ? namesIn(folder) : [];

/** Hidden files count, but not the `._` files in which macOS keeps another's attributes. */
export function filesIn(folder: string): string[] {
  return readableNamesIn(folder).filter(
    (name) => !name.startsWith("._") && !isFolder(join(folder, name)),
  );
}

function answersBelow(root: string, below: string): string[] {
  return readableNamesIn(root)
    .filter((name) => roleOfFolder(name) === "answer")
    .map((name) => `${name}/${below}`)
    .filter((way) => isFolder(join(root, way)) && canRead(join(root, way)));
}

/** The answers to what lies in a folder such as `in`, at any depth, are in an `out` beside that. */
export function findLayout(folder: string): Layout {
  for (let [at, below] = [folder, ""]; resolve(at) !== resolve(at, ".."); at = join(at, "..")) {
    const [root, name] = [join(at, ".."), basename(resolve(at))];
    if (roleOfFolder(name) === "input") {
      const answers = answersBelow(root, below);
      if (below === "" || answers.length > 0) return { root, inputs: `${name}/${below}`, answers };
    }
    below = `${name}/${below}`;
  }
  return { root: folder, inputs: "", answers: answersBelow(folder, "") };
}

export function isSavedFailure(folder: string): boolean {
  return existsSync(join(folder, "case.interaction"));
}

/** What was saved with a failing case tells of that run, and of the reference as it then was. */
function isEvidence(path: string): boolean {
  const [folder, name] = [dirname(path), basename(path)];
  if (name === CASE || name === ANSWER || !FAILURE_FILES.includes(name)) return false;
  return isSavedFailure(folder) || existsSync(join(folder, CASE));
}

/** How an executable begins: on Linux, on macOS, and as a script. */
const PROGRAM_MARKS = ["\x7fELF", "\xcf\xfa\xed\xfe", "#!/"];

/** A compiler's `a.out` is named like an answer. Its mode is no guide, since some disks have none. */
export function isProgram(path: string): boolean {
  if (!canRead(path) || !statSync(path).isFile()) return false;
  const head = readHead(path).toString("latin1");
  return PROGRAM_MARKS.some((mark) => head.startsWith(mark));
}

/** Whether a file is neither a test nor an answer, whatever its name says. */
export function isByproduct(path: string): boolean {
  return isEvidence(path) || isProgram(path);
}
