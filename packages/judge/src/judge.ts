import {
  assertFunction,
  assertInteger,
  assertObject,
  assertOneOf,
  rejectArgument,
} from "@grid/grid-io/internal/arguments";
import { MAX_SEED } from "@grid/grid-io/internal/generators";
import type { Problem } from "./problem";
import { type ProblemName, PROBLEMS } from "./problems";
import type { Report } from "./report/report";
import { launchInProcess, type Program } from "./running/in-process";
import { DEFAULT_MEGABYTES } from "./running/launcher";
import { runJudge } from "./running/run-judge";
import { admitSamples, type CustomProblem, defineInProcess } from "./custom/in-process";

/**
 * The options of {@link judge}, which mean what the flags of `grid judge` do.
 *
 * @example
 * ```js
 * const options = { colors: 3, cases: 5, seed: 7, timeLimit: 0.5 };
 * const report = await judge("coloring", () => {}, options);
 * [report.total, report.seed, report.limits.seconds]; // => [5, 7, 0.5]
 * ```
 */
export interface JudgeOptions {
  /** Picks the suite's cases: a whole number from 0 to 2³² − 1. The default is 1. */
  readonly seed?: number;
  /**
   * Runs at most this many cases, the smallest first. By default, a built-in problem runs its whole
   * suite. For a problem of your own the default is 1,000, and they are spread over all sizes. Its
   * samples come on top, and so do the cases that its reference is too slow for.
   */
  readonly cases?: number;
  /** For `coloring`, how many letters there are: 2 to 26. The default is 4. */
  readonly colors?: number;
  /**
   * For `maze`, how many starts to try in each maze: at least 1, or `"all"`. By default, all are
   * tried in a maze with up to 25. A larger one gets a few: the farthest, those that look likely to
   * fail, and some at random.
   */
  readonly starts?: number | "all";
  /**
   * The seconds that each run may take, more than 0. The default is 5 for `maze`, 2 for `gamejam`,
   * 1 for `coloring`, and 2 for a problem of your own.
   */
  readonly timeLimit?: number;
  /**
   * The seconds to spend on shrinking, which is the search for a smaller case that also fails. The
   * default is 15, and 0 keeps the case as it is.
   */
  readonly shrinkTime?: number;
}

/** Gives the options that are the problem's own, and refuses those of the others. */
function ownOptionsOf(problem: Problem | undefined, options: object): object {
  const own: Record<string, unknown> = {};
  for (const key of PROBLEMS.flatMap(({ ownOptions = {} }) => Object.keys(ownOptions))) {
    const value: unknown = Reflect.get(options, key);
    if (value === undefined) continue;
    const assert = problem?.ownOptions?.[key];
    if (!assert) rejectArgument(key, value, `none for ${problem?.name ?? "a problem of your own"}`);
    assert(value);
    own[key] = value;
  }
  return own;
}

function assertOptions(options: JudgeOptions): void {
  assertObject("options", options);
  const { seed = 1, cases = 1, timeLimit = 1, shrinkTime = 0 } = options;
  // A problem with only samples makes no cases, so no generator would check it.
  assertInteger("seed", seed, 0, MAX_SEED);
  assertInteger("cases", cases, 1, Number.MAX_SAFE_INTEGER);
  if (typeof timeLimit !== "number" || !(timeLimit > 0))
    rejectArgument("timeLimit", timeLimit, "seconds, more than 0");
  if (typeof shrinkTime !== "number" || !(shrinkTime >= 0))
    rejectArgument("shrinkTime", shrinkTime, "seconds, 0 or more");
}

/**
 * Runs a function on the suite of a built-in problem, or on cases made for a {@link CustomProblem},
 * and shrinks and draws its first failure. A throw is `RE`. The function runs in the caller's
 * thread, so its memory is not measured, and a loop that neither reads nor writes cannot be
 * stopped.
 *
 * Takes O(the suite's cells) time, plus the function's own and that of shrinking.
 *
 * @param problem The name of a built-in problem, or a problem of your own.
 * @param program The solution to judge, as a function that reads lines and writes text.
 * @param options The seed, the number of cases and the limits. By default, the whole suite is run
 * with seed 1 and the problem's own time limit.
 * @returns The report. A solution that fails is a result, so the promise is still fulfilled.
 * @throws {@link grid-io!GridError | GridError} `invalid-argument` for a bad problem, program or
 * option, or a sample that `isValid` refuses. For a problem of your own, also `bad-shape`,
 * `impossible-shape`, `too-large`, `bad-reference`, `bad-checker` and `bad-validator`. A sample
 * that does not fit the shape gives `broken-rule`, or a reading error such as `bad-number`. Each
 * comes as a rejection of the promise.
 * @example
 * ```js
 * // This solution always names the same winner and score.
 * const report = await judge("gamejam", ({ write }) => write("goorm 3\n"));
 * report.verdict; // => "WA"
 * report.failure.input; // => "3\n1 3\n2 1\n3L 1R 1R\n1R 1R 1R\n1R 1R 1R\n"
 * console.log(report.failure.picture.toText());
 * ```
 */
export async function judge(
  problem: ProblemName | CustomProblem,
  program: Program,
  options: JudgeOptions = {},
): Promise<Report> {
  const isCustom = typeof problem === "object" && problem !== null;
  if (!isCustom)
    assertOneOf(
      "problem",
      problem,
      PROBLEMS.map(({ name }) => name),
    );
  assertFunction("program", program);
  assertOptions(options);
  const { seed = 1, shrinkTime } = options;
  const builtIn = PROBLEMS.find(({ name }) => name === problem);
  const own = ownOptionsOf(builtIn, options);
  const judging =
    builtIn?.rules(own) ?? defineInProcess(problem as CustomProblem, options.timeLimit);
  const samples = isCustom ? await admitSamples(problem, judging) : [];
  const { report } = await runJudge({
    judging,
    cases: [...samples, ...judging.suite(seed, options.cases).slice(0, options.cases)],
    launch: launchInProcess(program),
    limits: { seconds: options.timeLimit ?? judging.timeLimit, megabytes: DEFAULT_MEGABYTES },
    seed,
    shrinkTime,
  });
  return report;
}
