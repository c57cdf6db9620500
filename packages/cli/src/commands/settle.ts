// Reads the flags of `judge`, `stress` and `grade` into settled values. No code below sees a flag.
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { DEFAULT_MEGABYTES, type Failure, SHAPE_SECONDS } from "@grid/judge/internal";
import { commandLine, type Language } from "@grid/runner";
import { type CustomProblem, readProblemFolder } from "../custom/problem";
import { note } from "../io/output";
import { type BuiltIn, parserOf } from "../problems";
import type { Settings } from "../run/settings";
import { FOLDER_CASES, type JudgeFlags, type TimeLimit } from "./judge-flags";

function wordsForLimit({ language, seconds }: TimeLimit): string[] {
  return ["--time-limit", `${language ? `${language.name}=` : ""}${seconds}`];
}

function* describeOverridden(limits: readonly TimeLimit[]): Generator<string> {
  for (const [at, limit] of limits.entries()) {
    const last = limits.slice(at + 1).find(({ language }) => language === limit.language);
    if (last && last.seconds !== limit.seconds)
      yield `${wordsForLimit(limit).join(" ")} gave way to a later --time-limit.`;
  }
}

/** `problemFlags` gives a built-in problem's own flags. */
function rerunning(
  command: string[],
  { timeLimit = [], memoryLimit, encoding, sandbox }: JudgeFlags,
  problemFlags?: (failure?: Failure) => string[] | undefined,
): Settings["formatRerun"] {
  return ({ words, entries, failed }) =>
    commandLine([
      "grid",
      ...command,
      ...(failed ? ["--tests", failed.path] : []),
      ...(problemFlags?.(failed?.failure) ?? []),
      // All of them, since a reference may be in another language than the solution.
      ...timeLimit.flatMap(wordsForLimit),
      ...(memoryLimit === DEFAULT_MEGABYTES ? [] : ["--memory-limit", `${memoryLimit}`]),
      ...(encoding ? ["--encoding", encoding] : []),
      ...entries.flatMap((name) => ["--entry", name]),
      ...(sandbox ? ["--sandbox"] : []),
      "--",
      ...words,
    ]);
}

/** `usual` is what the problem has where the flags do not say. */
function settleShared(
  flags: JudgeFlags,
  usual: { seconds: number; cases?: number; tests?: readonly string[] },
): Omit<Settings, "problem" | "formatRerun"> {
  const { tests, cases, timeLimit = [], jobs, verbose = false, out } = flags;
  const lastLimit = (wanted?: Language): number | undefined =>
    timeLimit.filter(({ language }) => language === wanted).at(-1)?.seconds;
  const secrets = [...(tests ?? []), out ?? ""];
  const wayOut = "Without --sandbox, a program can do whatever you can.";
  return {
    tests: tests ?? usual.tests ?? [],
    suiteSize(own) {
      if (tests) return 0;
      return cases === undefined ? usual.cases : Math.max(0, cases - own);
    },
    mostCases: cases ?? Infinity,
    seed: flags.seed,
    secondsFor: (language) => lastLimit(language) ?? lastLimit() ?? usual.seconds,
    megabytes: flags.memoryLimit,
    shrinkTime: flags.shrinkTime,
    jobs: {
      forSources: verbose ? 1 : (jobs ?? availableParallelism()),
      // A command's runs share the current folder, so they take turns unless the user says otherwise.
      forCommands: verbose ? 1 : (jobs ?? 1),
    },
    sandbox: flags.sandbox ? { secrets, wayOut } : undefined,
    entries: flags.entry ?? [],
    encoding: flags.encoding,
    isVerbose: verbose,
    isJson: flags.json ?? false,
    out,
    notes: [...describeOverridden(timeLimit)],
  };
}

export function settleBuiltIn(problem: BuiltIn, flags: JudgeFlags): Settings {
  const { name } = problem;
  if (existsSync(join(name, "shape.txt")))
    note(`${name} is the built-in problem; for your folder of that name, write ./${name}`);
  const rules = problem.rules(flags);
  return {
    ...settleShared(flags, { seconds: rules.timeLimit }),
    problem: rules,
    parseTest: parserOf(problem, flags),
    describeCoverage: flags.tests && problem.describeCoverage,
    formatRerun: rerunning(["judge", name], flags, (failure) =>
      problem.rerunFlags?.(flags, failure),
    ),
  };
}

/** `command` is the words after `grid` that name the problem, and `cases` how many are made by default. */
export function settleCustom(
  problem: CustomProblem,
  flags: JudgeFlags,
  { command, cases }: { command: string[]; cases: number },
): Settings {
  return {
    ...settleShared(flags, { seconds: SHAPE_SECONDS, cases, tests: problem.tests }),
    problem,
    formatRerun: rerunning(command, flags),
  };
}

export function settleFolder(folder: string, flags: JudgeFlags): Settings {
  const problem = readProblemFolder(folder, flags.encoding);
  return settleCustom(problem, flags, { command: ["judge", folder], cases: FOLDER_CASES });
}
