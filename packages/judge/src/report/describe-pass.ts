import { escapeControls, plural } from "@grid/grid-io/internal/text";
import type { Outcome } from "../running/run-judge";
import type { Report } from "./report";

function describeVerdict(
  { passed, total, checked }: Report,
  paint: (text: string) => string,
): string {
  if (checked === 0)
    return `No answer was checked: the solution ran on ${plural(total, "case")} without a crash, and within the limits`;
  const reservation = checked < passed ? `, but the answer was checked in only ${checked}` : "";
  return `${paint("AC (accepted)")}: passed ${passed} of ${plural(total, "case")}${reservation}`;
}

/** `paint` makes the verdict stand out. */
export function describePass({ report }: Outcome, paint: (text: string) => string): string {
  const { limits, slowest, peakMegabytes } = report;
  const memory =
    peakMegabytes === null ? "not measured" : `${peakMegabytes} MB of ${limits.megabytes} MB`;
  return (
    `${describeVerdict(report, paint)}\n` +
    `Slowest run: ${slowest.seconds.toFixed(3)} s of ${limits.seconds} s, on ${escapeControls(slowest.case)}\n` +
    `Peak memory: ${memory}`
  );
}
