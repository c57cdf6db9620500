// A user's own problem: from the flags of `grid stress`, or from a folder.
import { join } from "node:path";
import { GridError, isGridError } from "@grid/grid-io";
import { escapeControls } from "@grid/grid-io/internal/text";
import { defineByShape, parseShape } from "@grid/judge/internal";
import { isFolder, languageOf, listFiles, namesIn, UsageError, within } from "@grid/runner";
import { Source } from "../io/source";
import { FOLDER_CASES, type JudgeFlags } from "../judge/flags";
import type { OpenTask, Task } from "../judge/plan";
import { prepareHelpers, type ProgramFiles } from "./programs";

/** `origin` names the shape in an error. */
export function fromShape(
  shape: { readonly text: string; readonly origin: string },
  files: ProgramFiles,
  flags: JudgeFlags,
  task: Omit<Task, "rules" | "parse">,
): OpenTask {
  let parsed: ReturnType<typeof parseShape>;
  try {
    parsed = parseShape(shape.text);
  } catch (error) {
    throw isGridError(error)
      ? new GridError(error.code, `${escapeControls(shape.origin)}: ${error.message}`)
      : error;
  }
  return async (workshop) => {
    const helpers = await prepareHelpers(files, flags, workshop);
    const rules = defineByShape(parsed, helpers);
    return { ...task, rules, parse: rules.parse, takesTurns: helpers.hasCommand };
  };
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

export function fromFolder(folder: string, flags: JudgeFlags): OpenTask {
  const reference = findProgram(folder, "solution");
  if (!namesIn(folder).includes("shape.txt") || !reference) {
    const missing = reference ? "shape.txt" : "solution.*";
    throw new UsageError(
      `${folder} has no ${missing}; a problem's folder holds shape.txt, and a right solution such as solution.py`,
    );
  }
  const [origin, tests] = [join(folder, "shape.txt"), join(folder, "tests")];
  const source = new Source(origin, { encoding: flags.encoding, keepsUtf8: true });
  const text = within(origin, () => source.readText());
  const files = {
    reference,
    checker: findProgram(folder, "checker"),
    validator: findProgram(folder, "validator"),
  };
  return fromShape({ text, origin }, files, flags, {
    invocation: ["judge", folder],
    tests: isFolder(tests) && listFiles(tests).length > 0 ? tests : undefined,
    cases: FOLDER_CASES,
  });
}
