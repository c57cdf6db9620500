import { resolve } from "node:path";
import { isGridError } from "@grid/grid-io";
import type { Judging, TestCase } from "@grid/judge/internal";
import { UsageError, within } from "../errors";
import { Source } from "../io/source";
import type { Problem } from "../problem";
import { findAnswers, findTests } from "./find-tests";

interface Context {
  readonly problem: Problem;
  readonly judging: Judging;
  readonly flags: object;
}

function admit(path: string, input: unknown, { problem, judging, flags }: Context): void {
  const objection = judging.objectTo?.(input);
  if (objection) throw new UsageError(`${path}: ${objection}`);
  for (const answerPath of findAnswers(path)) {
    const answer = within(answerPath, () => new Source(answerPath).readText());
    const fault = problem.check(input, answer, flags);
    if (fault)
      throw new UsageError(`${answerPath} is not a right answer to ${path}: ${fault.message}`);
  }
}

function isWithinBounds(input: unknown, { problem, judging, flags }: Context): boolean {
  try {
    // The text is in the contest's format by now, so only the flags that choose the problem apply.
    const { colors } = flags as { colors?: number };
    problem.parse(Buffer.from(judging.format(input)), { colors, strict: true } as object);
    return true;
  } catch (error) {
    if (!isGridError(error)) throw error;
    return false;
  }
}

/**
 * Reads and checks every test before any is run, so that a bad file never becomes a verdict.
 * Tests are read as people save them, and given to the solution in the contest's exact format.
 */
export function readOwnTests(
  paths: readonly string[],
  context: Context,
  warn: (text: string) => void,
): TestCase<unknown>[] {
  const { problem, flags } = context;
  const files = new Map(paths.flatMap(findTests).map((file) => [resolve(file.path), file]));
  return [...files.values()].flatMap(({ path, name: below, isDoubtful }) => {
    const name = paths.length > 1 ? path : below;
    const read = (): unknown => new Source(path).parse((bytes) => problem.parse(bytes, flags));
    try {
      const input = read();
      admit(path, input, context);
      if (!isWithinBounds(input, context))
        warn(`${name} is outside the contest's bounds, so a contest solution may fail on it.`);
      return [{ name, create: () => input }];
    } catch (error) {
      if (!isDoubtful || !(error instanceof UsageError)) throw error;
      warn(`Left out a file that is not a valid test: ${error.message}.`);
      return [];
    }
  });
}
