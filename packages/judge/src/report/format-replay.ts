// A failure as one page: all that the terminal shortens or leaves out.
import { type Highlight, type Passage, sceneOf, toHtml } from "@grid/picture";
import type { FailedCase, Failure } from "../judging";
import { STDERR_TAIL } from "../running/tail";
import { describeFailedCase, EXCHANGE, type FailedReport } from "./format-report";

function highlightParting(line?: number, column?: number): Highlight | undefined {
  const meaning = "the outputs part there";
  return line === undefined ? undefined : { first: line, last: line, column, meaning };
}

function* passagesOf(
  { input, stderr }: FailedReport["failure"],
  found: Failure,
  failedCase?: FailedCase,
): Generator<Passage> {
  const { runs, expected, said } = found;
  const last = runs[runs.length - 1];
  if (said?.trim()) yield { title: "The checker's message", text: said, layout: "prose" };
  const highlight = failedCase && { ...failedCase, meaning: "that is the case that failed" };
  yield { title: "Input", text: input, highlight };
  const title = runs.length > 1 ? "Your output in run 1" : "Your output";
  yield { title, text: runs[0].output, highlight: highlightParting(found.line, found.column) };
  if (expected !== undefined) {
    const parting = highlightParting(found.expectedLine, found.expectedColumn);
    yield { title: "Expected output", text: expected, highlight: parting };
  }
  if (runs.length > 1) yield { title: EXCHANGE, text: last.transcript() };
  if (!stderr.trim()) return;
  const part = (last.stderrBytes ?? 0) > STDERR_TAIL ? ` (the last ${STDERR_TAIL / 1024} kB)` : "";
  yield { title: `Standard error${part}`, text: stderr, layout: "wide" };
}

export function formatReplay(report: FailedReport, found: Failure): string {
  const { verdict, failure, notes } = report;
  const failedCase = found.examine?.().failedCase;
  return toHtml({
    title: `${verdict}: ${failure.message}`,
    opening: failedCase && [failedCase.sentence],
    scene: failure.picture && sceneOf(failure.picture),
    passages: [...passagesOf(failure, found, failedCase)],
    closing: [...describeFailedCase(report), ...notes.map((text) => `Note: ${text}`)],
  });
}
