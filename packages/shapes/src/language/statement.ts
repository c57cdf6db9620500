// Cuts a shape's text into statements, and reads one a word at a time.
import { GridError } from "@grid/grid-io";
import { escapeControls, quote } from "@grid/grid-io/internal/text";

const LONGEST_SHAPE = 4000;
/** A semicolon ends a statement, unless it is among symbols in quotes. */
const STATEMENT = /(?:\b(?:chars|is|border|count)\s*"\S+?"(?=\s*(?:[;,<>=≤≥]|$))|[^;])+/g;

/** What statements say in words or signs that the language lacks. */
const BEYOND_SHAPES = /^(?!.*\b(?:chars|is|border|count)\b).*(?:\b(?:sum|min|max|mod)\b|[%/(∑Σ])/;

export class Statement {
  /** Where reading has come to. */
  at = 0;

  constructor(
    readonly text: string,
    private readonly line: number,
    private readonly column: number,
  ) {}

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
    return this.skipBlanks() === this.text.length;
  }

  /** Fails on the word that begins at `from`. */
  reject(expected: string, from = this.at): never {
    const [word = ""] = /^(?:\w+|.)/u.exec(this.text.slice(from)) ?? [];
    const found = word ? quote(word) : "the end of the statement";
    const advice = BEYOND_SHAPES.test(this.text)
      ? "; state a rule that a shape cannot in a validator"
      : "";
    this.fail(`found ${found}, expected ${expected}${advice}`, from, from + word.length);
  }

  /** Fails, and shows the statement with a mark under the place. */
  fail(message: string, from = 0, to = this.text.length): never {
    const show = (text: string): string => escapeControls(text.replace(/\s/g, " "));
    const widthOf = (start: number, end: number): number =>
      [...show(this.text.slice(start, end))].length;
    const mark = " ".repeat(widthOf(0, from)) + "^".repeat(Math.max(1, widthOf(from, to)));
    const place = { line: this.line, column: this.column + from };
    throw new GridError("bad-shape", `${message}\n  ${show(this.text)}\n  ${mark}`, place);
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
        .map(
          ({ 0: found, index }) =>
            new Statement(found.trim(), at + 1, 1 + index + found.search(/\S/)),
        ),
    );
}
