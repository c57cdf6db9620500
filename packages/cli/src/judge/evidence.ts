// Turns a shrunk failure into what the user gets: saved files, and the command that reruns it.
import { isGridError, type Picture } from "@grid/grid-io";
import { describeError } from "../errors";
import { DEFAULT_MEGABYTES } from "../flags";
import type { Failure, JudgeFlags } from "./judging";
import { saveFiles } from "./save";

function quoteForShell(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}

export function rerunCommand(
  problem: string,
  folder: string,
  ownFlags: string[],
  flags: JudgeFlags,
  command: string[],
): string {
  const words = ["grid", "judge", problem, "--tests", folder, ...ownFlags];
  if (flags.timeLimit !== undefined) words.push("--time-limit", `${flags.timeLimit}`);
  if (flags.memoryLimit !== DEFAULT_MEGABYTES) words.push("--memory-limit", `${flags.memoryLimit}`);
  return [...words, "--", ...command].map(quoteForShell).join(" ");
}

/** A user's own test can be too large to draw. */
export function tryToDraw(failure: Failure, warn: (text: string) => void): Picture | undefined {
  try {
    return failure.draw(`${failure.verdict}: ${failure.message}`);
  } catch (error) {
    if (!isGridError(error) || error.code !== "too-large") throw error;
    warn(`There is no picture: ${error.message}.`);
    return undefined;
  }
}

/** The verdict stands even if this fails. */
export function tryToSave(
  { input, failure, picture }: { input: string; failure: Failure; picture?: Picture },
  out: string | undefined,
  warn: (text: string) => void,
): { folder: string; files: string[] } | undefined {
  const { runs } = failure;
  const files = {
    "case.in": input,
    // Not case.out, which --tests would take for the right answer.
    "output.txt": runs[0].output,
    "stderr.txt": runs[runs.length - 1].stderrTail,
    "case.interaction": runs.map((run) => run.transcript()).join("---\n"),
    ...(picture && { "replay.html": picture.toHtml() }),
  };
  try {
    return { folder: saveFiles(out, files), files: Object.keys(files) };
  } catch (error) {
    warn(`The failure could not be saved: ${describeError(error)}.`);
    return undefined;
  }
}
