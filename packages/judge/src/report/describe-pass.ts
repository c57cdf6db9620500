import { escapeControls, plural } from "@grid/grid-io/internal/text";
import type { Outcome } from "../running/run-judge";

/** `paint` makes the verdict stand out. */
export function describePass({ report }: Outcome, paint: (text: string) => string): string {
  const { passed, total, limits, slowest, peakMegabytes } = report;
  const memory =
    peakMegabytes === null ? "not measured" : `${peakMegabytes} MB of ${limits.megabytes} MB`;
  return (
    `${paint("AC (accepted)")}: passed ${passed} of ${plural(total, "case")}\n` +
    `Slowest run: ${slowest.seconds.toFixed(3)} s of ${limits.seconds} s, on ${escapeControls(slowest.case)}\n` +
    `Peak memory: ${memory}`
  );
}
