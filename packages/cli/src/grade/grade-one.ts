import { isGridError } from "@grid/grid-io";
import {
  createReport,
  explain,
  Interrupted,
  investigate,
  type Investigation,
  type Outcome,
  type Progress,
  reportCompileError,
  type Session,
} from "@grid/judge/internal";
import {
  borrow,
  buildSource,
  describeError,
  nameFullDisk,
  OR_NAME_THE_ENCODING,
  type Refusal,
  type Solution,
  Undecided,
  UsageError,
  type Workshop,
} from "@grid/runner";
import { hintsFor } from "../judge/hints";
import type { Plan } from "../judge/plan";
import { createSession } from "../judge/session";
import type { Feedback } from "./feedback";
import { findSource, GARBLED_NAMES } from "./find-source";
import type { GradeFlags } from "./flags";
import { runGroups, scoreCases } from "./groups";
import type { Row } from "./row";
import type { Submission } from "./submissions";

export interface Grading {
  readonly plan: Plan;
  readonly flags: GradeFlags;
  readonly workshop: Workshop;
  /** Is told the size of each file that is copied. */
  readonly onCopy: (bytes: number) => void;
  /** How many of one submission's cases run side by side. */
  readonly jobs: number;
  readonly onProgress: (progress: Progress) => void;
}

export interface Grade extends Feedback {
  /** Set if it was not judged through no fault of its own. */
  readonly trouble?: unknown;
}

interface Judged {
  readonly row: Partial<Row> & Pick<Row, "notes">;
  readonly outcome?: Outcome;
}

/** The linker's own last line says nothing, and Go does not use the word. */
const FIRST_ERROR =
  /(?:error(?:\[\w+\])?: |\.go:\d+:\d+: |(?=undefined reference|multiple definition))(.*)/i;

function explainToStudent(error: unknown, reason: string): string {
  if (error instanceof Undecided) return `${error.fact}. Tell your teacher which file to judge.`;
  if (error instanceof UsageError) return reason;
  return "the grading had trouble of its own. Ask your teacher to grade this again.";
}

/** The row of a submission on which nothing has been run. */
export function blankRow(
  { name, student, notes }: Submission,
  { plan, flags }: Pick<Grading, "plan" | "flags">,
): Row {
  const cases = plan.sessionFor().cases.map(({ name, group }) => ({ name, group, verdict: null }));
  return {
    name,
    ...(flags.from && {
      student: student?.student ?? null,
      id: student?.id || null,
      late: student?.late ?? null,
    }),
    file: null,
    language: null,
    verdict: null,
    passed: 0,
    total: cases.length,
    notRun: cases.length,
    groups: null,
    score: flags.points && null,
    slowest: null,
    peakMegabytes: null,
    notes,
    cases,
  };
}

function refuse(refusal: Refusal, { plan }: Grading): Judged {
  const report = reportCompileError(plan.sessionFor(refusal.language), refusal);
  const { limits, notes } = report;
  const { message, rule, case: name, stderr } = report.failure;
  const firstError = FIRST_ERROR.exec(stderr)?.[1];
  const failure = {
    message: firstError ? `${message}: ${firstError}` : message,
    rule,
    case: name,
    stderr,
  };
  return { row: { verdict: "CE", limits, notes, failure }, outcome: { report } };
}

/** A case's name may hold its seed. A student can neither shrink for longer nor doubt the reference. */
function forStudent(found: Investigation, { cases }: Session): Investigation {
  const { name, notes, cutShort, failure } = found;
  const doubt = failure.expected === undefined ? undefined : failure.hint;
  return {
    ...found,
    name: cases.find((testCase) => testCase.name === name)?.slug ?? name,
    notes: notes.filter((text) => text !== cutShort && text !== doubt),
  };
}

async function run(solution: Solution, { plan, jobs, onProgress }: Grading): Promise<Judged> {
  const session = { ...createSession(plan, solution, onProgress), jobs };
  const { results, finding } = await runGroups(session);
  const finished = results.filter(Boolean);
  const { passed, total, limits, slowest, peakMegabytes, notes } = createReport(session, finished);
  const cases = session.cases.map(({ name, group }, at) => {
    const verdict = results[at]?.verdict ?? "skipped";
    return { name, group, verdict: verdict === "skipped" ? null : verdict };
  });
  const figures = {
    passed,
    notRun: total - finished.length,
    cases,
    limits,
    slowest,
    peakMegabytes,
  };
  if (!finding) return { row: { verdict: "AC", ...figures, notes } };

  const first = await explain(session, finding);
  const { verdict, message, rule, runs } = first;
  const failure = { message, rule, case: finding.name, stderr: runs[runs.length - 1].stderrTail };
  const row = { verdict, ...figures, notes: [...hintsFor(first, solution)], failure };
  if (plan.flags.out === undefined) return { row };
  const found = await investigate(session, finding);
  const upToFailure = finished.slice(
    0,
    1 + finished.findIndex((result) => result.verdict !== "AC"),
  );
  const report = createReport(session, upToFailure, forStudent(found, session));
  const outcome = { report, failure: found.failure };
  return { row, outcome };
}

/** Whatever is wrong with one submission ends up in its own row. Only `Interrupted` is thrown. */
export async function gradeOne(submission: Submission, grading: Grading): Promise<Grade> {
  const notes = [...submission.notes];
  const forTeacher = new Set([...submission.notes, GARBLED_NAMES, OR_NAME_THE_ENCODING]);
  let grade: Grade = { row: { ...blankRow(submission, grading), notes }, forTeacher };
  const { workspace, clear } = borrow(grading.workshop.workspace);
  const workshop = { ...grading.workshop, workspace };
  try {
    const { source, path } = await findSource(submission, workshop, {
      warn: (text) => notes.push(text),
      onCopy: grading.onCopy,
    });
    grade = {
      forTeacher,
      source,
      row: { ...grade.row, file: path, language: source.language.name },
    };
    const built = await buildSource(source, workshop);
    const judged = "launch" in built ? await run(built, grading) : refuse(built, grading);
    const row = { ...grade.row, ...judged.row, notes: [...notes, ...judged.row.notes] };
    return {
      ...grade,
      outcome: judged.outcome,
      row: { ...row, ...scoreCases(row.cases, grading.flags) },
    };
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    const trouble = nameFullDisk(error);
    const isChecker = isGridError(error) && error.code === "bad-checker";
    const reason = isChecker ? "the checker failed on its output" : describeError(trouble);
    return {
      ...grade,
      row: { ...grade.row, reason },
      reason: explainToStudent(error, reason),
      trouble: error instanceof UsageError ? undefined : trouble,
    };
  } finally {
    clear();
  }
}
