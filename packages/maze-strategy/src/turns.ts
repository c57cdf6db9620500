// What the judge says in run 2.
import type { Observation } from "./walker";

export const REACHED_LINE = "0 0 0";
export const FAILED_LINE = "-1 -1 -1";

export function formatTurn({ row, col, stone }: Observation): string {
  return `${row + 1} ${col + 1} ${Number(stone)}`;
}
