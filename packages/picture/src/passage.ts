// A text of any length as HTML. A browser lays out nothing in a closed `details`, so a long text
// is cut into pieces of which one is open, and the browser's own search still finds the others.
import { escapeMarkup } from "@grid/grid-io/internal/text";

/** Some lines of a text, counted from 1. */
export interface Highlight {
  readonly first: number;
  readonly last: number;
  /** The character of the first line to bring into view. */
  readonly column?: number;
  /** Why they are marked, as the end of a sentence. */
  readonly meaning: string;
}

/** A text that a page shows below its picture. */
export interface Passage {
  readonly title: string;
  readonly text: string;
  readonly highlight?: Highlight;
  /** Columns stand side by side. The others take the whole width, and prose is wrapped and not numbered. */
  readonly layout?: "column" | "wide" | "prose";
}

// In characters.
const SHORTEST_PIECE = 20_000;
/** Several longer texts would not fit in one string. */
const LONGEST_TEXT = 64_000_000;

const MOST_FOLDS = 20;

/** All but tabs, line ends and the ASCII that means nothing in markup. */
const UNSAFE = /[^\t\n !#-%(-;=?-~]+/g;

/** Offsets into a text. */
interface Span {
  readonly start: number;
  readonly end: number;
}

interface Piece extends Span {
  /** The numbers of its lines. */
  readonly first: number;
  readonly last: number;
  /** Whether its first line began in the piece before. */
  readonly isContinued: boolean;
}

const escapeLines = (text: string): string => text.replace(UNSAFE, escapeMarkup);
const count = (number: number): string => number.toLocaleString("en-US");
const widthAt = (text: string, offset: number): number =>
  (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;

function nameLines(first: number, last: number): string {
  return first === last ? `Line ${count(first)}` : `Lines ${count(first)} to ${count(last)}`;
}

function endOfLine(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}

/** `focus` is the offset of the highlight's column. */
function findSpan(text: string, { first, last, column = 1 }: Highlight): Span & { focus: number } {
  let start = 0;
  for (let line = 1; line < first; line++) start = endOfLine(text, start) + 1;
  let end = endOfLine(text, start);
  let focus = start;
  for (let at = 1; at < column && focus < end; at++) focus += widthAt(text, focus);
  for (let line = first; line < last; line++) end = endOfLine(text, end + 1);
  return { start, end, focus };
}

/** A piece ends with a line where it can, and then holds that line's end. */
function* cutIntoPieces(text: string): Generator<Piece> {
  const size = Math.max(SHORTEST_PIECE, Math.ceil(text.length / MOST_FOLDS ** 2));
  for (let start = 0, first = 1; start < text.length;) {
    const most = text.slice(start, start + size - 1 + widthAt(text, start + size - 1));
    const piece = most.slice(0, most.lastIndexOf("\n") + 1) || most;
    const ends = piece.split("\n").length - 1;
    const last = first + Math.max(0, ends - 1);
    const isContinued = start > 0 && text[start - 1] !== "\n";
    yield { start, end: start + piece.length, first, last, isContinued };
    start += piece.length;
    first += ends;
  }
}

function writePiece(text: string, piece: Span, marked?: Span & { focus: number }): string {
  const end = text[piece.end - 1] === "\n" ? piece.end - 1 : piece.end;
  const write = (from: number, to: number): string =>
    escapeLines(text.slice(Math.max(from, piece.start), Math.min(to, end)));
  if (!marked || marked.start >= piece.end || marked.end < piece.start) return write(0, end);
  const { start, focus } = marked;
  const hasFocus = focus >= piece.start && focus < piece.end;
  const inside = `${write(start, focus)}${hasFocus ? "<i></i>" : ""}${write(focus, marked.end)}`;
  return `${write(0, start)}<mark>${inside}</mark>${write(marked.end, end)}`;
}

/** Each fold is a stop for the Tab key, so many pieces are folded again in groups. */
function fold(pieces: readonly Piece[], focus: number, write: (piece: Piece) => string): string {
  if (pieces.length === 1) return write(pieces[0]);
  const size = pieces.length > MOST_FOLDS ? MOST_FOLDS : 1;
  let folds = "";
  for (let at = 0; at < pieces.length; at += size) {
    const group = pieces.slice(at, at + size);
    const [{ start, first, isContinued }, { end, last }] = [group[0], group[group.length - 1]];
    const name = nameLines(first, last) + (isContinued ? ", continued" : "");
    const open = focus >= start && focus < end ? " open" : "";
    folds += `<details${open}><summary>${name}</summary>${fold(group, focus, write)}</details>`;
  }
  return folds;
}

function writePieces(text: string, highlight?: Highlight): string {
  const marked = highlight && findSpan(text, highlight);
  return fold([...cutIntoPieces(text)], marked?.focus ?? 0, (piece) => {
    const code = `<code>${writePiece(text, piece, marked)}</code>`;
    return `<pre data-first="${piece.first}" data-last="${piece.last}">${code}</pre>`;
  });
}

function describeHighlight({ first, last, meaning }: Highlight): string {
  return `${nameLines(first, last)} ${first === last ? "is" : "are"} marked \u25ba: ${meaning}.`;
}

export function writePassage({ title, text, highlight, layout = "column" }: Passage): string {
  const name = escapeMarkup(title);
  const open = `<section class="${layout}"><h2>${name}</h2>`;
  if (!text.trim()) return `${open}<p>It is empty.</p></section>`;
  const notes = [
    ...(highlight ? [describeHighlight(highlight)] : []),
    ...(text.length > LONGEST_TEXT
      ? [`Only its first ${count(LONGEST_TEXT)} characters fit in this page.`]
      : []),
  ];
  const lines = text.slice(0, LONGEST_TEXT).replace(/\r\n?/g, "\n");
  const pieces = writePieces(lines.endsWith("\n") ? lines : `${lines}\n`, highlight);
  const box = `<div class="text" role="group" aria-label="${name}" tabindex="0">${pieces}</div>`;
  return `${open}${box}${notes.map((note) => `<p>${escapeMarkup(note)}</p>`).join("")}</section>`;
}
