import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import { Interrupted, prepareCase, type Progress } from "@grid/judge/internal";
import pMap, { pMapSkip } from "p-map";
import { UsageError, within } from "../errors";
import { isFolder } from "../io/list-files";
import { note, writeJson, writeOutput } from "../io/output";
import { writeWholeFile } from "../io/whole-file";
import { saveBlamedInput } from "../judge/evidence";
import type { JudgeFlags } from "../judge/flags";
import { jobsFor, makePlan, type OpenTask, type Plan } from "../judge/plan";
import { showProgress } from "../judge/print";
import { languageOf } from "../judge/sources/languages";
import { openWorkshop, type Workshop } from "../judge/workshop";
import { inWorkspace } from "../judge/workspace";
import { type Grade, gradeOne } from "./grade-one";
import { formatGrades, toCsv } from "./sheet";
import { findSubmissions, type Submission } from "./submissions";

export interface GradeFlags extends JudgeFlags {
  readonly csv?: string;
}

/** Finds a bad `--csv` before the grading, which can take long. */
function checkCsvPath(path: string): void {
  within(`cannot use --csv ${path}`, () => {
    if (isFolder(path)) throw new UsageError("it is a folder");
    if (languageOf(path)) throw new UsageError("that is the name of a source file");
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  });
}

/** Makes each case once for the whole class, and runs a reference on it if there is one. */
async function sharingCases(plan: Plan): Promise<Plan> {
  const { judging, cases: all } = plan.sessionFor();
  const cases = await pMap(
    all,
    async (testCase, at) => {
      showProgress(`Preparing case ${at + 1} of ${all.length}`);
      const prepared = await prepareCase(judging, testCase);
      return prepared ? { name: prepared.name, create: () => prepared.input } : pMapSkip;
    },
    { concurrency: jobsFor(plan, true) },
  ).finally(() => showProgress(""));
  const notes = [...plan.notes, ...plan.leftOut, ...(judging.conclude?.(true) ?? [])];
  return { ...plan, notes, sessionFor: (language) => ({ ...plan.sessionFor(language), cases }) };
}

/** Gives the finished rows, in order. That is all of them unless the workspace has ended. */
async function gradeAll(
  submissions: Submission[],
  plan: Plan,
  workshop: Workshop,
): Promise<Grade[]> {
  let done = 0;
  const onProgress = (name: string, progress: Progress): void => {
    const stage =
      progress.stage === "testing" ? `case ${progress.done + 1} of ${progress.total}` : "shrinking";
    showProgress(`Graded ${done} of ${submissions.length}. ${name}: ${stage}`);
  };
  const jobs = jobsFor({ ...plan, takesTurns: false }, true);
  const lanes = Math.min(jobs, submissions.length);
  async function gradeWith(jobs: number, submission: Submission): Promise<Grade | undefined> {
    if (workshop.workspace.ending.aborted) return undefined;
    if (plan.flags.verbose) note(`grading ${submission.name}`);
    else showProgress(`Graded ${done} of ${submissions.length}. ${submission.name}: compiling`);
    try {
      const grade = await gradeOne(submission, { plan, workshop, jobs, onProgress });
      if (!grade.trouble) done++;
      return grade;
    } catch (error) {
      if (error instanceof Interrupted) return undefined;
      throw error;
    }
  }
  const share = Math.floor(jobs / lanes);
  const grades = await pMap(submissions, (one) => gradeWith(share, one), { concurrency: lanes });
  // The trouble may have been a neighbor's doing, as a full disk can be.
  for (const [at, grade] of grades.entries())
    if (grade?.trouble && jobs > 1) grades[at] = await gradeWith(1, submissions[at]);
  showProgress("");
  return grades.filter((grade) => grade !== undefined);
}

export async function grade(open: OpenTask, paths: string[], flags: GradeFlags): Promise<void> {
  const { csv, out, json } = flags;
  if (csv !== undefined) checkCsvPath(csv);
  const notes: string[] = [];
  const outputs = [csv, out].filter((path) => path !== undefined);
  const submissions = findSubmissions(paths, outputs, flags.encoding, (text) => notes.push(text));
  await inWorkspace(async (workspace) => {
    const workshop = openWorkshop(workspace, flags);
    const plan = await makePlan(await open(workshop), flags)
      .then(sharingCases)
      .catch(saveBlamedInput);
    notes.unshift(...plan.notes);
    const grades = await gradeAll(submissions, plan, workshop);
    const rows = grades.map(({ row }) => row);
    const interrupted = rows.length < submissions.length;
    if (interrupted)
      notes.push(`Interrupted: only ${rows.length} of ${submissions.length} are graded.`);
    // The file comes first, since a closed pipe ends the command, and its failure must not cost the table.
    try {
      if (csv !== undefined && rows.length > 0)
        within(`cannot write ${csv}`, () => writeWholeFile(csv, toCsv(rows)));
    } finally {
      if (json) writeJson({ submissions: rows, seed: flags.seed, interrupted, notes });
      else writeOutput(await formatGrades(rows));
      const ofRows = rows.flatMap((row) => row.notes.map((text) => `${row.name}: ${text}`));
      if (!json) for (const text of [...ofRows, ...notes]) note(text);
    }
    // The other grades stand, but the grading is not done until that is mended.
    const unjudged = grades.find(({ trouble }) => trouble);
    if (!unjudged) return;
    note(`${unjudged.row.name} was not judged, for this reason:`);
    saveBlamedInput(unjudged.trouble);
  });
}
