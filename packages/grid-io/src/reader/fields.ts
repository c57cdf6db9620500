// Blanks, tabs, commas and semicolons all set values apart.

export const EMPTY_FIELD = "found an empty field, expected a value";

/** What would be the cells, if a line were a row of letters. */
export function cellsOf(line: string): string {
  return line.replace(/[ \t,;]+/g, "");
}

/** Counts the would-be cells that are not in the alphabet, in either case. */
export function countStrangers(line: string, alphabet: string): number {
  return cellsOf(line).replace(new RegExp(`[${escapeClass(alphabet)}]+`, "gi"), "").length;
}

export function escapeClass(characters: string): string {
  return characters.replace(/\W/g, "\\$&");
}

/** Where a line lacks a value between its separators, or -1. One separator may end it. */
export function findEmptyField(line: string): number {
  const gap = line.search(/^\s*[,;]|(?<=[^\s,;])(\s*[,;]\s*[,;]| *\t *\t\s*[^\s,;])/);
  return gap > 0 ? gap + 1 : gap;
}
