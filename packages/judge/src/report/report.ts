import type { Picture, Position } from "@grid/grid-io";

/**
 * Accepted, wrong answer, too much time, memory or output, a runtime error, idle when a move was
 * due, or a compile error. `MLE` and `CE` come only from the command.
 *
 * @example
 * ```js
 * const report = await judge("gamejam", () => {
 *   throw new Error("not written yet");
 * });
 * report.verdict; // => "RE"
 * ```
 */
export type Verdict = "AC" | "WA" | "TLE" | "MLE" | "OLE" | "RE" | "ILE" | "CE";

/**
 * What `grid judge --json` prints, plus the failure's picture. Later releases may add fields.
 *
 * @example
 * ```js
 * // This solution changes every letter, but never looks at the neighbors.
 * function solution({ readLine, write }) {
 *   readLine();
 *   for (let row = readLine(); row !== undefined; row = readLine()) {
 *     const changed = [...row].map((letter) => (letter === "A" ? "B" : "A"));
 *     write(`${changed.join("")}\n`);
 *   }
 * }
 * const { verdict, failure } = await judge("coloring", solution);
 * [verdict, failure.rule, failure.input]; // => ["WA", "same-as-neighbor", "1 2\nAA\n"]
 * console.log(failure.picture.toText());
 * ```
 */
export interface Report {
  /** `AC`, or the verdict of the first case that failed. */
  readonly verdict: Verdict;
  /** How many cases passed before the first failure. */
  readonly passed: number;
  /** How many cases there were to run. */
  readonly total: number;
  /**
   * How many cases had their answer checked. In a problem of your own, a case has none to check if
   * there is no reference, or if that is too slow for it. With 0, `AC` means only that no run
   * crashed or passed a limit.
   */
  readonly checked: number;
  /** The seed that the suite was made from. */
  readonly seed: number;
  /** The limits that each run was held to. */
  readonly limits: {
    /** The time limit, in seconds. */
    readonly seconds: number;
    /** The memory limit, in megabytes. Only the command enforces it. */
    readonly megabytes: number;
  };
  /** The slowest run, apart from those made while shrinking. */
  readonly slowest: {
    /** The name of the case with the slowest run. */
    readonly case: string;
    /** How long the slowest run took, in seconds. */
    readonly seconds: number;
  };
  /** The most memory that a run used, or `null` where memory was not measured. */
  readonly peakMegabytes: number | null;
  /** Likely causes and warnings, in sentences of plain text. */
  readonly notes: readonly string[];
  /** What went wrong. It is present unless the verdict is `AC`. */
  readonly failure?: {
    /** The fault, in a sentence of plain text. */
    readonly message: string;
    /** A stable name for the broken rule, such as `unchanged`. Later releases may add rules. */
    readonly rule: string;
    /** The name of the case that first failed, before shrinking. */
    readonly case: string;
    /** Whether `input` is smaller or simpler than the case that first failed. */
    readonly shrunk: boolean;
    /** The failing case, as a contest input. */
    readonly input: string;
    /** What the solution printed. It is present whenever `expected` is, or a checker rejected it. */
    readonly output?: string;
    /**
     * The right output. It is present in a problem of your own, if a sample or the reference gave
     * one.
     */
    readonly expected?: string;
    /**
     * Where the failing walk began, counted from 0. It is present only if a walk through a maze
     * failed.
     */
    readonly start?: Position;
    /** The cell of the fault, counted from 0. It is present if the fault is in one cell. */
    readonly position?: Position;
    /** The end of the solution's standard error, or the stack of what it threw. */
    readonly stderr: string;
    /**
     * The failing case with the fault marked. It is present unless the case has no grid or is too
     * large to draw.
     */
    readonly picture?: Picture;
    /**
     * The folder that holds the failure's files. It is present only if the command saved the
     * failure.
     */
    readonly folder?: string;
    /** The names of the files in `folder`. It is present whenever `folder` is. */
    readonly files?: readonly string[];
    /**
     * The command line that judges the saved case again. It is present only if the command saved
     * the failure.
     */
    readonly rerun?: string;
    /**
     * The command line that feeds the failing run's input to the solution, with no judge. It is
     * present only if the command saved the failure, and the solution did not run in a sandbox.
     */
    readonly debug?: string;
    /**
     * The command line that starts the saved script, which runs `debug` from any folder. It is
     * present only with `debug`.
     */
    readonly script?: string;
  };
}
