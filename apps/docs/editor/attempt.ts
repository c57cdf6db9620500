// What Judge and Run do, given a way to launch the code.
import { isGridError } from "@grid/grid-io";
import { wordError } from "@grid/grid-io/internal/text";
import type { Report } from "@grid/judge";
import {
  createReport,
  illustrate,
  DEFAULT_MEGABYTES,
  type Launcher,
  type Progress,
  reportCompileError,
  type Rules,
  runCases,
  runJudge,
  type Session,
  type Variant,
} from "@grid/judge/internal";
import { type BrowserRun, DoesNotCompile } from "./launch";
import { type Language, LANGUAGES, secondsFor } from "./languages";

/** The command's default, so both run the same suite. */
const SEED = 1;
/** Each Python takes much memory, and a phone has many cores. */
const MOST_JOBS = 4;

export interface Attempt {
  readonly variant: Variant;
  readonly language: Language;
  readonly launch: Launcher;
  readonly onProgress?: (progress: Progress) => void;
}

export interface Result {
  readonly report: Report;
  /** Whether this was the playground's input, and not the suite. */
  readonly isTrial?: boolean;
  /** One case's runs: the first, and perhaps a dialogue. */
  readonly runs: readonly BrowserRun[];
  /** The line of the code that is at fault. */
  readonly line?: number;
}

/** Its message says why the playground's input cannot be given to a solution. */
export class UnfitInput extends Error {}

function sessionFor(
  { variant, language, launch, onProgress }: Attempt,
  options?: object,
): Omit<Session, "cases"> & { judging: Rules } {
  const limits = { seconds: secondsFor(variant, language), megabytes: DEFAULT_MEGABYTES };
  return {
    judging: variant.problem.rules({ ...options, ...variant.options }),
    launch,
    limits,
    seed: SEED,
    onProgress,
  };
}

/** As under the command, a syntax error is `CE`, and has no case. */
async function conclude(
  { language }: Attempt,
  session: Session,
  judging: Promise<Omit<Result, "line">>,
): Promise<Result> {
  try {
    const result = await judging;
    return { ...result, line: result.runs.at(-1)?.line };
  } catch (error) {
    if (!(error instanceof DoesNotCompile)) throw error;
    const { stderr, line } = error;
    const message = `${LANGUAGES[language].file} does not compile: ${error.message}`;
    return { report: reportCompileError(session, { message, stderr }), runs: [], line };
  }
}

export function judgeSuite(attempt: Attempt): Promise<Result> {
  const base = sessionFor(attempt);
  const jobs = Math.min(navigator.hardwareConcurrency || 1, MOST_JOBS);
  const session = { ...base, cases: base.judging.suite(SEED), jobs };
  const judging = runJudge(session).then(({ report, failure }) => ({
    report,
    runs: failure?.runs ?? [],
  }));
  return conclude(attempt, session, judging);
}

function parseCase(rules: Rules, text: string): unknown {
  try {
    return rules.parse(text);
  } catch (error) {
    throw isGridError(error) ? new UnfitInput(wordError(error)) : error;
  }
}

/** Judges one input just as it is, with no shrinking and no second try. */
export async function tryInput(attempt: Attempt, text: string, options?: object): Promise<Result> {
  const base = sessionFor(attempt, options);
  const input = parseCase(base.judging, text);
  const objection = await base.judging.objectTo?.(input);
  if (objection) throw new UnfitInput(objection);

  const firstRuns: BrowserRun[] = [];
  const launch: Launcher = async (given, limits) => {
    const run = await attempt.launch(given, limits);
    firstRuns[typeof given === "string" ? 0 : 1] ??= run;
    return run;
  };
  const cases = [{ name: "the playground's input", create: () => input }];
  const session = { ...base, cases, launch, discountsWaiting: true };
  const judging = runCases(session).then(({ results, finding }) => {
    const report = createReport(session, results, finding && illustrate(finding));
    return { report, isTrial: true, runs: finding?.failure.runs ?? firstRuns };
  });
  return conclude(attempt, session, judging);
}
