// Tells a source's comments from its code. Each pattern matches strings too, since one may hold a
// comment's sign, and has a comment as its first group.
import { UNREADABLE } from "@grid/grid-io/internal/reader";

const STRING = String.raw`"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;

const C_COMMENTS = new RegExp(String.raw`(//.*|/\*[^]*?\*/)|${STRING}|\x60[^\x60]*\x60`, "g");
/** A docstring counts as one. It is a long string at the very start of a line, or indented after a colon. */
export const PYTHON_COMMENTS = new RegExp(
  String.raw`(#.*|(?="""|''')(?<=^|\n|:\s*\n[ \t]+)(?:"""[^]*?"""|'''[^]*?'''))|'''[^]*?'''|${STRING}`,
  "g",
);

/** Where the first character that could not be read stands outside a comment, or -1. */
export function findUnreadableCode(text: string, comments = C_COMMENTS): number {
  const code = text.replace(comments, (whole, comment) =>
    comment ? " ".repeat(whole.length) : whole,
  );
  return code.indexOf(UNREADABLE);
}
