// Reads the flags of `judge`, `stress` and `grade` into settled values. No code below sees a flag.
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import {
  CUSTOM_CASES,
  CUSTOM_SECONDS,
  DEFAULT_MEGABYTES,
  type Failure,
} from "@grid/judge/internal";
import { commandLine, type Language, UsageError } from "@grid/runner";
import { readProblemFolder, SHAPE_FILE } from "../custom/folder";
import { type CustomProblem, describeParts } from "../custom/problem";
import { keyOf, nameOf } from "../flags";
import { note } from "../io/output";
import { findAllTests } from "../own-tests/find-tests";
import { type BuiltIn, parserOf } from "../problems";
import type { Settings } from "../run/settings";
import { CUSTOM_FLAGS, FOLDER_CASES, type JudgeFlags, type TimeLimit } from "./judge-flags";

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
  { samples = [], tolerance, timeLimit = [], memoryLimit, encoding, sandbox }: JudgeFlags,
  problemFlags?: (failure?: Failure) => string[] | undefined,
): Settings["formatRerun"] {
  return ({ words, entries, failed, more = [] }) =>
    commandLine([
      "grid",
      ...command,
      ...more,
      ...(failed ? ["--tests", failed.path] : samples.flatMap((path) => ["--samples", path])),
      ...(tolerance === undefined ? [] : ["--tolerance", `${tolerance}`]),
      ...(problemFlags?.(failed?.failure) ?? []),
      // All of them, since a reference may be in another language than the solution.
      ...timeLimit.flatMap(wordsForLimit),
      ...(memoryLimit === DEFAULT_MEGABYTES ? [] : ["--memory-limit", `${memoryLimit}`]),
      ...(encoding ? ["--encoding", encoding] : []),
      ...entries.flatMap((name) => ["--entry", name]),
      ...(sandbox ? ["--sandbox"] : []),
      // Without it, a flag can be added at the end.
      ...(words.length > 1 || words[0].startsWith("-") ? ["--"] : []),
      ...words,
    ]);
}

/** `usual` is what the problem has where the flags do not say. */
function settleShared(
  flags: JudgeFlags,
  usual: { seconds: number; cases?: number; samples?: readonly string[] },
): Omit<Settings, "problem" | "formatRerun"> {
  const { tests, cases, timeLimit = [], jobs, verbose = false, out } = flags;
  const paths = tests ?? usual.samples ?? [];
  const lastLimit = (wanted?: Language): number | undefined =>
    timeLimit.filter(({ language }) => language === wanted).at(-1)?.seconds;
  const secrets = [...paths, out ?? ""];
  const wayOut = "Without --sandbox, a program can do whatever you can.";
  return {
    tests: findAllTests(paths),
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
  const misplaced = CUSTOM_FLAGS.find((flag) => Reflect.get(flags, keyOf(flag)) !== undefined);
  if (misplaced)
    throw new UsageError(`${nameOf(misplaced)} applies to a problem of your own, not to ${name}`);
  if (existsSync(join(name, SHAPE_FILE)))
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

/** `command` is the words after `grid` that name the problem. `folder` is where its parts were looked for, if anywhere. */
function settleCustom(
  problem: CustomProblem,
  flags: JudgeFlags,
  { command, cases, folder }: { command: string[]; cases: number; folder?: string },
): Settings {
  const { shape, generator, samples } = problem;
  const shared = settleShared(flags, { seconds: CUSTOM_SECONDS, cases, samples });
  if (!shape && !generator && shared.tests.length === 0) {
    const lacks = `${folder === "." ? "this folder" : folder} has no samples in test or tests, no ${SHAPE_FILE} and no generator`;
    throw new UsageError(
      [
        `there is nothing to run: ${lacks}. Save the statement's sample as ${join(folder ?? "", "test/1.in")} and its answer as ${join(folder ?? "", "test/1.out")}, or name yours with --samples PATH.`,
        ...problem.notes,
      ].join(" "),
    );
  }
  const unused = flags.tests && flags.samples ? ["--tests took the place of --samples."] : [];
  return {
    ...shared,
    problem,
    found: folder && describeParts(problem, flags.tests ?? samples, shared.tests),
    notes: [...problem.notes, ...unused, ...shared.notes],
    formatRerun: rerunning(command, flags),
  };
}

/** `solution` is left out where there are many. */
export function settleFolder(folder: string, flags: JudgeFlags, solution?: string[]): Settings {
  const { samples = [], tolerance, tests, encoding } = flags;
  const given = { samples, tolerance };
  const problem = readProblemFolder(folder, {
    given,
    solution,
    encoding,
    isNamed: true,
    needsSamples: !tests,
  });
  const settings = settleCustom(problem, flags, {
    command: ["judge", folder],
    cases: FOLDER_CASES,
    folder,
  });
  const { found = [], notes, tests: own } = settings;
  // The second generated case is the largest.
  const isCrowded = !tests && problem.shape && (flags.cases ?? Infinity) < own.length + 2;
  const crowding = isCrowded
    ? "The largest input was left out, since --cases counts the samples too."
    : [];
  // The folder was named, so its parts are no news.
  return { ...settings, found: undefined, notes: [found, crowding, notes].flat() };
}

/** Here the samples come on top of `--cases`, so that they never take the place of the largest input. */
export function settleStress(
  problem: CustomProblem,
  flags: JudgeFlags,
  { command, folder }: { command: string[]; folder?: string },
): Settings {
  const cases = flags.cases ?? CUSTOM_CASES;
  const spread = flags.tests ? flags : { ...flags, cases: undefined };
  return { ...settleCustom(problem, spread, { command, cases, folder }), mayFork: true };
}
