import { prepareCase } from "@grid/judge/internal";
import { endsWithPath, inWorkspace, nameSome } from "@grid/runner";
import { note, writeJson, writeOutput } from "../io/output";
import { saveBlamedInput } from "../judge/evidence";
import { jobsFor, makePlan, type OpenTask, type Plan } from "../judge/plan";
import { showProgress } from "../judge/print";
import { enclose, openWorkshop } from "../judge/workshop";
import { countingCopies } from "./download-limit";
import type { GradeFlags } from "./flags";
import { gradeAll } from "./grade-all";
import { blankRow } from "./grade-one";
import { checkPoints, groupsOf, SIZES } from "./groups";
import { checkOutputs, writeSheet } from "./outputs";
import type { Row } from "./row";
import { formatGrades, NOT_GRADED, toCsv } from "./sheet";
import { findSubmissions } from "./submissions";
import pMap, { pMapSkip } from "p-map";

/** Makes each case once for the whole class, runs a reference on it if there is one, and groups it. */
async function sharingCases(plan: Plan, flags: GradeFlags): Promise<Plan> {
  const { judging, cases: all } = plan.sessionFor();
  // A name that is misspelled need not wait for the reference.
  if (!flags.tests) checkPoints(flags, SIZES);
  const cases = await pMap(
    all,
    async (testCase, at) => {
      showProgress(`Preparing case ${at + 1} of ${all.length}`);
      const prepared = await prepareCase(judging, testCase);
      if (!prepared) return pMapSkip;
      const group = (flags.tests && testCase.group) ?? plan.rules.groupOf(prepared.input);
      return { name: prepared.name, slug: testCase.slug, group, create: () => prepared.input };
    },
    { concurrency: jobsFor(plan, true) },
  ).finally(() => showProgress(""));
  const notes = [...plan.notes, ...plan.leftOut, ...(judging.conclude?.(true) ?? [])];
  checkPoints(flags, groupsOf(cases));
  return { ...plan, notes, sessionFor: (language) => ({ ...plan.sessionFor(language), cases }) };
}

/** A note that many rows share is given once. */
function listNotes(rows: readonly Row[]): string[] {
  const texts = new Set(rows.flatMap(({ notes }) => notes));
  const namesWith = (text: string): string[] =>
    rows.filter(({ notes }) => notes.includes(text)).map(({ name }) => name);
  return [...texts].map((text) => `${nameSome(namesWith(text))}: ${text}`);
}

function* describeIdleEntries(rows: readonly Row[], { entry = [] }: GradeFlags): Generator<string> {
  for (const end of entry) {
    const isUsed = ({ name, file }: Row): boolean =>
      file !== null &&
      endsWithPath(file, end.startsWith(`${name}/`) ? end.slice(name.length + 1) : end);
    if (!rows.some(isUsed)) yield `--entry ${end} named no file that was judged.`;
  }
}

const WAY_OUT =
  "To grade with no sandbox, give --no-sandbox; then a submission can do whatever you can.";

/** `folder` is that of a problem of the teacher's own. */
export async function grade(
  open: OpenTask,
  paths: string[],
  flags: GradeFlags,
  folder = "",
): Promise<void> {
  const { csv, json, seed } = flags;
  checkOutputs(flags);
  const notes: string[] = [];
  const submissions = await findSubmissions(paths, flags, (text) => notes.push(text));
  await inWorkspace(async (workspace) => {
    // The problem's own programs are the teacher's, and run outside the sandbox.
    const teachers = openWorkshop(workspace, flags);
    const workshop = await enclose(teachers, flags, [folder, ...paths, csv ?? ""], WAY_OUT);
    if (!json) note(`the seed is ${seed}; to grade on the same cases again, give --seed ${seed}`);
    const plan = await makePlan(await open(teachers), flags)
      .then((own) => sharingCases(own, flags))
      .catch(saveBlamedInput);
    notes.unshift(...plan.notes);
    const grading = { plan, flags, workshop, onCopy: countingCopies() };
    const grades = await gradeAll(submissions, grading);
    const rows = submissions.map(
      (one, at) => grades[at]?.row ?? { ...blankRow(one, grading), reason: NOT_GRADED },
    );
    const finished = rows.filter((_, at) => grades[at]);
    const unfinished = rows.filter((_, at) => !grades[at]).map(({ name }) => name);
    const interrupted = unfinished.length > 0;
    if (interrupted)
      notes.push(`Interrupted: only ${finished.length} of ${rows.length} are graded.`);
    else notes.push(...describeIdleEntries(rows, flags));
    // The file comes first, since a closed pipe ends the command, and its failure must not cost the table.
    try {
      if (csv) notes.push(...writeSheet(csv, toCsv(rows), !interrupted));
    } finally {
      if (json) writeJson({ submissions: finished, seed, interrupted, unfinished, notes });
      else writeOutput(await formatGrades(rows));
      if (!json) for (const text of [...listNotes(finished), ...notes]) note(text);
    }
    // The other grades stand, but the grading is not done until that is mended.
    const unjudged = grades.find((one) => one?.trouble);
    if (!unjudged) return;
    note(`${unjudged.row.name} was not judged, for this reason:`);
    saveBlamedInput(unjudged.trouble);
  });
}
