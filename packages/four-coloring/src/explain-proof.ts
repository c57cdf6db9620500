import { cellAt, type Grid } from "@grid/grid-io";
import { describePosition } from "@grid/grid-io/internal/geometry";
import { THREE_LETTER_SUM } from "./palette";
import type { BranchOutline, ProofOutline } from "./proof";

/** A longer chain is cut in the middle. */
const MOST_LINES = 200;

function explainBranch(grid: Grid, { color, steps, clash }: BranchOutline): string[] {
  const explainStep = (index: number): string => {
    const { position, cause, color: forced } = steps.at(index);
    const old = cellAt(grid, position);
    // Only a step of three colors has a cause, which took the third letter.
    const taken = String.fromCharCode(THREE_LETTER_SUM - old.charCodeAt(0) - forced.charCodeAt(0));
    const beside = cause ? ` and touches the ${taken} at ${describePosition(cause)}` : "";
    return `  ${describePosition(position)} was ${old}${beside}, so it must be ${forced}`;
  };
  const hidden = Math.max(0, steps.length - 1 - MOST_LINES);
  const lines = Array.from({ length: steps.length - 1 - hidden }, (_, line) =>
    explainStep(1 + line + (line < MOST_LINES / 2 ? 0 : hidden)),
  );
  if (hidden > 0) lines.splice(MOST_LINES / 2, 0, `  ... ${hidden} more forced choices ...`);
  const ending = `  but its neighbor at ${describePosition(clash)} is already ${steps.at(steps.length - 1).color}.`;
  return [`If it becomes ${color}:`, ...lines, ending];
}

export function explainProof(grid: Grid, { position, branches }: ProofOutline): string {
  const opening = `No letter works for ${describePosition(position)}, which was ${cellAt(grid, position)}.`;
  return `${[opening, ...branches.flatMap((branch) => explainBranch(grid, branch))].join("\n")}\n`;
}
