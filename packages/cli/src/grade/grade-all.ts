import { join, resolve } from "node:path";
import { Interrupted, type Progress } from "@grid/judge/internal";
import pMap from "p-map";
import { note } from "../io/output";
import { jobsFor } from "../judge/plan";
import { showProgress } from "../judge/print";
import { handBack } from "./feedback";
import { type Grade, gradeOne, type Grading } from "./grade-one";
import type { Submission } from "./submissions";

export type Finished = Pick<Grade, "row" | "trouble">;

/** Gives each submission's grade, or nothing for those that Ctrl-C left unfinished. */
export async function gradeAll(
  submissions: readonly Submission[],
  grading: Pick<Grading, "plan" | "flags" | "workshop" | "onCopy">,
): Promise<(Finished | undefined)[]> {
  const { plan, flags, workshop } = grading;
  let done = 0;
  async function gradeWith(
    submission: Submission,
    jobs: number,
    isLastTry: boolean,
  ): Promise<Finished | undefined> {
    if (workshop.workspace.ending.aborted) return undefined;
    const show = (stage: string): void =>
      showProgress(`Graded ${done} of ${submissions.length}. ${submission.name}: ${stage}`);
    const onProgress = (progress: Progress): void =>
      show(
        progress.stage === "testing"
          ? `case ${progress.done + 1} of ${progress.total}`
          : "shrinking",
      );
    if (flags.verbose) note(`grading ${submission.name}`);
    else show("compiling");
    try {
      const grade = await gradeOne(submission, { ...grading, jobs, onProgress });
      const { row, trouble } = grade;
      if (trouble && !isLastTry) return { row, trouble };
      done++;
      if (flags.out === undefined) return { row, trouble };
      const folder = join(flags.out, submission.folderName);
      // Where `--out` is the class's folder, a student's own report.txt must stay.
      const isTheirs = resolve(folder) === resolve(submission.path);
      return { row: handBack(grade, plan, isTheirs ? join(folder, "feedback") : folder), trouble };
    } catch (error) {
      if (error instanceof Interrupted) return undefined;
      throw error;
    }
  }

  const jobs = jobsFor({ ...plan, takesTurns: false }, true);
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
