import { endsWithPath, inWorkshop, nameSome } from "@grid/runner";
import { note, writeJson, writeOutput } from "../io/output";
import { encloseIfAsked, openContext } from "../run/context";
import { saveBlamedInput } from "../run/evidence";
import { gradeAll } from "./grade-all";
import { blankRow } from "./grade-one";
import { checkOutputs, writeSheet } from "./outputs";
import type { Row } from "./row";
import type { GradeSettings } from "./settings";
import { sharingCases } from "./share-cases";
import { formatGrades, NOT_GRADED, toCsv } from "./sheet";
import { findSubmissions } from "./submissions";

/** A note that many rows share is given once. */
function listNotes(rows: readonly Row[]): string[] {
  const texts = new Set(rows.flatMap(({ notes }) => notes));
  const namesWith = (text: string): string[] =>
    rows.filter(({ notes }) => notes.includes(text)).map(({ name }) => name);
  return [...texts].map((text) => `${nameSome(namesWith(text))}: ${text}`);
}

function* describeIdleEntries(rows: readonly Row[], entries: readonly string[]): Generator<string> {
  for (const end of entries) {
    const isUsed = ({ name, file }: Row): boolean =>
      file !== null &&
      endsWithPath(file, end.startsWith(`${name}/`) ? end.slice(name.length + 1) : end);
    if (!rows.some(isUsed)) yield `--entry ${end} named no file that was judged.`;
  }
}

export async function grade(settings: GradeSettings): Promise<void> {
  const { csv, isJson, seed, entries } = settings;
  checkOutputs(settings);
  const notes: string[] = [];
  const submissions = await findSubmissions(settings, (text) => notes.push(text));
  await inWorkshop(settings, async (teachers) => {
    const workshop = await encloseIfAsked(teachers, settings);
    if (!isJson) note(`the seed is ${seed}; to grade on the same cases again, give --seed ${seed}`);
    // The problem's own programs are the teacher's, and run outside the sandbox.
    const context = await openContext(settings, teachers).then(sharingCases).catch(saveBlamedInput);
    notes.unshift(...context.notes);
    const grades = await gradeAll(submissions, { ...context, workshop });
    const rows = submissions.map(
      (one, at) => grades[at]?.row ?? { ...blankRow(one, context), reason: NOT_GRADED },
    );
    const finished = rows.filter((_, at) => grades[at]);
    const unfinished = rows.filter((_, at) => !grades[at]).map(({ name }) => name);
    const interrupted = unfinished.length > 0;
    if (interrupted)
      notes.push(`Interrupted: only ${finished.length} of ${rows.length} are graded.`);
    else notes.push(...describeIdleEntries(rows, entries));
    // The file comes first, since a closed pipe ends the command, and its failure must not cost the table.
    try {
      if (csv) notes.push(...writeSheet(csv, toCsv(rows), !interrupted));
    } finally {
      if (isJson) writeJson({ submissions: finished, seed, interrupted, unfinished, notes });
      else writeOutput(await formatGrades(rows));
      if (!isJson) for (const text of [...listNotes(finished), ...notes]) note(text);
    }
    // The other grades stand, but the grading is not done until that is mended.
    const unjudged = grades.find((one) => one?.trouble);
    if (!unjudged) return;
    note(`${unjudged.row.name} was not judged, for this reason:`);
    saveBlamedInput(unjudged.trouble);
  });
}
