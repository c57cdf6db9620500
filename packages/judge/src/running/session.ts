import type { Coverage, Failure, Judging, TestCase } from "../judging";
import type { Audience } from "../report/note";
import type { Launcher } from "./launcher";

export const DEFAULT_SHRINK_SECONDS = 15;

export type Progress =
  | {
      readonly stage: "testing";
      readonly done: number;
      readonly total: number;
      readonly name: string;
    }
  | { readonly stage: "shrinking" | "rerunning"; readonly failure: Failure };

/** One solution, and all that is needed to judge it. */
export interface Session<Case = unknown> {
  readonly judging: Judging<Case>;
  /** At least one. */
  readonly cases: readonly TestCase<Case>[];
  readonly launch: Launcher;
  /** Gives a build that checks itself as it runs, if there is one. It only explains a crash. */
  readonly prepareChecked?: () => Promise<Launcher | undefined>;
  readonly limits: { readonly seconds: number; readonly megabytes: number };
  readonly seed: number;
  /** In seconds. */
  readonly shrinkTime?: number;
  /** Set if its reader has no way to give a run or shrinking more time. */
  readonly hasFixedLimits?: boolean;
  /** How many cases run side by side. The verdict and the reported case do not depend on it. */
  readonly jobs?: number;
  /** Goes on past a failure, until a few timeouts or floods come in a row. */
  readonly isExhaustive?: boolean;
  /** Set if the launcher leaves out the wait for a processor. Otherwise a `TLE` must happen twice. */
  readonly discountsWaiting?: boolean;
  /** Set if a pass should say how much of its cases was tried. It gives that sentence. */
  readonly describeCoverage?: (coverage: Coverage) => string;
  /** Whom the report is for. The default is the operator. */
  readonly reader?: Audience;
  /** Called as each case begins, when shrinking does, and before its result is run again. */
  readonly onProgress?: (progress: Progress) => void;
}
