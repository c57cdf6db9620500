import { isGridError } from "@grid/grid-io";
import type { Report } from "@grid/judge";
import {
  createReport,
  explain,
  Interrupted,
  type Note,
  type Progress,
  reportCompileError,
  reportOn,
  wordNotes,
} from "@grid/judge/internal";
import {
  borrow,
  buildSource,
  describeError,
  nameFullDisk,
  type Refusal,
  type Solution,
  type SourceFile,
  Undecided,
  UsageError,
} from "@grid/runner";
import type { Context } from "../run/context";
import { hintsFor } from "../run/hints";
import { createSession, termsFor } from "../run/session";
import type { Grade } from "./feedback";
import { findSource } from "./find-source";
import { runGroups, scoreCases } from "./groups";
import type { Row } from "./row";
import type { GradeSettings } from "./settings";
import type { Submission } from "./submissions";

interface Watchers {
  /** Is told the size of each file that is copied. */
  readonly onCopy: (bytes: number) => void;
  readonly onProgress: (progress: Progress) => void;
}

interface Judged extends Pick<Grade, "notes" | "outcome"> {
  readonly row: Partial<Row>;
}

/** The linker's own last line says nothing, and Go does not use the word. */
const FIRST_ERROR =
  /(?:error(?:\[\w+\])?: |\.go:\d+:\d+: |(?=undefined reference|multiple definition))(.*)/i;

function explainUnjudged(error: unknown): Note {
  const isChecker = isGridError(error) && error.code === "bad-checker";
  const operator = isChecker ? "the checker failed on its output" : describeError(error);
  if (error instanceof Undecided) return { operator, author: error.forAuthor };
  if (error instanceof UsageError) return operator;
  const author = "the grading had trouble of its own. Ask your teacher to grade this again.";
  return { operator, author };
}

/** The row of a submission on which nothing has been run. */
export function blankRow(
  { name, student, notes }: Submission,
  context: Context<GradeSettings>,
): Row {
  const { from, points } = context.settings;
  const cases = context.cases.map(({ name, group }) => ({ name, group, verdict: null }));
  return {
    name,
    ...(from && {
      student: student?.student ?? null,
      id: student?.id || null,
      late: student?.late ?? null,
    }),
    file: null,
    language: null,
    verdict: null,
    passed: 0,
    total: cases.length,
    checked: 0,
    notRun: cases.length,
    groups: null,
    score: points && null,
    slowest: null,
    peakMegabytes: null,
    notes: wordNotes(notes),
    cases,
  };
}

function toFault({ failure }: Report): Row["failure"] {
  if (!failure) return undefined;
  const { message, rule, case: name, stderr } = failure;
  const firstError = rule === "compile" && FIRST_ERROR.exec(stderr)?.[1];
  return { message: firstError ? `${message}: ${firstError}` : message, rule, case: name, stderr };
}

function refuse(refusal: Refusal, context: Context): Judged {
  const terms = termsFor(context, refusal.language);
  const report = reportCompileError({ ...terms, reader: "author" }, refusal);
  const row = { verdict: report.verdict, limits: report.limits, failure: toFault(report) };
  return { row, notes: refusal.notes, outcome: { report } };
}

/** The row has the first failure as it was found. Only a student's report has it shrunk. */
async function run(
  solution: Solution,
  context: Context,
  onProgress: Watchers["onProgress"],
): Promise<Judged> {
  const session = createSession(context, solution, context.jobs, onProgress);
  const { results: byCase, finding } = await runGroups(session);
  const cases = session.cases.map(({ name, group }, at) => {
    const verdict = byCase[at]?.verdict ?? "skipped";
    return { name, group, verdict: verdict === "skipped" ? null : verdict };
  });
  const results = byCase.filter(Boolean);
  const first = finding && (await explain(session, finding));
  const report = createReport(session, results, first);
  const { verdict, checked, limits, slowest, peakMegabytes } = report;
  const passed = cases.filter(({ verdict }) => verdict === "AC").length;
  const notRun = cases.length - results.length;
  const failure = toFault(report);
  const row = { verdict, passed, checked, notRun, cases, limits, slowest, peakMegabytes, failure };
  if (!first) return { row, notes: report.notes };

  const notes = [...hintsFor(first.failure, solution)];
  if (context.settings.out === undefined) return { row, notes };
  const outcome = await reportOn({ ...session, reader: "author" }, { results, finding });
  return { row, notes, outcome };
}

/** Whatever is wrong with one submission ends up in its own row. Only `Interrupted` is thrown. */
export async function gradeOne(
  submission: Submission,
  context: Context<GradeSettings>,
  { onCopy, onProgress }: Watchers,
): Promise<Grade> {
  const { settings } = context;
  const { workshop, clear } = borrow(context.workshop);
  const notes = [...submission.notes];
  const warn = (note: Note): number => notes.push(note);
  let row = blankRow(submission, context);
  let source: SourceFile | undefined;
  try {
    const found = await findSource(submission, workshop, settings.entries, { warn, onCopy });
    source = found.source;
    row = { ...row, file: found.path, language: source.language.name };
    const built = await buildSource(source, workshop);
    const judged =
      "launch" in built ? await run(built, context, onProgress) : refuse(built, context);
    notes.push(...judged.notes);
    row = { ...row, ...judged.row, notes: wordNotes(notes) };
    row = { ...row, ...scoreCases(row.cases, settings) };
    return { row, source, notes, outcome: judged.outcome };
  } catch (caught) {
    if (caught instanceof Interrupted) throw caught;
    const error = nameFullDisk(caught);
    const reason = explainUnjudged(error);
    row = { ...row, notes: wordNotes(notes), reason: wordNotes([reason])[0] };
    return { row, source, notes, reason, trouble: error instanceof UsageError ? undefined : error };
  } finally {
    clear();
  }
}
