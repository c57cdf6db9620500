// What each student gets back.
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { escapeControls, plural } from "@grid/grid-io/internal/text";
import { formatReport, MEANINGS, type Outcome, PROBLEMS } from "@grid/judge/internal";
import { commandLine, describeError, type SourceFile } from "@grid/runner";
import { formatTable } from "../io/table";
import { CASE, FAILURE_FILES, filesFor, flagsToRepeat } from "../judge/evidence";
import type { Plan } from "../judge/plan";
import { sumPoints } from "./groups";
import type { Row } from "./row";

const REPORT = "report.txt";

export interface Feedback {
  readonly row: Row;
  readonly source?: SourceFile;
  /** Those of the notes that a student can do nothing with. */
  readonly forTeacher: ReadonlySet<string>;
  /** Why it was not judged, in words for the student. */
  readonly reason?: string;
  /** Set if it failed. */
  readonly outcome?: Outcome;
}

function describeGrade({ row, source, reason = "" }: Feedback): string {
  const { verdict, passed, total, notRun, groups, score, late } = row;
  const facts: [string, string][] = [["For", row.name + (late ? " (late)" : "")]];
  if (source) facts.push(["Program", `${source.shownAs}, in ${source.language.title}`]);
  for (const { name, ok, passed, total, points } of groups ?? []) {
    const earned = points === undefined ? "" : `: ${ok ? points : 0} of ${plural(points, "point")}`;
    facts.push([
      `Group ${name}`,
      `${ok ? "passed" : "failed"}, with ${passed} of ${plural(total, "case")} right${earned}`,
    ]);
  }
  if (groups && score !== undefined)
    facts.push(["Score", `${score} of ${sumPoints(groups.map(({ points }) => points))}`]);
  const table = formatTable(
    facts.map(([name, value]) => [escapeControls(name), escapeControls(value)]),
  );
  if (!verdict) return `Not judged: ${escapeControls(reason)}\n\n${table.trimEnd()}`;
  const cut =
    verdict !== "CE" && notRun > 0
      ? `; ${notRun} were not run, after several in a row had passed a limit`
      : "";
  const rule = verdict === "AC" ? "" : "\nA group counts only if all of its cases are right.";
  return `${verdict} (${MEANINGS[verdict]}): passed ${passed} of ${plural(total, "case")}${cut}\n\n${table}${rule}`.trimEnd();
}

function describeFailure({ row, outcome, forTeacher }: Feedback): string[] {
  const all = new Set([...row.notes, ...(outcome?.report.notes ?? [])]);
  const notes = [...all].filter((text) => !forTeacher.has(text));
  if (!outcome) return notes.map((text) => `Note: ${escapeControls(text)}`);
  const blocks = [formatReport({ ...outcome, report: { ...outcome.report, notes } }).trimEnd()];
  if (outcome.failure) {
    const replay = outcome.report.failure?.picture ? " Open replay.html to step through it." : "";
    blocks.push(
      `Beside this report, ${CASE} is that input, and output.txt is what your program printed.${replay}`,
    );
  }
  return blocks;
}

/** A student has our problems, but not a teacher's own. */
function describeRerun({ source, outcome }: Feedback, plan: Plan): string[] {
  const failure = outcome?.failure;
  if (!PROBLEMS.some(({ name }) => name === plan.invocation[1])) {
    const advice = `To try it again, give ${CASE} to your program as its input. A right output is in expected.txt.`;
    return failure ? [advice] : [];
  }
  const file = source ? basename(source.path) : "YOUR_FILE";
  const isFolder = source && source.companions?.length;
  const line = commandLine([
    ...["grid", ...plan.invocation],
    ...(failure ? ["--tests", CASE] : []),
    ...flagsToRepeat(plan, failure),
    ...(isFolder
      ? ["--entry", source.shownAs.replace(/^.*\.zip[\\/]/i, ""), "--", "."]
      : ["--", file]),
  ]);
  const place = isFolder ? "in the folder that you handed in" : "beside your program";
  const how = failure
    ? `To try it again, put ${CASE} ${place}, and run this there`
    : `To test it yourself, run this ${place}`;
  return [`${how}:\n  ${line}`];
}

/** Moves what an earlier grading wrote into a folder of its own. The teacher's other files stay. */
function keepAside(folder: string): void {
  const earlier = [REPORT, ...FAILURE_FILES].filter((name) => existsSync(join(folder, name)));
  if (earlier.length === 0) return;
  let number = 1;
  while (existsSync(join(folder, `earlier-${number}`))) number++;
  const aside = join(folder, `earlier-${number}`);
  mkdirSync(aside);
  for (const name of earlier) renameSync(join(folder, name), join(aside, name));
}

/** Gives the row with where its report went. The grade stands even if this fails. */
export function handBack(feedback: Feedback, plan: Plan, folder: string): Row {
  const { row, outcome } = feedback;
  try {
    const blocks = [
      describeGrade(feedback),
      ...describeFailure(feedback),
      ...describeRerun(feedback, plan),
    ];
    const files = { [REPORT]: `${blocks.join("\n\n")}\n`, ...(outcome && filesFor(outcome)) };
    mkdirSync(folder, { recursive: true });
    keepAside(folder);
    for (const [name, content] of Object.entries(files))
      writeFileSync(join(folder, name), content, { flag: "wx" });
    return {
      ...row,
      reportFile: join(folder, REPORT),
      failure: row.failure && { ...row.failure, folder },
    };
  } catch (error) {
    return {
      ...row,
      notes: [...row.notes, `Its report could not be saved: ${describeError(error)}.`],
    };
  }
}
