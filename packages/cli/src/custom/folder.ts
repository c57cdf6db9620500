// Reads a problem's folder. A solution's own folder is one too, whatever else it holds.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isFolder, languageOf, listFiles, namesIn, UsageError, within } from "@grid/runner";
import { Source } from "../io/source";
import { findCphFile } from "../own-tests/cph";
import { findTests, NoTests } from "../own-tests/find-tests";
import { isProgram } from "../own-tests/test-files";
import { type CustomProblem, readShape, type Role, ROLES, STEMS } from "./problem";

export const SHAPE_FILE = "shape.txt";
const SAMPLE_FOLDERS = ["tests", "test"];
/** Notes, data and what compilers leave, as in `solution.md` and `checker.o`. */
const NO_PROGRAM = /\.(md|txt|pdf|html|tex|in|out|ans|log|json|h|hpp|o|obj|pdb|class|pyc|bak)$/i;

export interface FolderOptions {
  /** What the flags give, which wins. */
  readonly given: Omit<CustomProblem, "notes">;
  /** The program under test, as it was typed. */
  readonly solution?: readonly string[];
  /** Set if the user gave the folder as a problem, and so means its `tests` to be tests. */
  readonly isNamed: boolean;
  /** Unset if other tests take the place of its samples. */
  readonly needsSamples: boolean;
  readonly encoding?: string;
}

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

/** A source file wins over what was built from it. The program under test has no other role, in either form. */
function findProgram(folder: string, role: Role, tested?: string): string | undefined {
  const named = namesIn(folder)
    .filter((name) => name.split(".")[0] === STEMS[role])
    .map((name) => join(folder, name))
    .filter((path) => !isFolder(path) && (!NO_PROGRAM.test(path) || isProgram(path)));
  const own = named.find((path) => isSameFile(path, tested));
  if ((own && !languageOf(own)) || (role === "reference" && isSameFile(folder, tested)))
    return undefined;
  const sources = named.filter(languageOf);
  const [path, other] = (sources.length > 0 ? sources : named).filter((each) => each !== own);
  if (other)
    throw new UsageError(
      `${folder} holds both ${basename(path)} and ${basename(other)}; keep one ${STEMS[role]}`,
    );
  return path;
}

/** A blank one is what `grid shape > shape.txt` leaves when it finds no shape. */
function findShape(folder: string, encoding?: string): Pick<CustomProblem, "shape" | "shapeFile"> {
  const shapeFile = join(folder, SHAPE_FILE);
  if (!existsSync(shapeFile)) return {};
  const source = new Source(shapeFile, { encoding, keepsUtf8: true });
  const text = within(shapeFile, () => source.readText());
  return text.trim() === "" ? {} : { shapeFile, shape: readShape(text, shapeFile) };
}

/** A folder of that name may be for something else, such as unit tests. */
function findSampleFolders(
  folder: string,
  isNamed: boolean,
  warn: (text: string) => void,
): string[] {
  return SAMPLE_FOLDERS.flatMap((name) => {
    const path = join(folder, name);
    if (!isFolder(path) || listFiles(path).length === 0) return [];
    try {
      findTests(path);
      return path;
    } catch (error) {
      if (!(error instanceof NoTests) || (isNamed && name === "tests")) throw error;
      warn(`${error.message}, so it was passed over.`);
      return [];
    }
  });
}

export function readProblemFolder(folder: string, options: FolderOptions): CustomProblem {
  const { given, solution, isNamed, needsSamples, encoding } = options;
  const tested = solution && pathOfProgram(solution);
  const notes: string[] = [];
  const found = needsSamples
    ? [
        ...findSampleFolders(folder, isNamed, (text) => notes.push(text)),
        (tested && findCphFile(folder, tested)) || [],
      ]
    : [];
  // A tolerance is another way to check, so it wins over a checker's file as --checker would.
  const isSettled = (role: Role): boolean =>
    given[role] !== undefined || (role === "checker" && given.tolerance !== undefined);
  const programs = ROLES.filter((role) => !isSettled(role)).map((role) => [
    role,
    findProgram(folder, role, tested),
  ]);
  return {
    ...given,
    ...Object.fromEntries(programs),
    ...findShape(folder, encoding),
    samples: [...found.flat(), ...given.samples],
    notes,
  };
}
