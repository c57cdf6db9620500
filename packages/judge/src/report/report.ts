import type { Picture, Position } from "@grid/grid-io";

/**
 * Accepted, wrong answer, too much time, memory or output, a runtime error, idle when a move was
 * due, or a compile error. `MLE` and `CE` come only from the command.
 *
 * @example
 * ```ts
 * const verdict: Verdict = (await judge("gamejam", () => JSON.parse("{"))).verdict;
 * verdict; // => "RE"
 * ```
 */
export type Verdict = "AC" | "WA" | "TLE" | "MLE" | "OLE" | "RE" | "ILE" | "CE";

/**
 * What `grid judge --json` prints, plus the failure's picture. Later releases may add fields.
 *
 * @example
 * ```ts
 * const report: Report = await judge("gamejam", ({ write }) => write("goorm 0\n"));
 * [report.verdict, report.passed, report.failure?.rule]; // => ["WA", 0, "wrong-result"]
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
   * How many cases had their answer checked. In a problem of your own, a case has none to check
   * if there is no reference, or if that is too slow for it. With 0, `AC` means only that no run crashed or passed a limit.
   */
  readonly checked: number;
  /** The seed that the suite was made from. */
  readonly seed: number;
  /** The limits that each run was held to. */
  readonly limits: {
    /** The time limit. */
    readonly seconds: number;
    /** The memory limit, which only the command enforces. */
    readonly megabytes: number;
  };
  /** The slowest run, apart from those made while shrinking. */
  readonly slowest: {
    /** The name of the case with the slowest run. */
    readonly case: string;
    /** How long the slowest run took. */
    readonly seconds: number;
  };
  /** The most memory that a run used, or `null` where memory was not measured. */
  readonly peakMegabytes: number | null;
  /** Likely causes and warnings, in sentences of plain text. */
  readonly notes: readonly string[];
  /** What went wrong. It is there unless the verdict is `AC`. */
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
    /** For a case with a known answer, what the solution printed. */
    readonly output?: string;
    /** That answer, from a sample or the reference. */
    readonly expected?: string;
    /** Where a failing walk through a maze began. */
    readonly start?: Position;
    /** The cell of the fault, if it has one. */
    readonly position?: Position;
    /** The end of the solution's standard error, or the stack of what it threw. */
    readonly stderr: string;
    /** The failing case with the fault marked. A case with no grid, or too large to draw, has none. */
    readonly picture?: Picture;
    /** Where the command saved the failure. */
    readonly folder?: string;
    /** The names of the files that the command saved. */
    readonly files?: readonly string[];
    /** The command line that judges the saved case again. */
    readonly rerun?: string;
    /** The command line that feeds the failing run's input to the solution, with no judge. */
    readonly debug?: string;
    /** The command line that starts the saved script, which runs `debug` from any folder. */
    readonly script?: string;
  };
}
