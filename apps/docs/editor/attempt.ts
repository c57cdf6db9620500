// Judges code in the browser, whatever the problem.
import type { Report } from "@grid/judge";
import {
  DEFAULT_MEGABYTES,
  type Failure,
  type Launcher,
  type Progress,
  reportCompileError,
  runJudge,
  type Session,
} from "@grid/judge/internal";
import type { Language } from "./languages";
import { type BrowserRun, DoesNotCompile, type Launched } from "./launch";

/** The command's default, so both run the same cases. */
export const SEED = 1;
/** Memory is not measured, but a report names the limit. */
export const LIMITS = { megabytes: DEFAULT_MEGABYTES };
/** Each Python takes much memory, and a phone has many cores. */
const MOST_JOBS = 4;

/** What one press of a button has to work with. */
export interface Tools {
  launcherFor(language: Language, program: Launched): Launcher;
  onProgress(progress: Progress): void;
}

export interface Result {
  readonly report: Report;
  readonly failure?: Failure;
  /** Set for a pass that shows too little to be called accepted. */
  readonly caveat?: { readonly headline: string; readonly advice: string };
  /** Whether this was the playground's input, and not the suite. */
  readonly isTrial?: boolean;
  /** One case's runs: the first, and perhaps a dialogue. */
  readonly runs: readonly BrowserRun[];
  /** The line of the code that is at fault. */
  readonly line?: number;
}

/** What is wrong with some code. */
export interface Fault {
  readonly source?: string;
  readonly line?: number;
  readonly isSyntax?: boolean;
  /** Set if only the command can judge it. */
  readonly needsCommand?: boolean;
}

/** Its message is a sentence on why there is nothing to judge. */
export class Unfit extends Error {
  constructor(
    message: string,
    readonly fault?: Fault,
  ) {
    super(message);
  }
}

export type Terms = Pick<Session, "judging" | "cases" | "launch" | "limits" | "onProgress">;

/** The launcher makes sure of a timeout itself. */
export const toSession = (terms: Terms): Session => ({
  ...terms,
  seed: SEED,
  discountsWaiting: true,
  hasFixedLimits: true,
});

/** As under the command, a syntax error is `CE`, and has no case. */
export async function conclude(
  file: string,
  session: Session,
  judging: Promise<Omit<Result, "line">>,
): Promise<Result> {
  try {
    const result = await judging;
    return { ...result, line: result.report.failure && result.runs.at(-1)?.line };
  } catch (error) {
    if (!(error instanceof DoesNotCompile)) throw error;
    const { stderr, line } = error;
    const message = `${file} does not compile: ${error.message}`;
    return { report: reportCompileError(session, { message, stderr }), runs: [], line };
  }
}

export function judgeCases(file: string, terms: Terms): Promise<Result> {
  const jobs = Math.min(navigator.hardwareConcurrency || 1, MOST_JOBS);
  const session = { ...toSession(terms), jobs };
  const judging = runJudge(session).then(({ report, failure }) => ({
    report,
    failure,
    runs: failure?.runs ?? [],
  }));
  return conclude(file, session, judging);
}
