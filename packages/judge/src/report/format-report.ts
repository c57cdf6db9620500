import { escapeControls } from "@grid/grid-io/internal/text";
import type { Failure } from "../judging";
import type { Outcome } from "../running/run-judge";
import { describePass } from "./describe-pass";
import type { Verdict } from "./report";

export const MEANINGS: Readonly<Record<Verdict, string>> = {
  AC: "accepted",
  WA: "wrong answer",
  TLE: "time limit exceeded",
  MLE: "memory limit exceeded",
  OLE: "output limit exceeded",
  RE: "runtime error",
  ILE: "idleness limit exceeded",
  CE: "compile error",
};

const MOST_LINES = 12;
const LONGEST_LINE = 200;
/** A larger case is left to the saved replay. */
const LARGEST_DRAWN_INPUT = 1500;

interface Style {
  readonly color?: boolean;
  /** Makes the verdict stand out. */
  readonly paint?: (text: string) => string;
}

/** Quotes the last lines of a text, or those from line `first` on, counted from 1. */
function section(heading: string, text: string, first?: number): string {
  if (!text.trim()) return `${heading} is empty.`;
  const lines = text.trimEnd().replaceAll("\t", "    ").split(/\r?\n/);
  const count = first ? 2 * MOST_LINES : MOST_LINES;
  const from = Math.max(0, Math.min((first ?? Infinity) - 1, lines.length - count));
  const shown = lines
    .slice(from, from + count)
    .map((line) =>
      escapeControls(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}...` : line),
    );
  const part = !first
    ? `the last ${count} lines`
    : from === 0
      ? `the first ${count} lines`
      : `lines ${from + 1} to ${from + count}`;
  return `${heading}${lines.length > count ? ` (${part})` : ""}:\n  ${shown.join("\n  ")}`;
}

/** The input is not indented, so that it can be pasted. */
function compareOutputs(input: string, { verdict, runs, expected, line = 1 }: Failure): string[] {
  if (expected === undefined) return [];
  const first = Math.max(1, line - MOST_LINES);
  const isShort = input.length <= LARGEST_DRAWN_INPUT;
  // For a large case that crashed or passed a limit, the outputs would only bury the cause.
  const outputs = [
    section("Your output", runs[0].output, first),
    section("The reference's output", expected, first),
  ];
  return [
    ...(isShort ? [`The input, to paste:\n${input.trimEnd()}`] : []),
    ...(isShort || verdict === "WA" ? outputs : []),
  ];
}

function describeOutcome(outcome: Outcome, { color, paint = String }: Style): string[] {
  const { report, failure: found } = outcome;
  const { verdict, passed, total, failure } = report;
  if (!failure) return [describePass(outcome, paint)];
  const headline = paint(`${verdict} (${MEANINGS[verdict]})`);
  const { message, input, picture, stderr } = failure;
  if (!found)
    return [
      `${headline}: ${escapeControls(message)}`,
      ...(stderr.trim() ? [section("The compiler's message", stderr, 1)] : []),
    ];

  const smaller = failure.shrunk ? "\nIt was shrunk to this case, which fails the same way." : "";
  const isSmall = input.length <= LARGEST_DRAWN_INPUT;
  const blocks = [
    `${headline} on case ${passed + 1} of ${total}: ${escapeControls(failure.case)}${smaller}`,
    // A picture's title is the message.
    picture && isSmall
      ? picture.toText({ color }).trimEnd()
      : `${verdict}: ${escapeControls(message)}${isSmall ? "" : `\nThe case${found.summary ? `, with ${found.summary},` : ""} is too large to draw here.`}`,
    ...compareOutputs(input, found),
  ];
  // A fault that has a cell is plain from the picture's moves.
  if (found.runs.length > 1 && !failure.position) {
    const exchange = found.runs[found.runs.length - 1].transcript();
    blocks.push(section("The exchange, with < from the judge and > from the solution", exchange));
  }
  if (stderr.trim()) blocks.push(section("Standard error", stderr));
  return blocks;
}

/** For a terminal. The command lines in the report must be safe to print as they are. */
export function formatReport(outcome: Outcome, style: Style = {}): string {
  const { failure, notes } = outcome.report;
  const blocks = describeOutcome(outcome, style);
  if (notes.length > 0)
    blocks.push(notes.map((text) => `Note: ${escapeControls(text)}`).join("\n"));
  if (failure?.folder) {
    const lines = [`Saved in ${escapeControls(failure.folder)}: ${failure.files?.join(", ")}`];
    if (failure.debug)
      lines.push("Feed it to your program alone, as for a debugger, with:", `  ${failure.debug}`);
    if (failure.rerun) lines.push("Rerun it with:", `  ${failure.rerun}`);
    blocks.push(lines.join("\n"));
  }
  return `${blocks.join("\n\n")}\n`;
}
