import {
  Interrupted,
  type Outcome,
  type Progress,
  reportCompileError,
  runJudge,
} from "@grid/judge/internal";
import { inWorkspace, prepareProgram, type Workspace } from "@grid/runner";
import { EXIT_REJECTED } from "../exit-status";
import { note } from "../io/output";
import { saveBlamedInput, saveFailure } from "./evidence";
import type { JudgeFlags } from "./flags";
import { hintsFor } from "./hints";
import { jobsFor, makePlan, type OpenTask } from "./plan";
import { printReport, showProgress } from "./print";
import { createSession } from "./session";
import { enclose, openWorkshop } from "./workshop";

function describeProgress(progress: Progress, { shrinkTime }: JudgeFlags): string {
  if (progress.stage === "testing")
    return `Case ${progress.done + 1} of ${progress.total}: ${progress.name}`;
  return `${progress.failure.verdict}. Shrinking the case for up to ${shrinkTime} s; Ctrl-C keeps the best so far`;
}

async function judgeWords(
  open: OpenTask,
  words: string[],
  flags: JudgeFlags,
  workspace: Workspace,
): Promise<Outcome> {
  const wayOut = "Without --sandbox, a program can do whatever you can.";
  const workshop = await enclose(openWorkshop(workspace, flags), flags, [], wayOut);
  showProgress("Compiling");
  const preparing = prepareProgram(words, workshop);
  // It compiles beside the problem's own programs, whose faults are named first.
  preparing.catch(() => {});
  const plan = await makePlan(await open(workshop), flags);
  const solution = await preparing;
  showProgress("");
  if (!("launch" in solution))
    return { report: reportCompileError(plan.sessionFor(solution.language), solution) };

  let done = 0;
  const session = createSession(plan, solution, (progress) => {
    if (progress.stage === "testing") ({ done } = progress);
    showProgress(describeProgress(progress, flags));
  });
  const jobs = jobsFor(plan, Boolean(solution.language));
  const outcome = await runJudge({ ...session, jobs }).catch((error: unknown) => {
    showProgress("");
    if (error instanceof Interrupted)
      note(`stopped after ${done} of ${session.cases.length} cases, with no verdict`);
    throw error;
  });
  const { failure } = outcome;
  const report = await saveFailure(outcome, plan, solution);
  const hints = failure ? hintsFor(failure, solution) : plan.leftOut;
  return { failure, report: { ...report, notes: [...plan.notes, ...hints, ...report.notes] } };
}

export async function judge(open: OpenTask, words: string[], flags: JudgeFlags): Promise<void> {
  await inWorkspace(async (workspace) => {
    const outcome = await judgeWords(open, words, flags, workspace)
      .catch((error) => saveBlamedInput(error, flags.out))
      .finally(() => showProgress(""));
    if (outcome.report.failure) process.exitCode = EXIT_REJECTED;
    printReport(outcome, flags.json);
  });
}
