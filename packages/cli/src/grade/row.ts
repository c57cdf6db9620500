import type { Report, Verdict } from "@grid/judge";

/** One entry of `submissions` in the `--json` output, so its fields are promised. */
export interface Row {
  readonly name: string;
  /** The source file that was judged. */
  readonly file: string | null;
  readonly language: string | null;
  /** Null if it could not be judged, and then `reason` says why. */
  readonly verdict: Verdict | null;
  readonly reason?: string;
  readonly passed: number;
  readonly total: number;
  readonly notRun: number;
  readonly limits?: Report["limits"];
  readonly slowest: Report["slowest"] | null;
  readonly peakMegabytes: number | null;
  readonly notes: readonly string[];
  /** The first fault, as it was before shrinking. */
  readonly failure?: Pick<
    NonNullable<Report["failure"]>,
    "message" | "rule" | "case" | "stderr" | "folder"
  >;
}
