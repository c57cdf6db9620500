import { keyOf, nameOf, STRICT } from "./flags";
import { Source } from "./io/source";
import { PROBLEMS } from "./problems";

/**
 * Recognizes a well-formed `grid solve`, which is timed like a contest submission: loading
 * commander would take longer than solving. Anything else, and every mistake, is left to commander.
 */
export function planQuickSolve([command, name, ...words]: string[]): (() => void) | undefined {
  const problem = PROBLEMS.find((candidate) => candidate.name === name);
  if (command !== "solve" || !problem) return undefined;
  const known = [STRICT, ...(problem.flags.solve ?? [])];
  const flags: Record<string, unknown> = {};
  const files: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const flag = known.find((candidate) => nameOf(candidate) === words[at]);
    if (!flag) {
      if (/^-./.test(words[at]) || files.push(words[at]) > 1) return undefined;
    } else if (flag.usage === words[at]) {
      flags[keyOf(flag)] = true;
    } else {
      if (!flag.parse || ++at === words.length) return undefined;
      try {
        flags[keyOf(flag)] = flag.parse(words[at]);
      } catch {
        return undefined;
      }
    }
  }
  return () => problem.solve(new Source(files[0]), flags);
}
