import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Failure, Rules, Session } from "@grid/judge/internal";
import { CAN_MEASURE, CAN_MEASURE_WAITING, type Language, type Workshop } from "@grid/runner";
import { note } from "../io/output";
import { type BuiltIn, parserOf } from "../problems";
import { type JudgeFlags, wordsForLimit } from "./flags";
import { readOwnTests } from "./own-tests";
import { checkOutFolder } from "./save";

/** A problem that is ready to be judged. */
export interface Task {
  readonly rules: Rules;
  /** Reads a user's own test. */
  readonly parse: (input: string | Uint8Array) => unknown;
  /** The problem's own flags, as they must be repeated to rerun a failure or the suite. */
  readonly rerunFlags?: (failure?: Failure) => string[] | undefined;
  readonly describeCoverage?: Session["describeCoverage"];
  /** The words after `grid` that judge by it again. */
  readonly invocation: readonly string[];
  /** A folder of tests that run before the suite. */
  readonly tests?: string;
  /** How many cases the suite has by default, if it can have any number. */
  readonly cases?: number;
  /** Set if one of its own programs is a command, and so runs in the current folder. */
  readonly takesTurns?: boolean;
}

export type OpenTask = (workshop: Workshop) => Task | Promise<Task>;

export function builtIn(problem: BuiltIn, flags: JudgeFlags): OpenTask {
  const { name } = problem;
  if (existsSync(join(name, "shape.txt")))
    note(`${name} is the built-in problem; for your folder of that name, write ./${name}`);
  return () => ({
    rules: problem.rules(flags),
    parse: parserOf(problem, flags),
    rerunFlags: (failure) => problem.rerunFlags?.(flags, failure),
    describeCoverage: problem.describeCoverage,
    invocation: ["judge", name],
  });
}

/** What the flags ask of every solution. */
export interface Plan extends Pick<Task, "rules" | "rerunFlags" | "invocation" | "takesTurns"> {
  readonly flags: JudgeFlags;
  readonly notes: readonly string[];
  /** What a solution that passes was not tried on. */
  readonly leftOut: readonly string[];
  /** All of a session but the solution. */
  sessionFor(language?: Language): Omit<Session, "launch">;
}

const UNMEASURED =
  "Memory and idleness cannot be measured on this platform. The memory limit is not enforced, and a solution that waits without flushing gets TLE.";

function* describeOverriddenLimits({ timeLimit = [] }: JudgeFlags): Generator<string> {
  for (const [at, { language, seconds }] of timeLimit.entries()) {
    const last = timeLimit.slice(at + 1).find((later) => later.language === language);
    if (last && last.seconds !== seconds)
      yield `${wordsForLimit({ language, seconds }).join(" ")} gave way to a later --time-limit.`;
  }
}

/** The time limit that the flags give a language, if any. */
export function secondsFor(
  { timeLimit = [] }: JudgeFlags,
  language?: Language,
): number | undefined {
  const lastFor = (wanted?: Language): number | undefined =>
    timeLimit.filter((limit) => limit.language === wanted).at(-1)?.seconds;
  return lastFor(language) ?? lastFor();
}

/** Finds all bad usage and bad tests before any solution runs. */
export async function makePlan(task: Task, flags: JudgeFlags): Promise<Plan> {
  if (flags.out !== undefined) checkOutFolder(flags.out);
  const notes = [...(CAN_MEASURE ? [] : [UNMEASURED]), ...describeOverriddenLimits(flags)];
  const { rules, rerunFlags, invocation, takesTurns } = task;
  const paths = flags.tests ?? (task.tests ? [task.tests] : []);
  const own = await readOwnTests(paths, task, flags.encoding, (text) => notes.push(text));
  const count = flags.tests ? 0 : flags.cases === undefined ? task.cases : flags.cases - own.length;
  const suite = count === undefined || count > 0 ? rules.suite(flags.seed, count) : [];
  const cases = [...own, ...suite].slice(0, flags.cases);
  const all = own.length + suite.length;
  const which = suite.length > 0 ? "The larger cases" : "The later tests";
  const leftOut =
    cases.length < all ? [`${which} were left out: --cases ran ${cases.length} of ${all}.`] : [];
  const sessionFor: Plan["sessionFor"] = (language) => ({
    judging: rules,
    cases,
    limits: {
      seconds: secondsFor(flags, language) ?? rules.timeLimit,
      megabytes: flags.memoryLimit,
    },
    seed: flags.seed,
    shrinkTime: flags.shrinkTime,
    describeCoverage: flags.tests && task.describeCoverage,
    discountsWaiting: CAN_MEASURE_WAITING,
  });
  return { rules, rerunFlags, invocation, takesTurns, flags, notes, leftOut, sessionFor };
}

/** A command's runs share the current folder, so they take turns unless the user says otherwise. */
export function jobsFor({ flags: { jobs, verbose }, takesTurns }: Plan, isSource: boolean): number {
  return verbose ? 1 : (jobs ?? (isSource && !takesTurns ? availableParallelism() : 1));
}
