// Lists a class's submissions, each under a name of its own.
import { statSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { forOperator, type Note } from "@grid/judge/internal";
import {
  type Entry,
  isClutter,
  isZip,
  keepingUnique,
  NAME_THE_ENCODING,
  onDisk,
  openZip,
  UsageError,
  within,
} from "@grid/runner";
import { checkDownload } from "./download-limit";
import { recognize, sortByStudent, type Student } from "./learning-systems";
import { isOutput } from "./outputs";
import type { GradeSettings } from "./settings";

export interface Submission {
  /** No other has it. */
  readonly name: string;
  /** Nor this, which is fit for a folder. */
  readonly folderName: string;
  /** Where it lies, as if a zip were a folder. */
  readonly path: string;
  readonly entry: Entry;
  readonly student?: Student;
  /** The learning system that named its files. */
  readonly system?: string;
  readonly notes: readonly Note[];
}

type Unnamed = Omit<Submission, "name" | "folderName">;
type Warn = (text: string) => void;

/** In characters, of which file systems take 255 bytes. */
const LONGEST_FOLDER_NAME = 70;
const GARBLED_NAME = forOperator(`Its name is not UTF-8; ${NAME_THE_ENCODING}.`);

async function open(root: string, { encoding }: GradeSettings): Promise<Entry> {
  within(`cannot read ${root}`, () => statSync(root));
  const entry = { name: basename(root), ...onDisk(Buffer.from(resolve(root)), encoding) };
  if (!entry.file || !isZip(root)) return entry;
  // It stays open until the command ends.
  const { entries } = await openZip(root, root, encoding);
  const own = entries.filter(({ name }) => !isClutter(name));
  const [folder, other] = own.filter(({ list }) => list);
  const inner = other || recognize(own) ? undefined : folder?.list?.();
  // Zipping a folder puts that folder in the zip.
  const isWrapped =
    inner && (recognize(inner) || (own.length === 1 && folder.name === parse(root).name));
  return {
    name: entry.name,
    list: () => (isWrapped ? [...inner, ...entries.filter((one) => one !== folder)] : entries),
  };
}

function listEntries(root: string, { list }: Entry, settings: GradeSettings, warn: Warn): Entry[] {
  const entries = within(`cannot read ${root}`, () => list?.() ?? []);
  const clutter = entries.map(({ name }) => name).filter(isClutter);
  if (clutter.length > 0)
    warn(`Left out of ${root}, as hidden or made by a tool: ${clutter.join(", ")}.`);
  return entries.filter(({ name }) => !isClutter(name) && !isOutput(join(root, name), settings));
}

function toSubmissions(
  entries: Entry[],
  pathOf: (entry: Entry) => string,
  from?: string,
): Unnamed[] {
  const { handed, strays } = from ? sortByStudent(entries, from) : { handed: [], strays: entries };
  const students = handed.map((one) => ({
    ...one,
    system: from,
    path: pathOf(one.entry),
    notes: [],
  }));
  const notes = from
    ? [forOperator(`Its name does not fit --from ${from}, so it has a row of its own.`)]
    : [];
  return [...students, ...strays.map((entry) => ({ entry, path: pathOf(entry), notes }))];
}

/** Two folders may each have a main.cpp, and two students one name. A grade must not go to the wrong person. */
function giveNames(all: Unnamed[]): Submission[] {
  const plainOf = ({ student, entry }: Unnamed): string => student?.student ?? entry.name;
  const counts = new Map<string, number>();
  for (const name of all.map(plainOf)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const [uniqueName, uniqueFolder] = [keepingUnique((name) => name), keepingUnique()];
  return all.map((one) => {
    const { student, path, entry, notes } = one;
    const full = student ? `${student.student} (${student.id})` : path;
    const name = uniqueName(counts.get(plainOf(one)) === 1 ? plainOf(one) : full);
    const folder = (student?.id ? `${student.student}_${student.id}` : name).replace(
      /^\.+|[\\/:\p{Cc}]/gu,
      "_",
    );
    return {
      ...one,
      name,
      folderName: uniqueFolder([...folder].slice(-LONGEST_FOLDER_NAME).join("")),
      notes: entry.isGarbled ? [GARBLED_NAME, ...notes] : notes,
    };
  });
}

/** Each path is a folder or a zip, in which each file or folder is a submission, or else one submission. */
export async function findSubmissions(settings: GradeSettings, warn: Warn): Promise<Submission[]> {
  const { paths: given, from } = settings;
  const seen = new Set<string>();
  function isNew({ origin }: Entry): boolean {
    if (!origin) return true;
    const path = origin.toString("latin1");
    if (seen.has(path)) return false;
    seen.add(path);
    return true;
  }
  const all: Unnamed[] = [];
  // Files that are given one by one may still be one student's.
  const loose = new Map<Entry, string>();
  for (const root of new Set(given)) {
    const opened = await open(root, settings);
    const entries = opened.list ? listEntries(root, opened, settings, warn) : [];
    all.push(...toSubmissions(entries.filter(isNew), ({ name }) => join(root, name), from));
    if (!opened.list && !isOutput(root, settings) && isNew(opened)) {
      if (from) loose.set(opened, root);
      else all.push({ entry: opened, path: root, notes: [] });
    }
  }
  all.push(...toSubmissions([...loose.keys()], (entry) => loose.get(entry) ?? entry.name, from));
  if (all.length === 0) throw new UsageError(`found no submission in ${given.join(", ")}`);
  checkDownload(all.map(({ entry }) => entry));
  const system = recognize(all.filter(({ student }) => !student).map(({ entry }) => entry));
  const advice = `These names look like those of a download from ${system}: --from ${system} gives each student one row.`;
  if (from && !all.some(({ student }) => student))
    throw new UsageError(
      `no name in ${given.join(", ")} fits --from ${from}, such as ${all[0].entry.name}${system ? `; try --from ${system}` : ""}`,
    );
  if (!from && system) warn(advice);
  if (!from && given.filter(isZip).length > 1)
    warn(
      "Each zip was read as a whole class. If each is one student's, give the folder that holds them.",
    );
  if (
    !from &&
    all.length === 1 &&
    (all[0].entry.list?.().filter(({ list }) => list).length ?? 0) > 1
  )
    warn(
      `The folder ${all[0].entry.name} was taken for one submission. If it holds the class, give that folder.`,
    );
  return giveNames(all);
}
