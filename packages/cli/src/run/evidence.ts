// Turns a shrunk failure into what the user gets: saved files, and the commands that use them.
import { writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { GridError, isGridError } from "@grid/grid-io";
import { detailsOf, escapeControls } from "@grid/grid-io/internal/text";
import type { Report } from "@grid/judge";
import { formatReplay, type Outcome } from "@grid/judge/internal";
import {
  describeError,
  quoteForShell,
  SCRIPT_ENDINGS,
  scriptFor,
  type Solution,
} from "@grid/runner";
import { saveFiles } from "./save";
import type { Settings } from "./settings";

export const CASE = "case.in";
/** A sample's own answer, without which a rerun might have nothing to check. */
export const ANSWER = "case.ans";
/** What the second run was sent, for a problem that runs a solution twice. */
const RUN_TWO = "run2.txt";
export const EXPECTED = "expected.txt";
export const REPLAY = "replay.html";
/** The script for a debugger, without its ending. */
const SCRIPT = "debug";

/** All that `filesFor` can give. */
export const RUN_FILES = [
  CASE,
  ANSWER,
  RUN_TWO,
  "output.txt",
  EXPECTED,
  "stderr.txt",
  "case.interaction",
  REPLAY,
];

/** All that a failure's folder can hold, on any system. */
export const FAILURE_FILES = [...RUN_FILES, ...SCRIPT_ENDINGS.map((ending) => SCRIPT + ending)];

export function filesFor({ report, failure }: Outcome): Record<string, string | Uint8Array> {
  if (!failure || !report.failure) return {};
  const { input, stderr } = report.failure;
  const [first, second] = failure.runs;
  const sent = second?.transcript().match(/(?<=^<).*\n/gm);
  return {
    [CASE]: input,
    // Not case.out, which --tests would take for the right answer.
    "output.txt": first.outputBytes ?? first.output,
    ...(failure.expected !== undefined && { [EXPECTED]: failure.expected }),
    ...(failure.isAnswerGiven && { [ANSWER]: failure.expected }),
    "stderr.txt": stderr,
    "case.interaction": failure.runs.map((run) => run.transcript()).join("---\n"),
    ...(sent && { [RUN_TWO]: sent.join("") }),
    [REPLAY]: formatReplay({ ...report, failure: report.failure }, failure),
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
    const fed = join(folder, RUN_TWO in files ? RUN_TWO : CASE);
    const alone = await solution.aloneIn(resolve(folder));
    const debug = alone && `${alone} < ${quoteForShell(fed)}`;
    const script = debug ? scriptFor(debug, join(folder, SCRIPT)) : undefined;
    if (script) writeFileSync(script.path, script.text, { flag: "wx", mode: 0o777 });
    const saved = {
      folder,
      files: [...Object.keys(files), ...(script ? [basename(script.path)] : [])],
      rerun: formatRerun({ words: solution.words, entries, failed: { failure, path: folder } }),
      debug,
      script: script?.command,
    };
    return { ...report, failure: { ...report.failure, ...saved } };
  } catch (error) {
    const note = `The failure could not be saved: ${describeError(error)}.`;
    return { ...report, notes: [...report.notes, note] };
  }
}

/** Says where it went. The cause must be named even if saving fails. */
export function saveInput(input: string, out?: string): string {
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
