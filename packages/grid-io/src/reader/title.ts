import { FOREIGN, UNREADABLE } from "./decode";
import { countCells, hasStranger, strangersTo } from "./fields";
import { nextLine } from "./lines";
import { countMatched } from "./patterns";
import type { Reader } from "./reader";

const MOST_TITLE_LINES = 3;

/** Counts the cells in those words of a line that are nothing but cells. */
function countHeldCells(row: string, alphabet: string): number {
  const stranger = strangersTo(alphabet);
  let count = 0;
  for (const [word] of row.matchAll(/[^ \t,;:]+/g)) {
    if (word.search(stranger) < 0) count += word.length;
  }
  return count;
}

/** A byte that cannot be read may be a blank between cells, or a cell that the legend names. */
function mayHideRow({ raw, line, row, alphabet, named }: Reader, width: number): boolean {
  if (!raw.includes(UNREADABLE)) return false;
  // With no word, number or colon to be read, it may as well be a row of full-width letters.
  if (!/[a-z]{2}|[\d:]/i.test(line)) return true;
  if (hasStranger(row, alphabet + FOREIGN)) return false;
  const readable = countCells(row) - countMatched(row, /\x80+/g);
  return 2 * readable > width || /[^\t -~]/.test(named);
}

/**
 * Tells a title from a row with typos or a remark, above rows of `width` cells. A title has a word,
 * is more than one slip away from a row, and holds at most half a row. It also shows two of three
 * signs: it is written like prose, nearly all of it is outside the alphabet, and its width is another.
 */
function isTitle({ line, row, alphabet }: Reader, width: number): boolean {
  const length = countCells(row);
  const strangers = countMatched(row, strangersTo(alphabet));
  // Two letters in a row that differ, or that are both `FOREIGN`.
  const hasWord = /([a-z])(?!\1)[a-z]|\x80{2}/i.test(line);
  // A capitalized word, a closing colon or a word with more after it.
  const isProse = /[A-Z][a-z]{2}|:\s*$|[a-z\x80] \S/.test(line);
  const signs = [isProse, 3 * strangers > 2 * length, length !== width].filter(Boolean).length;
  const isFar = strangers > 1 || Math.abs(length - width) > 1;
  return hasWord && isFar && signs >= 2 && 2 * countHeldCells(row, alphabet) <= width;
}

/** Moves past a title, if a header or a row follows it. A line that could be data is never a title. */
export function skipTitle(reader: Reader): void {
  const { alphabet } = reader;
  const above: Reader[] = [];
  for (const next = { ...reader }; next.line && above.length <= MOST_TITLE_LINES; nextLine(next)) {
    const { line, row } = next;
    // A title may begin with a digit too, as "1st sample" does, but then it has a word in it.
    const isHeader =
      /^[ \t]*-?\d/.test(line) && !/[a-z\x80]{2}/i.test(line) && hasStranger(row, alphabet);
    if (isHeader || !hasStranger(row, `${alphabet}0123456789`)) {
      const width = countCells(row);
      const typo =
        !isHeader && above.find((first) => !isTitle(first, width) || mayHideRow(first, width));
      Object.assign(reader, typo || next);
      return;
    }
    above.push({ ...next });
  }
}
