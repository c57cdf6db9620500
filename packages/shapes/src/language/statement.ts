// Cuts a shape's text into statements, and reads one a word at a time.
import { GridError } from "@grid/grid-io";
import { escapeControls, quote } from "@grid/grid-io/internal/text";

const LONGEST_SHAPE = 4000;
/** A semicolon ends a statement, unless it is among symbols in quotes. */
const STATEMENT =
  /(?:\b(?:chars|is|border|count)\s*"\S+?"(?=\s*(?:[;,<>=≤≥≦≧]|\\[lg]e|$))|\bregion\s*\(\s*"\S+?"(?=\s*\)\s*(?:;|$))|[^;])+/g;
/** After `count` and `border`, a colon is a symbol. */
const LABEL = /^(?!(?:count|border)\b)([A-Za-z]\w*)\s*:/;

/** Whether the first parenthesis closes at the very end, unlike that of `(a+b)*2 <= (c+d)`. */
function isEnclosed(text: string): boolean {
  let depth = 0;
  const closing = [...text.matchAll(/[()]/g)].find(
    ([sign]) => (depth += sign === "(" ? 1 : -1) === 0,
  );
  return text.startsWith("(") && closing?.index === text.length - 1;
}

export class Statement {
  /** Where reading has come to. */
  at = 0;

  /** What is left to read. A label and parentheses around the whole are blanked, so that places stay the same. */
  text: string;
  private label?: string;

  constructor(
    readonly written: string,
    private readonly line: number,
    private readonly column: number,
  ) {
    this.text = written;
  }

  /** Takes off a label, and the parentheses around a rule that was pasted. */
  unwrap(): this {
    const [found = "", label] = LABEL.exec(this.text) ?? [];
    [this.label, this.text] = [label, " ".repeat(found.length) + this.text.slice(found.length)];
    if (isEnclosed(this.text.trimStart()))
      this.text = this.text.slice(0, -1).replace("(", " ").trimEnd();
    return this;
  }

  /** Gives the label, if there is one and it has not been taken yet. */
  takeLabel(): string | undefined {
    const { label } = this;
    this.label = undefined;
    return label;
  }

  /** Takes a parenthesis off the end, so that what is inside reads as the rest of the statement. */
  dropClosing(): void {
    if (!this.text.endsWith(")")) this.reject("a closing parenthesis", this.text.length);
    this.text = this.text.slice(0, -1).trimEnd();
  }

  /** Gives where the next word begins. */
  skipBlanks(): number {
    while (/\s/.test(this.text.charAt(this.at))) this.at++;
    return this.at;
  }

  /** Moves past any blanks, and then past what a pattern matches there, and gives that. */
  take(pattern: RegExp): string | undefined {
    this.skipBlanks();
    const found = new RegExp(`^(?:${pattern.source})`, "u").exec(this.text.slice(this.at))?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  expect(pattern: RegExp, expected: string): string {
    return this.take(pattern) ?? this.reject(expected);
  }

  isOver(): boolean {
    return this.skipBlanks() >= this.text.length;
  }

  /** Fails on the word that begins at `from`. */
  reject(expected: string, from = this.at): never {
    const [word = ""] = /^(?:\w+|.)/u.exec(this.written.slice(from)) ?? [];
    const found = word ? quote(word) : "the end of the statement";
    this.fail(`found ${found}, expected ${expected}`, from, from + word.length);
  }

  /** Fails, and shows the statement with a mark under the place. */
  fail(message: string, from = 0, to = this.written.length): never {
    const show = (text: string): string => escapeControls(text.replace(/\s/g, " "));
    const widthOf = (start: number, end: number): number =>
      [...show(this.written.slice(start, end))].length;
    const mark = " ".repeat(widthOf(0, from)) + "^".repeat(Math.max(1, widthOf(from, to)));
    const place = { line: this.line, column: this.column + from };
    throw new GridError("bad-shape", `${message}\n  ${show(this.written)}\n  ${mark}`, place);
  }
}

export function splitStatements(text: string): Statement[] {
  if (text.length > LONGEST_SHAPE) {
    const message = `found a shape of ${text.length} characters, expected at most ${LONGEST_SHAPE}`;
    throw new GridError("bad-shape", message);
  }
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, at) =>
      [...line.matchAll(STATEMENT)]
        .filter(([found]) => found.trim())
        .map(({ 0: found, index }) =>
          new Statement(found.trim(), at + 1, 1 + index + found.search(/\S/)).unwrap(),
        ),
    );
}
