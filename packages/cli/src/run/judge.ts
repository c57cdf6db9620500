// What `grid judge` and `grid stress` do: judge one solution, and report on it.
import type { Report } from "@grid/judge";
import {
  Interrupted,
  type Outcome,
  type Progress,
  reportCompileError,
  runJudge,
  wordNotes,
} from "@grid/judge/internal";
import { inWorkshop, prepareProgram, type Workshop } from "@grid/runner";
import { EXIT_REJECTED } from "../exit-status";
import { note } from "../io/output";
import { encloseIfAsked, openContext } from "./context";
import { saveBlamedInput, saveFailure, saveInput } from "./evidence";
import { runForking, type Unrepeated } from "./forking";
import { hintsFor } from "./hints";
import { printReport, showProgress } from "./print";
import { checkOutFolder } from "./save";
import { createSession, termsFor } from "./session";
import type { Settings } from "./settings";

const NOT_REPEATED =
  "A case went wrong once, but not again in fresh processes, so one of the programs may depend on chance or on the order of a set.";

function describeProgress(progress: Progress, shrinkTime: number): string {
  if (progress.stage === "testing")
    return `Case ${progress.done + 1} of ${progress.total}: ${progress.name}`;
  return `${progress.failure.verdict}. Shrinking the case for up to ${shrinkTime} s; Ctrl-C keeps the best so far`;
}

async function judgeIn(workshop: Workshop, settings: Settings, words: string[]): Promise<Outcome> {
  showProgress("Compiling");
  const preparing = prepareProgram(words, workshop, settings.entries);
  // It compiles beside the problem's own programs, whose faults are named first.
  preparing.catch(() => {});
  const context = await openContext(settings, workshop);
  const solution = await preparing;
  showProgress("");
  if (!("launch" in solution))
    return { report: reportCompileError(termsFor(context, solution.language), solution) };

  let [done, total] = [0, context.cases.length];
  const jobs = solution.language ? context.jobs : settings.jobs.forCommands;
  const session = createSession(context, solution, jobs, (progress) => {
    if (progress.stage === "testing") ({ done, total } = progress);
    showProgress(describeProgress(progress, settings.shrinkTime));
  });
  const judging = settings.mayFork
    ? runForking(session, context.rules, workshop)
    : runJudge(session);
  const outcome = await judging.catch((error: unknown) => {
    showProgress("");
    if (error instanceof Interrupted)
      note(`stopped after ${done} of ${total} cases, with no verdict`);
    throw error;
  });
  if (!("report" in outcome)) return judgeAfresh(workshop, settings, words, outcome);
  const { failure } = outcome;
  const report = await saveFailure(outcome, settings, solution);
  const hints = failure ? hintsFor(failure, solution) : context.leftOut;
  const notes = wordNotes([...context.notes, ...hints, ...report.notes]);
  return { ...outcome, report: { ...report, notes } };
}

/** If this search passes, the case that went wrong in the first is still worth a look. */
async function judgeAfresh(
  workshop: Workshop,
  settings: Settings,
  words: string[],
  { input }: Unrepeated,
): Promise<Outcome> {
  showProgress("");
  note("searching again with only fresh processes, to make sure of what went wrong");
  const outcome = await judgeIn(workshop, { ...settings, mayFork: false }, words);
  if (outcome.report.failure) return outcome;
  const saved = input === undefined ? "" : ` ${saveInput(input, settings.out)}`;
  return { ...outcome, opening: [NOT_REPEATED + saved, ...(outcome.opening ?? [])] };
}

/** In JSON, what opens a report is among its notes, and first. */
function withOpening({ report, failure, opening: own = [] }: Outcome, found?: string): Outcome {
  const opening = found ? [found, ...own] : own;
  return {
    report: { ...report, notes: [...new Set([...opening, ...report.notes])] },
    failure,
    opening,
  };
}

/** Gives the report that it has printed, unless it was interrupted. */
export async function judge(settings: Settings, words: string[]): Promise<Report | undefined> {
  const { out, isJson, found } = settings;
  if (out !== undefined) checkOutFolder(out);
  let report: Report | undefined;
  await inWorkshop(settings, async (workshop) => {
    const outcome = await judgeIn(await encloseIfAsked(workshop, settings), settings, words)
      .finally(() => showProgress(""))
      .catch((error) => {
        // The fault may be that of a file which the user never named.
        if (found && !(error instanceof Interrupted)) note(found);
        return saveBlamedInput(error, out);
      });
    ({ report } = outcome);
    if (report.failure) process.exitCode = EXIT_REJECTED;
    printReport(withOpening(outcome, found), isJson);
  });
  return report;
}
