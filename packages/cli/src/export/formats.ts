// The formats are one package with small differences, and these are all of them.
import type { SolutionExtension } from "@grid/judge/internal/contest";

export interface Dialect {
  /** `problem_format_version`. The legacy format has none, and cannot state a time limit. */
  readonly version?: string;
  /** The statement's path, whose ending names its language. */
  readonly statement: string;
  readonly outputValidator: string;
  /** The `type` of a problem that is run several times. */
  readonly multiPassType: string;
  readonly timeLimitFile?: string;
  /** The languages of the solutions that its tool can be counted on to run. */
  readonly languages: readonly SolutionExtension[];
  /** More lines for problem.yaml. */
  readonly settings?: readonly string[];
  /** More files. */
  readonly files?: Readonly<Record<string, string>>;
}

export interface Format extends Dialect {
  readonly isZip?: boolean;
  /** What differs for a problem that is run once, and for one that is run several times. */
  readonly batch?: Partial<Dialect>;
  readonly multiPass?: Partial<Dialect>;
}

const COMMON: Dialect = {
  version: "2025-09",
  statement: "statement/problem.en.tex",
  outputValidator: "output_validator",
  multiPassType: "[pass-fail, interactive, multi-pass]",
  // BAPCtools does not run JavaScript with Node, and DOMjudge has no Node by default.
  languages: ["cpp", "java", "py"],
};

export const FORMATS: Readonly<Record<string, Format>> = {
  icpc: {
    ...COMMON,
    batch: {
      // Without this, BAPCtools expects answers to pass with other letter case or line breaks.
      files: {
        "data/valid_output/test_group.yaml":
          "output_validator_args: [case_sensitive, space_change_sensitive]\n",
      },
    },
  },
  kattis: {
    ...COMMON,
    // With any Java before 21, problemtools reports an error in the package.
    languages: ["cpp", "py"],
    batch: {
      version: undefined,
      statement: "problem_statement/problem.en.tex",
      outputValidator: "output_validators/check_output",
      settings: ["validation: custom"],
    },
    multiPass: { version: "2023-07-draft" },
  },
  domjudge: {
    ...COMMON,
    isZip: true,
    statement: "problem.html",
    multiPassType: "pass-fail interactive multi-pass",
    timeLimitFile: ".timelimit",
  },
};
