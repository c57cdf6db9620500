import type { Report, Verdict } from "@grid/judge";

export interface Group {
  readonly name: string;
  /** Whether all of its cases were passed. */
  readonly ok: boolean;
  readonly passed: number;
  readonly total: number;
  /** What it is worth, if `--points` says. */
  readonly points?: number;
}

/** One entry of `submissions` in the `--json` output, so its fields are promised. */
export interface Row {
  readonly name: string;
  /** These three are there with `--from`, and null where the download does not say. */
  readonly student?: string | null;
  readonly id?: string | null;
  readonly late?: boolean | null;
  /** The source file that was judged. */
  readonly file: string | null;
  readonly language: string | null;
  /** Null if it could not be judged, and then `reason` says why. */
  readonly verdict: Verdict | null;
  readonly reason?: string;
  readonly passed: number;
  readonly total: number;
  /** How many cases had their answer checked. */
  readonly checked: number;
  readonly notRun: number;
  /** A verdict is null for a case that was not run. */
  readonly cases: readonly { name: string; group?: string; verdict: Verdict | null }[];
  /** Null if it could not be judged, like `score`, which is there with `--points`. */
  readonly groups: readonly Group[] | null;
  readonly score?: number | null;
  /** The path of its `report.txt`, with `--out`. */
  readonly reportFile?: string;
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
