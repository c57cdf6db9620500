// A problem of the user's own, whose programs are functions.
import { GridError, isGridError } from "@grid/grid-io";
import { assertFunction, assertObject, rejectArgument } from "@grid/grid-io/internal/arguments";
import { quote } from "@grid/grid-io/internal/text";
import { parseShape } from "@grid/shapes";
import type { TestCase } from "../judging";
import type { Rules } from "../problem";
import { launchInProcess, type Program } from "../running/in-process";
import { blameReference, Misbehaved } from "./blame";
import { CUSTOM_SECONDS, defineCustom } from "./define";
import { REFERENCE_TIME } from "./reference";

/**
 * A problem of your own, for {@link judge}. It needs samples or a shape, and the rest is optional.
 * The samples run first, and then cases that are made from the shape. A program must print the same
 * words as a sample's answer or the reference. Where there is neither, and no `check`, it only has to
 * end in time without throwing.
 *
 * @example
 * ```js
 * const sum = {
 *   shape: "a b; a,b <= 1000",
 *   reference: ({ readLine, write }) => {
 *     const [a, b] = readLine().split(" ").map(Number);
 *     write(`${a + b}\n`);
 *   },
 * };
 * const { failure } = await judge(sum, ({ write }) => write("2\n"));
 * [failure.input, failure.output, failure.expected]; // => ["1 2\n", "2\n", "3\n"]
 * ```
 * @example
 * ```js
 * // Any divisor of n is a right answer, so a checker decides.
 * const check = (input, output) =>
 *   Number(input) % Number(output) === 0 ? undefined : "not a divisor";
 * const two = ({ write }) => write("2\n");
 * const { failure } = await judge({ shape: "n; 2 <= n", check }, two);
 * [failure.input, failure.output]; // => ["3\n", "2\n"]
 * ```
 */
export interface CustomProblem {
  /**
   * The input's layout and rules, such as `n m; n x m chars .#; n,m <= 1000`. Without it, only the
   * samples are run.
   */
  readonly shape?: string;
  /**
   * A solution that is taken to be right. It has three times the time limit. Without it, only the
   * samples' answers and `check` can show that an output is wrong.
   */
  readonly reference?: Program;
  /**
   * Cases to run first, each `{ input, answer }`. `input` is the text that the program reads, and
   * must fit any shape. `answer` is what it should print, and may be left out. Without samples, all
   * cases are made from the shape.
   */
  readonly samples?: readonly {
    /** The text that the program reads. */
    readonly input: string;
    /** What it should print. Without it, the sample is checked like any other case. */
    readonly answer?: string;
  }[];
  /**
   * For a problem with many right answers. It gets the case's `input`, the program's `output` and
   * the right `answer`, which is empty if none is known. It gives a message to reject the output,
   * or `undefined` to accept it. Without it, the output must have the same words as the answer.
   */
  readonly check?: (input: string, output: string, answer: string) => string | undefined;
  /**
   * For promises that a shape cannot state. It gets the text of an `input` that fits the shape, and
   * says whether that is allowed. Without it, every such input is.
   */
  readonly isValid?: (input: string) => boolean;
}

async function call(name: string, action: () => unknown): Promise<unknown> {
  try {
    return await action();
  } catch (error) {
    throw new Misbehaved(`${name} threw`, `${(error as Error | undefined)?.stack ?? quote(error)}`);
  }
}

export function defineInProcess(problem: CustomProblem, seconds = CUSTOM_SECONDS): Rules {
  const { shape, reference, check, isValid } = problem;
  if (shape !== undefined && typeof shape !== "string") rejectArgument("shape", shape, "a string");
  if (reference !== undefined) assertFunction("reference", reference);
  if (check !== undefined) assertFunction("check", check);
  if (isValid !== undefined) assertFunction("isValid", isValid);
  // These are the command's words. Ignoring one would give false verdicts.
  for (const [name, meant] of Object.entries({
    checker: "check",
    validator: "isValid",
    against: "reference",
  })) {
    if (name in problem) rejectArgument(name, Reflect.get(problem, name), `the name ${meant}`);
  }
  const limits = { seconds: REFERENCE_TIME * seconds, megabytes: Infinity, margin: 1 };
  return defineCustom({
    shape: shape === undefined ? undefined : parseShape(shape),
    reference: reference && ((input) => launchInProcess(reference)(input, limits)),
    check:
      check &&
      (async (...texts) => {
        const said = await call("check", () => check(...texts));
        if (said === undefined || typeof said === "string") return said;
        throw new Misbehaved(`check gave ${quote(said)}, expected a message or undefined`);
      }),
    validate:
      isValid &&
      (async (input) => {
        const said = await call("isValid", () => isValid(input));
        if (typeof said === "boolean") return said ? undefined : "";
        throw new Misbehaved(`isValid gave ${quote(said)}, expected true or false`);
      }),
  });
}

function parseSample(rules: Rules, input: string, name: string): unknown {
  try {
    return rules.parse(input);
  } catch (error) {
    if (!isGridError(error)) throw error;
    // The message already has the place, which the constructor would put in front again.
    const { code, message, line, column, position } = error;
    throw Object.assign(new GridError(code, `${name}: ${message}`), { line, column, position });
  }
}

/** Gives a sample as a case, and takes its answer as right. `names` are for errors. */
export async function admitSample(
  rules: Rules,
  { input: text, answer }: { input: string; answer?: string },
  names: { input: string; answer: string },
): Promise<unknown> {
  const input = parseSample(rules, text, names.input);
  const objection = await rules.objectTo?.(input);
  if (objection) throw new GridError("invalid-argument", `${names.input}: ${objection}`);
  const mistake = answer === undefined ? undefined : await rules.takeAnswer?.(input, answer);
  if (mistake) throw blameReference(mistake, names);
  return input;
}

/** Reads and checks them all before any is run, so that a bad one never becomes a verdict. */
export async function admitSamples(
  { shape, samples = [] }: CustomProblem,
  rules: Rules,
): Promise<TestCase<unknown>[]> {
  if (!Array.isArray(samples)) rejectArgument("samples", samples, "an array");
  if (shape === undefined && samples.length === 0)
    rejectArgument("shape", shape, "a string, since there are no samples");
  const cases: TestCase<unknown>[] = [];
  for (const [at, sample] of samples.entries()) {
    const name = `samples[${at}]`;
    const names = { input: `${name}.input`, answer: `${name}.answer` };
    assertObject(name, sample);
    const { input: text, answer } = sample;
    if (typeof text !== "string") rejectArgument(names.input, text, "a string");
    if (answer !== undefined && typeof answer !== "string")
      rejectArgument(names.answer, answer, "a string");
    // This is cph's word. Ignoring it would leave the sample unchecked.
    if ("output" in sample) rejectArgument(`${name}.output`, sample.output, "the name answer");
    const input = await admitSample(rules, sample, names);
    cases.push({ name: `sample ${at + 1}`, create: () => input });
  }
  return cases;
}
