import { escapeControls } from "@grid/grid-io/internal/text";
import { formatReport, type Outcome } from "@grid/judge/internal";
import picocolors from "picocolors";
import { canColor, isTerminal, STDERR, writeError, writeJson, writeOutput } from "../io/output";

export function paintVerdict(text: string, isAccepted: boolean): string {
  const { bold, green, red } = picocolors.createColors(canColor());
  return bold((isAccepted ? green : red)(text));
}

export function printReport(outcome: Outcome, isJson: boolean): void {
  const { report } = outcome;
  const { failure } = report;
  if (isJson)
    return writeJson({ ...report, failure: failure && { ...failure, picture: undefined } });
  writeOutput(
    formatReport(outcome, { color: canColor(), paint: (text) => paintVerdict(text, !failure) }),
  );
}

/** One line on a terminal, rewritten in place and never wrapped. An empty text clears it. */
export function showProgress(text: string): void {
  if (!isTerminal(STDERR) || process.env.TERM === "dumb") return;
  writeError(`\r\x1b[K\x1b[?7l${escapeControls(text)}\x1b[?7h`);
}
