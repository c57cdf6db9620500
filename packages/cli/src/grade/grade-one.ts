import { join } from "node:path";
import { isGridError } from "@grid/grid-io";
import {
  createReport,
  explain,
  formatReport,
  Interrupted,
  investigate,
  type Outcome,
  type Progress,
  reportCompileError,
  runCases,
} from "@grid/judge/internal";
import { describeError, errorCode, UsageError } from "../errors";
import { filesFor } from "../judge/evidence";
import { hintsFor } from "../judge/hints";
import type { Plan } from "../judge/plan";
import { saveFiles } from "../judge/save";
import { createSession } from "../judge/session";
import { buildSource } from "../judge/sources/build";
import type { SourceFile } from "../judge/sources/prepare";
import type { Workshop } from "../judge/workshop";
import { borrow, nameFullDisk } from "../judge/workspace";
import type { Row } from "./row";
import { findSource, type Submission } from "./submissions";

export interface Grading {
  readonly plan: Plan;
  readonly workshop: Workshop;
  /** How many of one submission's cases run side by side. */
  readonly jobs: number;
  readonly onProgress: (name: string, progress: Progress) => void;
}

export interface Grade {
  readonly row: Row;
  /** Set if it was not judged through no fault of its own. */
  readonly trouble?: unknown;
}

/** The linker's own last line says nothing, and Go does not use the word. */
const FIRST_ERROR = /(?:error(?:\[\w+\])?: |\.go:\d+:\d+: |(?=undefined reference))(.*)/i;

interface Graded {
  readonly row: Partial<Row>;
  /** What the student gets back. */
  readonly outcome?: Outcome;
}

async function runSource(name: string, source: SourceFile, grading: Grading): Promise<Graded> {
  const { plan, workshop, jobs, onProgress } = grading;
  const solution = await buildSource(source, workshop);
  if (!("launch" in solution)) {
    const report = reportCompileError(plan.sessionFor(source.language), solution);
    const { message, rule, case: name, stderr } = report.failure;
    const firstError = FIRST_ERROR.exec(stderr)?.[1];
    const failure = {
      message: firstError ? `${message}: ${firstError}` : message,
      rule,
      case: name,
      stderr,
    };
    const { limits, notes } = report;
    return { row: { verdict: "CE", limits, notes, failure }, outcome: { report } };
  }

  const session = {
    ...createSession(plan, solution, (progress) => onProgress(name, progress)),
    jobs,
    isExhaustive: true,
  };
  const { results, finding } = await runCases(session);
  const summary = createReport(session, results);
  const { passed, total, limits, slowest, peakMegabytes } = summary;
  const figures = { passed, notRun: total - results.length, limits, slowest, peakMegabytes };
  if (!finding) return { row: { verdict: "AC", ...figures, notes: summary.notes } };

  const first = await explain(session, finding);
  const { verdict, message, rule, runs } = first;
  const failure = { message, rule, case: finding.name, stderr: runs[runs.length - 1].stderrTail };
  const hints = [...hintsFor(first, solution)];
  const row = { verdict, ...figures, notes: hints, failure };
  if (plan.flags.out === undefined) return { row };
  const found = await investigate(session, finding);
  const upToFailure = results.slice(0, 1 + results.findIndex((result) => result.verdict !== "AC"));
  const notes = [...hints, ...found.notes];
  const report = createReport(session, upToFailure, { ...found, notes });
  return { row: { ...row, notes }, outcome: { report, failure: found.failure } };
}

/** The grade stands even if this fails. */
function handBack(row: Row, outcome: Outcome, out: string): Row {
  try {
    const files = { "report.txt": formatReport(outcome), ...filesFor(outcome) };
    const folder = saveFiles(join(out, row.name.replace(/^\.+|[\\/:]/g, "_")), files);
    return { ...row, failure: row.failure && { ...row.failure, folder } };
  } catch (error) {
    return {
      ...row,
      notes: [...row.notes, `The failure could not be saved: ${describeError(error)}.`],
    };
  }
}

/** Whatever is wrong with one submission ends up in its own row. */
export async function gradeOne(submission: Submission, grading: Grading): Promise<Grade> {
  const { name } = submission;
  const { plan } = grading;
  const total = plan.sessionFor().cases.length;
  let row: Row = {
    name,
    file: null,
    language: null,
    verdict: null,
    passed: 0,
    total,
    notRun: total,
    slowest: null,
    peakMegabytes: null,
    notes: [],
  };
  const { workspace, clear } = borrow(grading.workshop.workspace);
  const workshop = { ...grading.workshop, workspace };
  try {
    const source = findSource(submission, workshop);
    row = { ...row, file: source.shownAs ?? source.path, language: source.language.name };
    const { row: result, outcome } = await runSource(name, source, { ...grading, workshop });
    const { out } = plan.flags;
    row = { ...row, ...result };
    return { row: outcome && out !== undefined ? handBack(row, outcome, out) : row };
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    const trouble = nameFullDisk(error);
    const isChecker = isGridError(error) && error.code === "bad-checker";
    const reason = isChecker ? "the checker failed on its output" : describeError(trouble);
    const isOwnFault = error instanceof UsageError || errorCode(error) === "EACCES";
    return { row: { ...row, reason }, trouble: isOwnFault ? undefined : trouble };
  } finally {
    clear();
  }
}
