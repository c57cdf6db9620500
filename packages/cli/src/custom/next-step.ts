// What a user of `grid stress` can add to a problem, to learn more from the next run.
import { join } from "node:path";
import { isGridError } from "@grid/grid-io";
import type { Report } from "@grid/judge";
import { commandLine, quoteForShell } from "@grid/runner";
import { escapeLines } from "../io/output";
import type { Settings } from "../run/settings";
import { draftFromFiles } from "./draft";
import { SHAPE_FILE } from "./folder";
import type { CustomProblem } from "./problem";
import { folderOfProgram } from "./tested";

const indent = (text: string): string => escapeLines(text.trimEnd()).replace(/^/gm, "  ");

function offerDraft(problem: CustomProblem, settings: Settings, words: readonly string[]): string {
  const { tests, encoding, entries } = settings;
  const opening = "Only the samples were run.";
  try {
    const { shape } = draftFromFiles(tests, encoding);
    const drafting = commandLine([
      "grid",
      "shape",
      ...problem.samples,
      ...(encoding ? ["--encoding", encoding] : []),
    ]);
    const file = quoteForShell(join(folderOfProgram(words), SHAPE_FILE));
    return [
      `${opening} A search needs the input's shape, which seems to be:`,
      indent(shape),
      "Save it, add the statement's bounds to that file, and run again:",
      `  ${drafting} > ${file}`,
      `  ${settings.formatRerun({ words, entries })}`,
    ].join("\n");
  } catch (error) {
    if (!isGridError(error)) throw error;
    return `${opening} No shape could be drafted for a search: ${escapeLines(error.message)}`;
  }
}

export function describeNextStep(
  problem: CustomProblem,
  settings: Settings,
  words: readonly string[],
  { verdict, checked, total }: Report,
): string | undefined {
  if (verdict === "CE") return undefined;
  // Samples from standard input cannot be read again.
  if (!problem.shape && !problem.generator)
    return problem.samples.includes("-") ? undefined : offerDraft(problem, settings, words);
  if (verdict !== "AC" || problem.reference || checked === total) return undefined;
  const rerun = settings.formatRerun({
    words,
    entries: settings.entries,
    more: ["--against", words.some((word) => word.includes("brute")) ? "right.py" : "brute.py"],
  });
  return `To find wrong answers too, write a simple solution that is surely right, however slow, and run:\n  ${rerun}`;
}
