import { isGridError } from "@grid/grid-io";
import { blameReference, type Reading, type Rules, type TestCase } from "@grid/judge/internal";
import { UsageError, within } from "@grid/runner";
import { Source } from "../io/source";
import { TRY_A_TOLERANCE } from "../run/hints";
import type { Settings } from "../run/settings";
import type { Stored, TestFile } from "./find-tests";

/** A saved failure is UTF-8, and its rerun repeats the encoding of the sources. */
const open = (path: string, encoding?: string): Source =>
  new Source(path, { encoding, keepsUtf8: true });

export function readText({ path, text }: Stored, encoding?: string): string {
  if (text !== undefined) return text;
  const source = open(path, encoding);
  return within(source.name, () => source.readText());
}

async function admit(
  { path, answers }: TestFile,
  input: unknown,
  rules: Reading,
  encoding?: string,
): Promise<void> {
  const objection = await rules.objectTo?.(input);
  if (objection) throw new UsageError(`${path}: ${objection}`);
  for (const [at, answer] of answers.entries()) {
    const text = readText(answer, encoding);
    const takeAnswer = at === 0 ? rules.takeAnswer : undefined;
    const fault = await (takeAnswer ?? rules.check)(input, text);
    if (!fault) continue;
    const message = fault.isClose ? `${fault.message}. ${TRY_A_TOLERANCE}` : fault.message;
    if (takeAnswer) throw blameReference({ message }, { input: path, answer: answer.path });
    throw new UsageError(`${answer.path} is not a right answer to ${path}: ${message}`);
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

/** People narrow a shape to suit a brute force, and then the samples no longer fit. */
function adviseOnRule(error: UsageError): UsageError {
  if (!isGridError(error.cause) || error.cause.code !== "broken-rule") return error;
  const advice =
    "To search within narrower bounds than a sample has, give them with --shape, which reads no folder";
  return new UsageError(`${error.message}. ${advice}`);
}

/**
 * Reads and checks every test before any is run, so that a bad file never becomes a verdict.
 * Tests are read as people save them, and given to the solution in the contest's exact format.
 */
export async function readOwnTests(
  { tests, parseTest, encoding }: Settings,
  rules: Rules,
  warn: (text: string) => void,
): Promise<TestCase<unknown>[]> {
  const parse = parseTest ?? rules.parse;
  const cases: TestCase<unknown>[] = [];
  for (const file of tests) {
    const { path, text, name: slug, fullName: name = slug, group, isDoubtful } = file;
    try {
      const input =
        text === undefined ? open(path, encoding).parse(parse) : within(path, () => parse(text));
      await admit(file, input, rules, encoding);
      // A user's own problem has no bounds but those that it has just been read by.
      if (parseTest && !isWithinBounds(input, rules))
        warn(`${name} is outside the contest's bounds, so a contest solution may fail on it.`);
      cases.push({ name, slug, group, create: () => input });
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      if (!isDoubtful) throw adviseOnRule(error);
      warn(`Left out a file that is not a valid test: ${error.message}.`);
    }
  }
  return cases;
}
