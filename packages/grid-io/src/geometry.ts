import type { Direction, Position, Size } from "./types";

export const DIRECTIONS: readonly Direction[] = ["U", "D", "L", "R"];

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = {
  U: "up",
  D: "down",
  L: "left",
  R: "right",
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = { U: "D", D: "U", L: "R", R: "L" };

export function positionOf(index: number, cols: number): Position {
  return { row: Math.floor(index / cols), col: index % cols };
}

export function indexOf({ row, col }: Position, cols: number): number {
  return row * cols + col;
}

/** The next cell in a direction. It may lie off the grid. */
export function neighborOf({ row, col }: Position, direction: Direction): Position {
  if (direction === "U") return { row: row - 1, col };
  if (direction === "D") return { row: row + 1, col };
  return { row, col: direction === "L" ? col - 1 : col + 1 };
}

export function isInside({ row, col }: Position, { rows, cols }: Size): boolean {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

export function samePosition(a: Position, b: Position): boolean {
  return a.row === b.row && a.col === b.col;
}

/** A position as people read it, counted from 1. */
export function describePosition({ row, col }: Position): string {
  return `row ${row + 1}, column ${col + 1}`;
}
