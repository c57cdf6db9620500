import { type Flag, keyOf, nameOf, STRICT } from "./flags";
import { Source } from "./io/source";
import type { Problem } from "./problem";
import * as coloring from "./problems/coloring/solve";
import * as gamejam from "./problems/gamejam/solve";
import * as maze from "./problems/maze/solve";

/** Only the solving half of each problem. One that is not here works all the same, through commander. */
const SOLVERS: Record<string, Pick<Problem, "solve"> & { SOLVE_FLAGS?: readonly Flag[] }> = {
  maze,
  gamejam,
  coloring,
};

/**
 * Recognizes a well-formed `grid solve`, which is timed like a contest submission: loading
 * commander would take longer than solving. Anything else, such as a mistake or a repeated flag, is left to commander.
 */
export function planQuickSolve([command, name, ...words]: string[]): (() => void) | undefined {
  if (command !== "solve" || !Object.hasOwn(SOLVERS, name)) return undefined;
  const { solve, SOLVE_FLAGS = [] } = SOLVERS[name];
  const known = [STRICT, ...SOLVE_FLAGS];
  const flags: Record<string, unknown> = {};
  const files: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const flag = known.find((candidate) => nameOf(candidate) === words[at]);
    if (!flag) {
      if (/^-./.test(words[at]) || files.push(words[at]) > 1) return undefined;
    } else if (keyOf(flag) in flags) {
      return undefined;
    } else if (flag.usage === words[at]) {
      flags[keyOf(flag)] = true;
    } else {
      if (!flag.parse || ++at === words.length) return undefined;
      try {
        const value = flag.parse(words[at]);
        flags[keyOf(flag)] = flag.repeats ? [value] : value;
      } catch {
        return undefined;
      }
    }
  }
  return () => solve(new Source(files[0]), flags);
}
