export const EMPTY = ".".charCodeAt(0);
export const WALL = "#".charCodeAt(0);
export const STONE = "S".charCodeAt(0);

/** Whether a walker can start on a cell, which is also whether a stone may lie there. */
export function isStart(cell: number): boolean {
  return cell === EMPTY || cell === STONE;
}
