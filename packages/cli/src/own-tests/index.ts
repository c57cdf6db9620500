import { resolve } from "node:path";
import { isGridError } from "@grid/grid-io";
import type { Reading, Rules, TestCase } from "@grid/judge/internal";
import { UsageError, within } from "@grid/runner";
import { Source, type SourceOptions } from "../io/source";
import type { Settings } from "../run/settings";
import { findTests, type TestFile } from "./find-tests";

async function admit(
  { path, answers }: TestFile,
  input: unknown,
  rules: Reading,
  options: SourceOptions,
): Promise<void> {
  const objection = await rules.objectTo?.(input);
  if (objection) throw new UsageError(`${path}: ${objection}`);
  for (const answerPath of answers) {
    const answer = within(answerPath, () => new Source(answerPath, options).readText());
    const fault = await rules.check(input, answer);
    if (fault)
      throw new UsageError(`${answerPath} is not a right answer to ${path}: ${fault.message}`);
  }
}

function isWithinBounds(input: unknown, rules: Rules): boolean {
  try {
    rules.parse(rules.format(input), { strict: true });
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
export async function readOwnTests(
  { tests: paths, parseTest, encoding }: Settings,
  rules: Rules,
  warn: (text: string) => void,
): Promise<TestCase<unknown>[]> {
  const files = new Map(paths.flatMap(findTests).map((file) => [resolve(file.path), file]));
  // A saved failure is UTF-8, and its rerun repeats the encoding of the sources.
  const options = { encoding, keepsUtf8: true };
  const cases: TestCase<unknown>[] = [];
  for (const file of files.values()) {
    const { path, name: below, group, isDoubtful } = file;
    const name = paths.length > 1 ? path : below;
    try {
      const input = new Source(path, options).parse(parseTest ?? rules.parse);
      await admit(file, input, rules, options);
      if (!isWithinBounds(input, rules))
        warn(`${name} is outside the contest's bounds, so a contest solution may fail on it.`);
      cases.push({ name, group, create: () => input });
    } catch (error) {
      if (!isDoubtful || !(error instanceof UsageError)) throw error;
      warn(`Left out a file that is not a valid test: ${error.message}.`);
    }
  }
  return cases;
}
