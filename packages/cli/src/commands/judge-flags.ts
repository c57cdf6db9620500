// The flags that `grid judge`, `grid stress` and `grid grade` share.
import {
  DEFAULT_MEGABYTES,
  DEFAULT_SHRINK_SECONDS,
  PROBLEMS,
  CUSTOM_SECONDS,
} from "@grid/judge/internal";
import { type Language, languageNamed, LANGUAGES, UsageError } from "@grid/runner";
import { JSON_OUTPUT } from "./common";
import { type Flag, SEED, wholeNumber } from "../flags";
import { ENCODING } from "../io/encoding";
import type { ReadFlags } from "../problems/commands";

/** How many cases are made for a problem's folder. */
export const FOLDER_CASES = 200;

export interface TimeLimit {
  /** Left out for a limit on all languages. */
  readonly language?: Language;
  readonly seconds: number;
}

export interface JudgeFlags extends ReadFlags {
  readonly tests?: readonly string[];
  readonly samples?: readonly string[];
  readonly tolerance?: number;
  readonly cases?: number;
  readonly seed: number;
  readonly timeLimit?: readonly TimeLimit[];
  readonly memoryLimit: number;
  readonly shrinkTime: number;
  readonly entry?: readonly string[];
  readonly sandbox?: boolean;
  readonly jobs?: number;
  readonly verbose?: boolean;
  readonly out?: string;
  readonly json?: boolean;
}

function secondsFrom(least: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d*\.?\d+$/.test(text) && value >= least && value <= 3600) return value;
    throw new UsageError(`Expected a number of seconds from ${least} to 3600.`);
  };
}

function timeLimit(text: string): TimeLimit {
  const [, name, seconds] = /^(?:(.*)=)?([^]*)$/.exec(text) as (string | undefined)[];
  const language = name === undefined ? undefined : languageNamed(name);
  if (name !== undefined && !language) {
    const names = LANGUAGES.map((known) => known.name).join(", ");
    throw new UsageError(`Expected one of ${names} before the =.`);
  }
  return { language, seconds: secondsFrom(0.001)(seconds ?? "") };
}

function tolerance(text: string): number {
  const value = Number(text);
  if (/^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) && value <= 1) return value;
  throw new UsageError("Expected a number from 0 to 1, such as 1e-6 or 0.001.");
}

/** Only a problem of the user's own takes these. */
export const CUSTOM_FLAGS: readonly Flag[] = [
  {
    usage: "--samples <path>",
    help: "for your own problem: also run this sample, or all in this folder, first; may be repeated",
    repeats: true,
  },
  {
    usage: "--tolerance <error>",
    help: "for your own problem: accept numbers within this absolute or relative error, such as 1e-6",
    parse: tolerance,
  },
];

export const appliesToBuiltIn = (flag: Flag): boolean => !CUSTOM_FLAGS.includes(flag);

const USUAL_LIMITS = PROBLEMS.map((problem) => `${problem.name} ${problem.rules({}).timeLimit}`);

/** `cases` is the help of `--cases`, and `seconds` the default time limit in words. */
export const judgeFlags = (cases: string, seconds: string): Flag[] => [
  ...CUSTOM_FLAGS,
  {
    usage: "--tests <path>",
    help: "run this test, or all in this folder, and no other case; may be repeated",
    repeats: true,
  },
  { usage: "--cases <N>", help: cases, parse: wholeNumber(1, 1_000_000) },
  SEED,
  {
    usage: "--time-limit <seconds>",
    help: `for each process, or as in python=5 for one language; may be repeated (default: ${seconds})`,
    parse: timeLimit,
    repeats: true,
  },
  {
    usage: "--memory-limit <MB>",
    help: "for each process",
    parse: wholeNumber(1, 1_000_000),
    default: DEFAULT_MEGABYTES,
  },
  {
    usage: "--shrink-time <seconds>",
    help: "how long a failing case may be shrunk; 0 keeps it as it is",
    parse: secondsFrom(0),
    default: DEFAULT_SHRINK_SECONDS,
  },
  {
    usage: "--entry <name>",
    help: "which file of a program's folder to run, where that is unclear; may be repeated",
    repeats: true,
  },
  ENCODING,
  {
    usage: "--jobs <N>",
    help: "how many run side by side (default: the cores for source files, 1 for a command)",
    parse: wholeNumber(1, 1024),
  },
  {
    usage: "--verbose",
    help: "show the exchange and standard error as they happen, one run at a time",
  },
  JSON_OUTPUT,
];

export const JUDGE_FLAGS = judgeFlags(
  `run at most this many cases (default: the whole suite, or for a folder its tests and ${FOLDER_CASES} more)`,
  [...USUAL_LIMITS, `a folder ${CUSTOM_SECONDS}`].join(", "),
);
