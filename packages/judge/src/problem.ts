// A problem's rules and suite, which the judge, the command, the export and the site all read.
import type { ParseOptions } from "@grid/grid-io";
import type { Fault } from "./answer";
import type { Judging, TestCase } from "./judging";
import type { SizeGroup } from "./suites/size-groups";

/** What it takes to read a user's own test, and to check an answer to it. */
export interface Reading<Case = unknown> {
  /** Reads an input as people save it, or with `strict`, only in the contest's format and bounds. */
  parse(input: string | Uint8Array, options?: ParseOptions): Case;
  /** Judges an output by the rules, and gives its first fault. */
  check(input: Case, output: string): Fault | undefined | Promise<Fault | undefined>;
  /** Why no contest solution could be asked to pass this input, if that is so. */
  objectTo?(input: Case): string | undefined | Promise<string | undefined>;
  /**
   * For a problem whose rules do not settle the answer: takes a test's own as right from now on, and
   * gives the reference's fault on that test, if it has one.
   */
  takeAnswer?(input: Case, answer: string): Promise<Fault | undefined>;
}

/** A problem with its options settled, whether it is built in or a user's own. */
export interface Rules<Case = unknown> extends Judging<Case>, Reading<Case> {
  /** In seconds. */
  readonly timeLimit: number;
  /** Within the contest's bounds, small cases first. A suite of a fixed length ignores `count`. */
  suite(seed: number, count?: number): TestCase<Case>[];
  /** What a case counts toward in a grade. Take it from `groupBySide`. */
  groupOf(input: Case): SizeGroup;
}

/** A built-in problem. `Case` is a parsed input. */
export interface Problem<Case = unknown, Options = object> {
  /** Its folder and its export have the same name. */
  readonly name: string;
  /** Its place in lists. Problems without one come last. */
  readonly rank?: number;
  /**
   * Set if its solution converses with the judge. It then needs a line in `internal/dialogues.ts`,
   * which is all that the site's workers load of it.
   */
  readonly isInteractive?: boolean;
  /** The options that `judge` takes for it alone. Each throws a `GridError` for a bad value. */
  readonly ownOptions?: Readonly<Record<string, (value: unknown) => void>>;
  /** The contest problems that one of its options chooses between. The first is the default. */
  readonly variants?: {
    readonly option: string;
    readonly label: string;
    readonly choices: readonly Choice[];
  };
  rules(options: Options): Rules<Case>;
}

/** One variant of a problem. Any but the default has `-VALUE` after its name and its `contest` folder. */
export interface Choice {
  readonly value: string | number;
  readonly label: string;
  /** The endings of the solved programs that can come near half of the time limit. */
  readonly slowSolutions?: readonly string[];
  /** Longer time limits for the site's editor, by language. */
  readonly browserSeconds?: Readonly<Record<string, number>>;
}
