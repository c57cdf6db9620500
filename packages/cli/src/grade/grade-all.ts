import { join, resolve } from "node:path";
import { Interrupted, type Progress } from "@grid/judge/internal";
import pMap from "p-map";
import { note } from "../io/output";
import type { Context } from "../run/context";
import { showProgress } from "../run/print";
import { countingCopies } from "./download-limit";
import { type Grade, handBack } from "./feedback";
import { gradeOne } from "./grade-one";
import type { GradeSettings } from "./settings";
import type { Submission } from "./submissions";

export type Finished = Pick<Grade, "row" | "trouble">;

/** Gives each submission's grade, or nothing for those that Ctrl-C left unfinished. */
export async function gradeAll(
  submissions: readonly Submission[],
  context: Context<GradeSettings>,
): Promise<(Finished | undefined)[]> {
  const { settings, workshop } = context;
  const onCopy = countingCopies();
  let done = 0;
  async function gradeWith(
    submission: Submission,
    jobs: number,
    isLastTry: boolean,
  ): Promise<Finished | undefined> {
    if (workshop.runner.ending.aborted) return undefined;
    const show = (stage: string): void =>
      showProgress(`Graded ${done} of ${submissions.length}. ${submission.name}: ${stage}`);
    const onProgress = (progress: Progress): void =>
      show(
        progress.stage === "testing"
          ? `case ${progress.done + 1} of ${progress.total}`
          : "shrinking",
      );
    if (settings.isVerbose) note(`grading ${submission.name}`);
    else show("compiling");
    try {
      const grade = await gradeOne(submission, { ...context, jobs }, { onCopy, onProgress });
      const { row, trouble } = grade;
      if (trouble && !isLastTry) return { row, trouble };
      done++;
      if (settings.out === undefined) return { row, trouble };
      const folder = join(settings.out, submission.folderName);
      // Where `--out` is the class's folder, a student's own report.txt must stay.
      const isTheirs = resolve(folder) === resolve(submission.path);
      return {
        row: handBack(grade, settings, isTheirs ? join(folder, "feedback") : folder),
        trouble,
      };
    } catch (error) {
      if (error instanceof Interrupted) return undefined;
      throw error;
    }
  }

  const jobs = settings.jobs.forSources;
  const lanes = Math.min(jobs, submissions.length);
  const share = Math.floor(jobs / lanes);
  const grades = await pMap(submissions, (one) => gradeWith(one, share, jobs === 1), {
    concurrency: lanes,
  });
  // The trouble may have been a neighbor's doing, as a full disk can be.
  for (const [at, grade] of grades.entries())
    if (grade?.trouble && jobs > 1) grades[at] = await gradeWith(submissions[at], 1, true);
  showProgress("");
  return grades;
}
