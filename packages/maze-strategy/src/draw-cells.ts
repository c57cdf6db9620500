import type { Grid } from "@grid/grid-io";
import { BLANK, type Cell, type LegendEntry, MISSING, type Panel } from "@grid/picture";
import { EMPTY, GOAL, STONE, WALL } from "./maze";

const WALL_CELL: Cell = { fill: "#475569", label: "", symbol: "#", isSolid: true };
const STONE_CELL: Cell = { fill: "#e7e0d0", label: "S" };
const GOAL_CELL: Cell = { fill: "#86efac", label: "G" };

export const CELL_LEGEND: LegendEntry[] = [
  { cell: WALL_CELL, meaning: "wall" },
  { cell: GOAL_CELL, meaning: "goal" },
  { cell: STONE_CELL, meaning: "stone" },
];

/** A program's output can hold other characters too. */
export function cellFor(code: number): Cell {
  if (code === EMPTY) return BLANK;
  if (code === WALL) return WALL_CELL;
  if (code === STONE) return STONE_CELL;
  if (code === GOAL) return GOAL_CELL;
  return { fill: code === MISSING ? "#fde2e2" : BLANK.fill, label: String.fromCharCode(code) };
}

export function drawCells(title: string, { rows, cols, cells }: Grid): Panel {
  return { title, rows, cols, cellAt: (index) => cellFor(cells[index]), isPacked: true };
}
