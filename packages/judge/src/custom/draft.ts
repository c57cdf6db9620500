import { GridError } from "@grid/grid-io";
import { rejectArgument } from "@grid/grid-io/internal/arguments";
import { MAX_TEXT_BYTES, TOO_MUCH_TEXT } from "@grid/grid-io/internal/reader";
import { draftFrom } from "@grid/shapes";

/**
 * Drafts the shape of a {@link CustomProblem} from sample inputs, with one statement on each line.
 * The draft reads every sample. It is still a guess, and samples show no bounds, so check it against
 * the problem's statement and add those.
 *
 * Takes O(the inputs' length) time, plus that of a search with a fixed limit on its steps.
 *
 * @param inputs One or more sample inputs of the problem, each as a whole text.
 * @returns The text to use as a problem's `shape`.
 * @throws {@link grid-io!GridError | GridError} `no-layout`, with the input and the line, if no
 * shape fits, and `empty-input` if an input is blank. Also `too-large` for an input past 256 MiB,
 * and `invalid-argument` unless there is an array of one or more strings.
 * @example
 * ```js
 * draftShape(["2 3\n..#\n#..\n", "1 2\n.#\n"]); // => "n m\nn x m chars .#\n"
 * ```
 */
export function draftShape(inputs: readonly string[]): string {
  if (!Array.isArray(inputs)) rejectArgument("inputs", inputs, "an array of strings");
  if (inputs.length === 0) rejectArgument("inputs.length", 0, "at least 1");
  const samples = Array.from(inputs, (text: unknown, at) => {
    const name = `inputs[${at}]`;
    if (typeof text !== "string") rejectArgument(name, text, "a string");
    if (text.length > MAX_TEXT_BYTES) throw new GridError("too-large", `${name}: ${TOO_MUCH_TEXT}`);
    return { name, text };
  });
  return draftFrom(samples).shape;
}
