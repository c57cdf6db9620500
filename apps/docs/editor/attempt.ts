// What Judge and Run do, given a way to launch the code.
import { parseColoring } from "@grid/four-coloring";
import { parseMatch } from "@grid/gamejam-sim";
import { isGridError, type Position } from "@grid/grid-io";
import type { Report } from "@grid/judge";
import {
  createJudging,
  createReport,
  DEFAULT_MEGABYTES,
  type Launcher,
  type Progress,
  runCases,
  runJudge,
  type Session,
} from "@grid/judge/internal";
import { parseMaze } from "@grid/maze-strategy";
import { type BrowserRun, DoesNotCompile } from "./launch";
import { type Language, LANGUAGES, type Variant, VARIANTS } from "./variants";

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
  /** One case's runs: for a maze, run 1 and a walk. */
  readonly runs: readonly BrowserRun[];
  /** The line of the code that is at fault. */
  readonly line?: number;
}

/** Its message says why the playground's input cannot be given to a solution. */
export class UnfitInput extends Error {}

function sessionFor(
  { variant, language, launch, onProgress }: Attempt,
  start?: Position,
): Omit<Session, "cases"> {
  const { problem, colors, seconds } = VARIANTS[variant];
  const limits = { seconds: seconds[language], megabytes: DEFAULT_MEGABYTES };
  return {
    judging: createJudging(problem, { colors, start }),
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
    const failure = { message, rule: "compile", case: "", shrunk: false, input: "", stderr };
    return { report: { ...createReport(session, []), verdict: "CE", failure }, runs: [], line };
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

function parseCase(variant: Variant, text: string): unknown {
  const { problem, colors } = VARIANTS[variant];
  try {
    if (problem === "coloring") return parseColoring(text, { colors });
    return problem === "maze" ? parseMaze(text) : parseMatch(text);
  } catch (error) {
    throw isGridError(error) ? new UnfitInput(error.message) : error;
  }
}

/** Judges one input just as it is, with no shrinking and no second try. */
export async function tryInput(attempt: Attempt, text: string, start?: Position): Promise<Result> {
  const base = sessionFor(attempt, start);
  const input = parseCase(attempt.variant, text);
  const objection = base.judging.objectTo?.(input);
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
    const hint = finding?.failure.hint;
    const found = finding && { ...finding, isSmaller: false, notes: hint ? [hint] : [] };
    const report = createReport(session, results, found);
    return { report, isTrial: true, runs: finding?.failure.runs ?? firstRuns };
  });
  return conclude(attempt, session, judging);
}
