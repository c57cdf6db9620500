// Turns a shrunk failure into what the user gets: saved files, and the commands that use them.
import { join, resolve } from "node:path";
import { GridError, isGridError } from "@grid/grid-io";
import { detailsOf, escapeControls } from "@grid/grid-io/internal/text";
import type { Report } from "@grid/judge";
import type { Outcome } from "@grid/judge/internal";
import { describeError, quoteForShell, type Solution } from "@grid/runner";
import { saveFiles } from "./save";
import type { Settings } from "./settings";

export const CASE = "case.in";

/** The file of what one of a case's runs was sent, counted from 1. */
const inputOfRun = (number: number): string => (number === 1 ? CASE : `run${number}.txt`);

/** Whether `filesFor` can give this name. */
export function isFailureFile(name: string): boolean {
  const others = ["output.txt", "expected.txt", "stderr.txt", "case.interaction", "replay.html"];
  return name === CASE || others.includes(name) || /^run([2-9]|\d\d+)\.txt$/.test(name);
}

export function filesFor({ report, failure }: Outcome): Record<string, string | Uint8Array> {
  if (!failure || !report.failure) return {};
  const { input, picture, stderr } = report.failure;
  const [first, ...later] = failure.runs;
  const laterInputs = later.map((run, at) => {
    const sent = run.transcript().match(/(?<=^<).*\n/gm) ?? [];
    return [inputOfRun(at + 2), sent.join("")];
  });
  return {
    [CASE]: input,
    // Not case.out, which --tests would take for the right answer.
    "output.txt": first.outputBytes ?? first.output,
    ...(failure.expected !== undefined && { "expected.txt": failure.expected }),
    "stderr.txt": stderr,
    "case.interaction": failure.runs.map((run) => run.transcript()).join("---\n"),
    ...Object.fromEntries(laterInputs),
    ...(picture && { "replay.html": picture.toHtml() }),
  };
}

/** Gives the report with what was saved. The verdict stands even if saving fails. */
export async function saveFailure(
  outcome: Outcome,
  { out, entries, formatRerun }: Settings,
  solution: Solution,
): Promise<Report> {
  const { report, failure } = outcome;
  if (!failure || !report.failure) return report;
  try {
    const files = filesFor(outcome);
    const folder = saveFiles(out, files);
    const fed = join(folder, inputOfRun(failure.runs.length));
    const alone = await solution.aloneIn(resolve(folder));
    const saved = {
      folder,
      files: Object.keys(files),
      rerun: formatRerun({ words: solution.words, entries, failed: { failure, path: folder } }),
      debug: alone && `${alone} < ${quoteForShell(fed)}`,
    };
    return { ...report, failure: { ...report.failure, ...saved } };
  } catch (error) {
    const note = `The failure could not be saved: ${describeError(error)}.`;
    return { ...report, notes: [...report.notes, note] };
  }
}

/** Says where it went. The cause must be named even if saving fails. */
function saveInput(input: string, out?: string): string {
  try {
    return `The input is saved in ${escapeControls(join(saveFiles(out, { [CASE]: input }), CASE))}`;
  } catch (error) {
    return `The input could not be saved: ${describeError(error)}`;
  }
}

/** Throws an error again. If one of a problem's own programs failed on an input, that is saved first. */
export function saveBlamedInput(error: unknown, out?: string): never {
  const input = isGridError(error) ? detailsOf(error).input : undefined;
  if (!isGridError(error) || input === undefined) throw error;
  throw new GridError(error.code, `${error.message}\n\n${saveInput(input, out)}`);
}
