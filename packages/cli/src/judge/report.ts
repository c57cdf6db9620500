import type { Picture, Position } from "@grid/grid-io";
import { escapeControls, plural } from "@grid/grid-io/internal/text";
import picocolors from "picocolors";
import { canColor, escapeLines, isTerminal, STDERR, writeError } from "../io/output";
import type { Verdict } from "./judging";

/** This is the `--json` output, so its fields are promised. */
export interface Report {
  verdict: Verdict;
  passed: number;
  total: number;
  seed: number;
  limits: { seconds: number; megabytes: number };
  slowest: { case: string; seconds: number };
  /** Null where memory cannot be measured, or no process lived long enough. */
  peakMegabytes: number | null;
  notes: string[];
  failure?: {
    message: string;
    rule: string;
    /** The case that first failed, before shrinking. */
    case: string;
    shrunk: boolean;
    input: string;
    start?: Position;
    position?: Position;
    stderr: string;
    folder?: string;
    files?: string[];
    rerun?: string;
  };
}

/** What only the text report shows. */
export interface Exhibits {
  readonly picture?: Picture;
  /** The transcript of an interactive run that failed. */
  readonly exchange?: string;
}

const MEANINGS: Record<Verdict, string> = {
  AC: "accepted",
  WA: "wrong answer",
  TLE: "time limit exceeded",
  MLE: "memory limit exceeded",
  OLE: "output limit exceeded",
  RE: "runtime error",
  ILE: "idleness limit exceeded",
};

const MOST_LINES = 12;
const LONGEST_LINE = 200;
/** A larger case is left to the saved replay. */
const LARGEST_DRAWN_INPUT = 1500;

function section(heading: string, text: string): string {
  const lines = text.trimEnd().split("\n");
  const shown = lines
    .slice(-MOST_LINES)
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}...` : line));
  const cut = lines.length > shown.length ? ` (the last ${MOST_LINES} lines)` : "";
  return `${heading}${cut}:\n${escapeLines(shown.join("\n")).replace(/^/gm, "  ")}`;
}

export function formatReport(report: Report, { picture, exchange }: Exhibits = {}): string {
  const { verdict, passed, total, failure, limits, slowest, peakMegabytes } = report;
  const color = canColor();
  const { bold, green, red } = picocolors.createColors(color);
  const headline = bold((failure ? red : green)(`${verdict} (${MEANINGS[verdict]})`));
  const blocks: string[] = [];
  if (!failure) {
    const memory =
      peakMegabytes === null ? "not measured" : `${peakMegabytes} MB of ${limits.megabytes} MB`;
    blocks.push(
      `${headline}: passed ${passed} of ${plural(total, "case")}\n` +
        `Slowest run: ${slowest.seconds.toFixed(3)} s of ${limits.seconds} s, on ${escapeControls(slowest.case)}\n` +
        `Peak memory: ${memory}`,
    );
  } else {
    const smaller = failure.shrunk ? "\nIt was shrunk to this case, which fails the same way." : "";
    blocks.push(
      `${headline} on case ${passed + 1} of ${total}: ${escapeControls(failure.case)}${smaller}`,
    );
    if (picture && failure.input.length <= LARGEST_DRAWN_INPUT) {
      // Its title is the message.
      blocks.push(picture.toText({ color }).trimEnd());
    } else {
      blocks.push(
        `${verdict}: ${escapeControls(failure.message)}\nThe case is too large to draw here.`,
      );
    }
    if (exchange)
      blocks.push(section("The exchange, with < from the judge and > from the solution", exchange));
    if (failure.stderr.trim()) blocks.push(section("Standard error", failure.stderr));
    if (failure.folder) {
      const saved = `Saved in ${escapeControls(failure.folder)}: ${failure.files?.join(", ")}`;
      blocks.push(`${saved}\nRerun it with:\n  ${escapeControls(failure.rerun ?? "")}`);
    }
  }
  if (report.notes.length > 0)
    blocks.push(report.notes.map((text) => `Note: ${escapeControls(text)}`).join("\n"));
  return `${blocks.join("\n\n")}\n`;
}

/** One line on a terminal, rewritten in place. An empty text clears it. */
export function showProgress(text: string): void {
  if (!isTerminal(STDERR) || process.env.TERM === "dumb") return;
  writeError(`\r\x1b[K${escapeControls(text).slice(0, (process.stderr.columns || 80) - 1)}`);
}
