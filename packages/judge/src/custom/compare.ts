import { locate } from "@grid/grid-io/internal/reader";
import { quote } from "@grid/grid-io/internal/text";

export interface Difference {
  readonly message: string;
  /** Its line in the solution's output, counted from 1. */
  readonly line: number;
}

const LONGEST_QUOTE = 40;

/** Compares two outputs token by token. Blanks and line ends only set tokens apart. `whose` names the first. */
export function findDifference(
  output: string,
  expected: string,
  whose = "yours",
): Difference | undefined {
  if (output === expected) return undefined;
  const [ours, theirs] = [output, expected].map((text) => text.matchAll(/[^ \t\r\n]+/g));
  for (;;) {
    const [token, wanted]: (RegExpMatchArray | undefined)[] = [
      ours.next().value,
      theirs.next().value,
    ];
    if (!token && !wanted) return undefined;
    if (token?.[0] === wanted?.[0]) continue;
    // In a long token, such as a row, what matters is where the two part.
    let same = 0;
    while (token && wanted && token[0][same] === wanted[0][same]) same++;
    const skipped = same < LONGEST_QUOTE ? 0 : same - LONGEST_QUOTE / 4;
    const show = (found?: RegExpMatchArray): string =>
      found
        ? quote((skipped ? "..." : "") + found[0].slice(skipped), LONGEST_QUOTE)
        : "nothing more";
    const { line, column } = locate(
      output,
      token ? (token.index as number) + same : output.trimEnd().length,
    );
    const place = token ? `at line ${line}, column ${column}` : "at the end";
    const message = `the two programs disagree ${place} of the output: ${whose} has ${show(token)} and the reference has ${show(wanted)}`;
    return { message, line };
  }
}
