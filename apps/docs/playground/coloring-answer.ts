// The reader's answer is text, as a program prints it. This keeps it in step with the grid.
import { formatColoring, type Grid, type Position } from "@grid/four-coloring";
import { linesOf } from "@grid/judge/internal";

export function hasSizeOf(grid: Grid, output: string): boolean {
  const lines = [...linesOf(output)];
  return lines.length === grid.rows && lines.every(({ length }) => length === grid.cols);
}

/** Whether some of an answer lies off the grid, where it cannot be painted. */
export function overhangs(grid: Grid, output: string): boolean {
  return [...linesOf(output)].some(({ length }, row) => row >= grid.rows || length > grid.cols);
}

/** Leaves out what overhangs. Until the reader begins, the grid stands for the answer. */
export function paintAnswer(
  grid: Grid,
  output: string,
  cells: readonly Position[],
  letter: string,
): string {
  const old = [...linesOf(output.trim() ? output : formatColoring(grid))];
  const lines = Array.from({ length: grid.rows }, (_, row) => (old[row] ?? "").slice(0, grid.cols));
  for (const { row, col } of cells)
    lines[row] = lines[row].slice(0, col).padEnd(col) + letter + lines[row].slice(col + 1);
  return `${lines.join("\n")}\n`;
}
