import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isGridError } from "@grid/grid-io";
import { readAnswer } from "../answer";
import { UsageError, within } from "../errors";
import { Source } from "../io/source";
import type { Problem } from "../problem";
import type { Judging, TestCase } from "./judging";

/**
 * Reads and checks every test before any is run, so that a bad file never becomes a verdict.
 * Tests are read as people save them, and given to the solution in the contest's exact format.
 */
export function readTestFolder<Case>(
  folder: string,
  problem: Problem<Case>,
  judging: Judging<Case>,
  flags: object,
  warn: (text: string) => void,
): TestCase<Case>[] {
  const names = within(`cannot read ${folder}`, () => readdirSync(folder))
    .filter((name) => name.endsWith(".in"))
    .sort(new Intl.Collator("en", { numeric: true }).compare);
  if (names.length === 0) throw new UsageError(`${folder} has no *.in files`);

  return names.map((name) => {
    const path = join(folder, name);
    const create = (): Case => new Source(path).parse((bytes) => problem.parse(bytes, flags));
    const input = create();
    within(path, () => judging.admit?.(input));
    try {
      problem.parse(Buffer.from(judging.format(input)), { ...flags, strict: true });
    } catch (error) {
      if (!isGridError(error)) throw error;
      warn(`${name} is outside the contest's bounds, so a contest solution may fail on it.`);
    }
    for (const answerPath of [".out", ".ans"].map((ending) => path.replace(/\.in$/, ending))) {
      if (!existsSync(answerPath)) continue;
      const answer = within(answerPath, () => readAnswer(new Source(answerPath).readAll()));
      const fault = problem.check(input, answer, flags);
      if (fault)
        throw new UsageError(`${answerPath} is not a right answer to ${name}: ${fault.message}`);
    }
    return { name, create };
  });
}
