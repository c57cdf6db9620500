import type { Failure, Rules, Session } from "@grid/judge/internal";
import type { Language } from "@grid/runner";
import type { CustomProblem } from "../custom/problem";
import type { TestFile } from "../own-tests/find-tests";

/** What to judge once more. */
interface Rerun {
  /** The solution, as it is typed. */
  readonly words: readonly string[];
  readonly entries: readonly string[];
  /** Flags to add. */
  readonly more?: readonly string[];
  /** A failure, and where its case lies. Without one, the whole suite is meant. */
  readonly failed?: { readonly failure: Failure; readonly path: string };
}

/** What `judge`, `stress` or `grade` was asked to do. `commands/settle` reads it from the flags, once. */
export interface Settings extends Pick<Session, "seed" | "describeCoverage"> {
  readonly problem: Rules | CustomProblem;
  /** Stands in for the problem's `parse` on the user's own tests. */
  readonly parseTest?: (input: string | Uint8Array) => unknown;
  /** Those tests, which run before the suite. */
  readonly tests: readonly TestFile[];
  /** How many cases the suite adds to that many tests. Nothing stands for all that it has. */
  suiteSize(tests: number): number | undefined;
  readonly mostCases: number;

  secondsFor(language?: Language): number;
  readonly megabytes: number;
  readonly shrinkTime: number;
  /** How many runs go side by side. */
  readonly jobs: { readonly forSources: number; readonly forCommands: number };
  /** Set if small cases may be forked from a started interpreter. */
  readonly mayFork?: boolean;
  /** The paths that no program may see, and a sentence on how to do without a sandbox. */
  readonly sandbox?: { readonly secrets: readonly string[]; readonly wayOut: string };
  /** Which file of a program's folder to run, where that is unclear. */
  readonly entries: readonly string[];
  readonly encoding?: string;

  readonly isVerbose: boolean;
  readonly isJson: boolean;
  /** The folder for failures and reports. */
  readonly out?: string;
  /** Which parts a problem has, if any were looked for in a folder. A report opens with it. */
  readonly found?: string;
  /** What the user should know about the flags. */
  readonly notes: readonly string[];
  /** The command line that holds a solution to the same rules again. */
  formatRerun(rerun: Rerun): string;
}
