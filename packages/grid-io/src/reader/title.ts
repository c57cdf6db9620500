import { cellsOf, countStrangers } from "./fields";
import { nextLine } from "./lines";
import type { Reader } from "./reader";

const MOST_TITLE_LINES = 3;

/**
 * Tells a title from a row with typos or a remark, above rows of `width` cells. A title has a word,
 * is more than one slip away from a row, and holds at most half a row. It also shows two of three
 * signs: it is written like prose, nearly all of it is outside the alphabet, and its width is another.
 */
function isTitle({ line, row, alphabet }: Reader, width: number): boolean {
  const { length } = cellsOf(row);
  const strangers = countStrangers(row, alphabet);
  const held = row
    .split(/[ \t,;:]/)
    .filter((field) => !countStrangers(field, alphabet))
    .join("");
  // Two letters in a row that differ, or that are both `FOREIGN`.
  const hasWord = /([a-z])(?!\1)[a-z]|\x80{2}/i.test(line);
  // A capitalized word, a closing colon or a word with more after it.
  const isProse = /[A-Z][a-z]{2}|:\s*$|[a-z\x80] \S/.test(line);
  const signs = +isProse + +(3 * strangers > 2 * length) + +(length !== width);
  const isFar = strangers > 1 || Math.abs(length - width) > 1;
  return hasWord && isFar && 2 * held.length <= width && signs > 1;
}

/** Moves past a title, if a header or a row follows it. A line that could be data is never a title. */
export function skipTitle(reader: Reader): void {
  const { alphabet } = reader;
  const above: Reader[] = [];
  for (const next = { ...reader }; next.line && above.length <= MOST_TITLE_LINES; nextLine(next)) {
    const { line, row } = next;
    // A title may begin with a digit too, as "1st sample" does, but then it has a word in it.
    const isHeader =
      /^[ \t]*-?\d/.test(line) && !/[a-z\x80]{2}/i.test(line) && countStrangers(row, alphabet);
    if (isHeader || !countStrangers(row, `${alphabet}0123456789`)) {
      const typo = !isHeader && above.find((first) => !isTitle(first, cellsOf(row).length));
      Object.assign(reader, typo || next);
      return;
    }
    above.push({ ...next });
  }
}
