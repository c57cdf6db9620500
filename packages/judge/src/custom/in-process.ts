// A problem of the user's own, whose programs are functions.
import { assertFunction, rejectArgument } from "@grid/grid-io/internal/arguments";
import { quote } from "@grid/grid-io/internal/text";
import { parseShape } from "@grid/shapes";
import type { Rules } from "../problem";
import { launchInProcess, type Program } from "../running/in-process";
import { Misbehaved, REFERENCE_TIME } from "./answers";
import { defineByShape, SHAPE_SECONDS } from "./define";

/**
 * A problem of your own, for {@link judge}. Cases are made from its shape, and a program must print
 * the same tokens as its reference.
 *
 * @example
 * ```ts
 * const sum: CustomProblem = {
 *   shape: "a b; a,b <= 1000",
 *   reference: ({ readLine, write }) => {
 *     const [a, b] = readLine()!.split(" ").map(Number);
 *     write(`${a + b}\n`);
 *   },
 * };
 * (await judge(sum, ({ write }) => write("2\n"))).failure?.expected; // => "3\n"
 * ```
 */
export interface CustomProblem {
  /** The input's layout and rules, such as `n m; n x m chars .#; n,m <= 1000`. */
  readonly shape: string;
  /** A solution that is taken to be right. It has three times the time limit. */
  readonly reference: Program;
  /**
   * For a problem with many right answers. It gets the input, the program's output and the
   * reference's, and gives a message to reject the output, or `undefined` to accept it.
   */
  readonly check?: (input: string, output: string, answer: string) => string | undefined;
  /** For promises that a shape cannot state. Says whether an input that fits the shape is allowed. */
  readonly isValid?: (input: string) => boolean;
}

async function call(name: string, action: () => unknown): Promise<unknown> {
  try {
    return await action();
  } catch (error) {
    throw new Misbehaved(`${name} threw`, `${(error as Error | undefined)?.stack ?? quote(error)}`);
  }
}

export function defineInProcess(problem: CustomProblem, seconds = SHAPE_SECONDS): Rules {
  const { shape, reference, check, isValid } = problem;
  if (typeof shape !== "string") rejectArgument("shape", shape, "a string");
  assertFunction("reference", reference);
  if (check !== undefined) assertFunction("check", check);
  if (isValid !== undefined) assertFunction("isValid", isValid);
  // These are the command's words. Ignoring one would give false verdicts.
  for (const [name, meant] of Object.entries({ checker: "check", validator: "isValid" })) {
    if (name in problem) rejectArgument(name, Reflect.get(problem, name), `the name ${meant}`);
  }
  const limits = { seconds: REFERENCE_TIME * seconds, megabytes: Infinity, margin: 1 };
  return defineByShape(parseShape(shape), {
    reference: (input) => launchInProcess(reference)(input, limits),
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
