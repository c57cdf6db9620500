// Reads a problem's folder. A solution's own folder is one too, whatever else it holds.
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { isFolder, languageOf, listFiles, namesIn, UsageError, within } from "@grid/runner";
import { Source } from "../io/source";
import { findCphFile } from "../own-tests/cph";
import { findTests, NoTests } from "../own-tests/find-tests";
import { isProgram } from "../own-tests/test-files";
import { type CustomProblem, readShape, type Role, ROLES, STEMS } from "./problem";
import { isSameFile, isTested, mayBeBuiltFrom, pathOfProgram, stemOf } from "./tested";

export const SHAPE_FILE = "shape.txt";
const SAMPLE_FOLDERS = ["tests", "test"];
/** Notes, data and what compilers leave, as in `solution.md` and `checker.o`. */
const NO_PROGRAM = /\.(md|txt|pdf|html|tex|in|out|ans|log|json|h|hpp|o|obj|pdb|class|pyc|bak)$/i;

type Warn = (text: string) => void;

interface FolderOptions {
  /** What the flags give, which wins. */
  readonly given: Omit<CustomProblem, "notes">;
  /** The program under test, as it was typed. */
  readonly solution?: readonly string[];
  /** Set if the user gave the folder as a problem, and so means its files to be the problem's. */
  readonly isNamed: boolean;
  /** Unset if other tests take the place of its samples. */
  readonly needsSamples: boolean;
  readonly encoding?: string;
}

/** A source file wins over what was built from it. */
function findProgram(
  folder: string,
  role: Role,
  { solution, isNamed }: FolderOptions,
  warn: Warn,
): string | undefined {
  const named = namesIn(folder)
    .filter((name) => stemOf(name) === STEMS[role])
    .map((name) => join(folder, name))
    .filter((path) => !isFolder(path) && (!NO_PROGRAM.test(path) || isProgram(path)));
  const sources = named.filter(languageOf);
  const [path, other] = sources.length > 0 ? sources : named;
  // A part that is dropped lets wrong programs pass, so only a `solution.*` beside one's own
  // program is dropped on a guess.
  const mayGuess = role === "reference" && !isNamed;
  if (
    solution &&
    named.some((each) => isTested(each, solution) || (mayGuess && mayBeBuiltFrom(solution, each)))
  ) {
    if (!isSameFile(path, pathOfProgram(solution)))
      warn(`${path} may be the program under test, so it was not taken for the ${role}.`);
    return undefined;
  }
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
function findSampleFolders(folder: string, isNamed: boolean, warn: Warn): string[] {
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
  const warn: Warn = (text) => notes.push(text);
  const found = needsSamples
    ? [...findSampleFolders(folder, isNamed, warn), (tested && findCphFile(folder, tested)) || []]
    : [];
  // A tolerance is another way to check, so it wins over a checker's file as --checker would.
  const isSettled = (role: Role): boolean =>
    given[role] !== undefined || (role === "checker" && given.tolerance !== undefined);
  const programs = ROLES.filter((role) => !isSettled(role)).map((role) => [
    role,
    findProgram(folder, role, options, warn),
  ]);
  return {
    ...given,
    ...Object.fromEntries(programs),
    ...findShape(folder, encoding),
    samples: [...found.flat(), ...given.samples],
    notes,
  };
}
