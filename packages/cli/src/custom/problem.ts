// A user's own problem: from the flags of `grid stress`, or from a folder.
import { join } from "node:path";
import { GridError, isGridError } from "@grid/grid-io";
import { escapeControls } from "@grid/grid-io/internal/text";
import { parseShape } from "@grid/judge/internal";
import { isFolder, languageOf, listFiles, namesIn, UsageError, within } from "@grid/runner";
import { Source } from "../io/source";

/** Its programs are given as paths, since nothing has been built yet. */
export interface CustomProblem {
  readonly shape: ReturnType<typeof parseShape>;
  readonly reference: string;
  readonly checker?: string;
  readonly validator?: string;
  /** The folders of its own tests. */
  readonly tests?: readonly string[];
}

/** `origin` names the shape in an error. */
export function readShape(text: string, origin: string): CustomProblem["shape"] {
  try {
    return parseShape(text);
  } catch (error) {
    if (!isGridError(error)) throw error;
    throw new GridError(error.code, `${escapeControls(origin)}: ${error.message}`);
  }
}

/** A source file wins over what was built from it. */
function findProgram(folder: string, stem: string): string | undefined {
  const named = namesIn(folder).filter(
    (name) => name.split(".")[0] === stem && !isFolder(join(folder, name)),
  );
  const sources = named.filter(languageOf);
  const [name, other] = sources.length > 0 ? sources : named;
  if (other) throw new UsageError(`${folder} holds both ${name} and ${other}; keep one ${stem}`);
  return name && join(folder, name);
}

export function readProblemFolder(folder: string, encoding?: string): CustomProblem {
  const reference = findProgram(folder, "solution");
  if (!namesIn(folder).includes("shape.txt") || !reference) {
    const missing = reference ? "shape.txt" : "solution.*";
    throw new UsageError(
      `${folder} has no ${missing}; a problem's folder holds shape.txt, and a right solution such as solution.py`,
    );
  }
  const [origin, tests] = [join(folder, "shape.txt"), join(folder, "tests")];
  const source = new Source(origin, { encoding, keepsUtf8: true });
  const text = within(origin, () => source.readText());
  return {
    reference,
    checker: findProgram(folder, "checker"),
    validator: findProgram(folder, "validator"),
    shape: readShape(text, origin),
    tests: isFolder(tests) && listFiles(tests).length > 0 ? [tests] : [],
  };
}
