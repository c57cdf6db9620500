import { escapeControls } from "@grid/grid-io/internal/text";
import type { Failure, Particulars } from "../judging";
import type { Outcome } from "../running/run-judge";
import { describePass } from "./describe-pass";
import type { Report, Verdict } from "./report";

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
/** In characters. A larger case is left to the saved replay. */
const LARGEST_SHOWN_INPUT = 1500;
const LARGEST_DRAWN_OUTPUT = 500;

export const EXCHANGE = "The exchange, with < from the judge and > from the solution";

export type FailedReport = Report & Required<Pick<Report, "failure">>;

interface Style {
  readonly color?: boolean;
  /** Makes the verdict stand out. */
  readonly paint?: (text: string) => string;
}

/** Where in a text to look, counted from 1. With no line, that is its beginning, and nothing is marked. */
interface Focus {
  readonly line?: number;
  readonly column?: number;
}

/** A long line is cut to the part that holds a column. */
function shorten(line: string, column = 1): string {
  const from = column > LONGEST_LINE ? column - LONGEST_LINE / 4 : 0;
  const to = from + LONGEST_LINE;
  const part = `${from > 0 ? "..." : ""}${line.slice(from, to)}${line.length > to ? "..." : ""}`;
  return escapeControls(part.replaceAll("\t", "    "));
}

/** Quotes the lines of a text that are around a focus, or else its last ones. */
function section(heading: string, text: string, focus?: Focus): string {
  if (!text.trim()) return `${heading} is empty.`;
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const count = focus ? 2 * MOST_LINES : MOST_LINES;
  const wanted = focus ? (focus.line ?? 1) - 1 - MOST_LINES : Infinity;
  const from = Math.max(0, Math.min(wanted, lines.length - count));
  const mark = lines.length > 1 ? ">" : " ";
  const shown = lines
    .slice(from, from + count)
    .map((line, at) =>
      from + at + 1 === focus?.line
        ? `${mark} ${shorten(line, focus.column)}`
        : `  ${shorten(line)}`,
    );
  const part = !focus
    ? `the last ${count} lines`
    : from === 0
      ? `the first ${count} lines`
      : `lines ${from + 1} to ${from + count}`;
  return `${heading}${lines.length > count ? ` (${part})` : ""}:\n${shown.join("\n")}`;
}

/** Small grids are drawn, so that each cell that differs is marked. Other outputs are quoted. */
function showOutputs(found: Failure, { drawOutputs }: Particulars, color?: boolean): string[] {
  const { runs, expected, line, column, expectedLine, expectedColumn } = found;
  const [{ output }] = runs;
  const yours = section("Your output", output, { line, column });
  if (expected === undefined) return [yours];
  if (drawOutputs && Math.max(output.length, expected.length) <= LARGEST_DRAWN_OUTPUT)
    return [drawOutputs().toText({ color }).trimEnd()];
  return [
    yours,
    section("Expected output", expected, { line: expectedLine, column: expectedColumn }),
  ];
}

/** A built-in problem's case is drawn. A user's own is printed, with no indent, so that it can be pasted. */
function showCase({ verdict, failure }: FailedReport, found: Failure, color?: boolean): string[] {
  const { message, input, picture } = failure;
  const isSmall = input.length <= LARGEST_SHOWN_INPUT;
  const particulars = found.examine?.();
  // A picture's title is the message.
  if (!particulars && picture && isSmall) return [picture.toText({ color }).trimEnd()];
  const size = found.summary ? `, with ${found.summary},` : "";
  const facts = [
    `${verdict}: ${escapeControls(message)}`,
    ...(particulars?.failedCase ? [particulars.failedCase.sentence] : []),
    ...(isSmall ? [] : [`The case${size} is too large to show here.`]),
  ].join("\n");
  if (!particulars) return [facts];
  const lines = input.trimEnd().split(/\r?\n/);
  const pasted = lines.map((line) => line.split("\t").map(escapeControls).join("\t"));
  return [
    facts,
    ...(isSmall ? [`The input, to paste:\n${pasted.join("\n")}`] : []),
    // For a large case that crashed or passed a limit, the outputs would only bury the cause.
    ...(isSmall || verdict === "WA" ? showOutputs(found, particulars, color) : []),
  ];
}

/** Standard error, less the line that the message has quoted. */
function withoutCause(stderr: string, { runs, cause }: Failure): string {
  const last = runs[runs.length - 1];
  const lines = stderr.split(/\r?\n/);
  const at = last.causeLine && last.cause === cause ? lines.lastIndexOf(last.causeLine) : -1;
  if (at >= 0) lines[at] = "[the exception named above]";
  return lines.join("\n");
}

/** Which case failed, in a line or two. */
export function describeFailedCase(
  { verdict, passed, total, failure }: FailedReport,
  paint: (text: string) => string = String,
): string[] {
  return [
    `${paint(`${verdict} (${MEANINGS[verdict]})`)} on case ${passed + 1} of ${total}: ${escapeControls(failure.case)}`,
    ...(failure.shrunk ? ["This smaller case fails the same way."] : []),
  ];
}

function describeOutcome(outcome: Outcome, { color, paint = String }: Style): string[] {
  const { report, failure: found } = outcome;
  const { verdict, failure } = report;
  if (!failure) return [describePass(outcome, paint)];
  const { message, stderr } = failure;
  if (!found)
    return [
      `${paint(`${verdict} (${MEANINGS[verdict]})`)}: ${escapeControls(message)}`,
      ...(stderr.trim() ? [section("The compiler's message", stderr, {})] : []),
    ];

  const failed = { ...report, failure };
  const blocks = [describeFailedCase(failed, paint).join("\n"), ...showCase(failed, found, color)];
  // A fault that has a cell is plain from the picture's moves.
  if (found.runs.length > 1 && !failure.position)
    blocks.push(section(EXCHANGE, found.runs[found.runs.length - 1].transcript()));
  if (stderr.trim()) blocks.push(section("Standard error", withoutCause(stderr, found)));
  return blocks;
}

/** For a terminal. The command lines in the report must be safe to print as they are. */
export function formatReport(outcome: Outcome, style: Style = {}): string {
  const { opening = [], report } = outcome;
  const { failure } = report;
  const notes = report.notes.filter((text) => !opening.includes(text));
  const blocks = describeOutcome(outcome, style);
  if (opening.length > 0) blocks.unshift(opening.map(escapeControls).join("\n"));
  if (notes.length > 0)
    blocks.push(notes.map((text) => `Note: ${escapeControls(text)}`).join("\n"));
  if (failure?.folder) {
    const lines = [`Saved in ${escapeControls(failure.folder)}: ${failure.files?.join(", ")}`];
    if (failure.script)
      lines.push("Feed it to your program alone, as for a debugger, with:", `  ${failure.script}`);
    if (failure.rerun) lines.push("Rerun it with:", `  ${failure.rerun}`);
    blocks.push(lines.join("\n"));
  }
  return `${blocks.join("\n\n")}\n`;
}
