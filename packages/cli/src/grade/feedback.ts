// What each student gets back.
import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { escapeControls, plural } from "@grid/grid-io/internal/text";
import { formatReport, MEANINGS, type Note, type Outcome, wordNotes } from "@grid/judge/internal";
import { describeError, type SourceFile } from "@grid/runner";
import { formatTable } from "../io/table";
import { CASE, EXPECTED, filesFor, REPLAY, RUN_FILES } from "../run/evidence";
import { sumPoints } from "./groups";
import type { Row } from "./row";
import type { GradeSettings } from "./settings";

const REPORT = "report.txt";

/** All that is known of one submission. */
export interface Grade {
  readonly row: Row;
  readonly source?: SourceFile;
  readonly notes: readonly Note[];
  /** Why it was not judged. */
  readonly reason?: Note;
  /** Set if it failed. */
  readonly outcome?: Outcome;
  /** Set if it was not judged through no fault of its own. */
  readonly trouble?: unknown;
}

function describeGrade({ row, source, reason = "" }: Grade): string {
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
  if (!verdict)
    return `Not judged: ${escapeControls(wordNotes([reason], "author")[0])}\n\n${table.trimEnd()}`;
  const cut =
    verdict !== "CE" && notRun > 0
      ? `; ${notRun} were not run, after several in a row had passed a limit`
      : "";
  const rule = verdict === "AC" ? "" : "\nA group counts only if all of its cases are right.";
  return `${verdict} (${MEANINGS[verdict]}): passed ${passed} of ${plural(total, "case")}${cut}\n\n${table}${rule}`.trimEnd();
}

function describeFailure({ notes: own, outcome }: Grade): string[] {
  const notes = [...new Set([...wordNotes(own, "author"), ...(outcome?.report.notes ?? [])])];
  if (!outcome) return notes.map((text) => `Note: ${escapeControls(text)}`);
  const blocks = [formatReport({ ...outcome, report: { ...outcome.report, notes } }).trimEnd()];
  if (outcome.failure) {
    blocks.push(
      `Beside this report, ${CASE} is that input, and output.txt is what your program printed. Open ${REPLAY} to see it all on one page.`,
    );
  }
  return blocks;
}

function describeRerun({ source, outcome }: Grade, settings: GradeSettings): string[] {
  const failure = outcome?.failure;
  if (!settings.isPublic) {
    const answer = failure?.expected === undefined ? "" : ` A right output is in ${EXPECTED}.`;
    return failure ? [`To try it again, give ${CASE} to your program as its input.${answer}`] : [];
  }
  // A name whose bytes were spelled out is not the one that the student has.
  const name = source && basename(source.path);
  const file = name && !/%[89A-F][\dA-F]/.test(name) ? name : "YOUR_FILE";
  const isFolder = source && source.companions?.length;
  const line = settings.formatRerun({
    words: [isFolder ? "." : file],
    entries: isFolder ? [source.shownAs.replace(/^.*\.zip[\\/]/i, "")] : [],
    failed: failure && { failure, path: CASE },
  });
  const place = isFolder ? "in the folder that you handed in" : "beside your program";
  const how = failure
    ? `To try it again, put ${CASE} ${place}, and run this there`
    : `To test it yourself, run this ${place}`;
  return [`${how}:\n  ${line}`];
}

/** Moves what an earlier grading wrote into a folder of its own. The teacher's other files stay. */
function keepAside(folder: string): void {
  const earlier = readdirSync(folder).filter((name) => [REPORT, ...RUN_FILES].includes(name));
  if (earlier.length === 0) return;
  let number = 1;
  while (existsSync(join(folder, `earlier-${number}`))) number++;
  const aside = join(folder, `earlier-${number}`);
  mkdirSync(aside);
  for (const name of earlier) renameSync(join(folder, name), join(aside, name));
}

/** Gives the row with where its report went. The grade stands even if this fails. */
export function handBack(grade: Grade, settings: GradeSettings, folder: string): Row {
  const { row, outcome } = grade;
  try {
    const blocks = [
      describeGrade(grade),
      ...describeFailure(grade),
      ...describeRerun(grade, settings),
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
