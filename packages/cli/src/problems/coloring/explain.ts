import type { Proof, ProofStep } from "@grid/four-coloring";
import { cellAt, type Grid } from "@grid/grid-io";
import { describePosition, indexOf } from "@grid/grid-io/internal/geometry";

/** A longer chain is cut in the middle. */
const MOST_LINES = 200;

function explainBranch(grid: Grid, { color, steps, clash }: Proof["branches"][number]): string[] {
  const colorAt = new Map(steps.map((step) => [indexOf(step.position, grid.cols), step.color]));
  const explainStep = ({ position, cause, color: forced }: ProofStep): string => {
    const beside =
      cause &&
      ` and touches the ${colorAt.get(indexOf(cause, grid.cols))} at ${describePosition(cause)}`;
    return `  ${describePosition(position)} was ${cellAt(grid, position)}${beside ?? ""}, so it must be ${forced}`;
  };
  const chain = steps.slice(1);
  const hidden = chain.length - MOST_LINES;
  const lines =
    hidden > 0
      ? [
          ...chain.slice(0, MOST_LINES / 2).map(explainStep),
          `  ... ${hidden} more forced choices, which grid render draws ...`,
          ...chain.slice(-MOST_LINES / 2).map(explainStep),
        ]
      : chain.map(explainStep);
  const ending = `  but its neighbor at ${describePosition(clash)} is already ${steps[steps.length - 1].color}.`;
  return [`If it becomes ${color}:`, ...lines, ending];
}

export function explainProof(grid: Grid, { position, branches }: Proof): string {
  const opening = `No letter works for ${describePosition(position)}, which was ${cellAt(grid, position)}.`;
  return `${[opening, ...branches.flatMap((branch) => explainBranch(grid, branch))].join("\n")}\n`;
}
