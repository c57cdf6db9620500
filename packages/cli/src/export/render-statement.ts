// Turns a statement's Markdown into what contest systems show.
import type { MarkedToken, Token } from "marked";

/** marked is ESM only, and no other command should wait for it. */
const loadMarked = (): Promise<typeof import("marked")> => import("marked");

const TEX_ESCAPES: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
};

function escapeTex(text: string): string {
  return text.replace(/[\\~^<>#$%&_{}]/g, (sign) => TEX_ESCAPES[sign] ?? `\\${sign}`);
}

const toTex = (tokens: Token[]): string => (tokens as MarkedToken[]).map(tokenToTex).join("");

function tokenToTex(token: MarkedToken): string {
  switch (token.type) {
    case "heading":
      return `\\${token.depth === 1 ? "problemname" : "section*"}{${toTex(token.tokens)}}\n\n`;
    case "paragraph":
      return `${toTex(token.tokens)}\n\n`;
    case "list": {
      const items = token.items.map(({ tokens }) => `\\item ${toTex(tokens)}\n`);
      return `\\begin{itemize}\n${items.join("")}\\end{itemize}\n\n`;
    }
    case "strong":
      return `\\textbf{${toTex(token.tokens)}}`;
    case "codespan":
      return `\\texttt{${escapeTex(token.text)}}`;
    case "text":
      return token.tokens ? toTex(token.tokens) : escapeTex(token.text);
    case "space":
      return "";
    default:
      throw new Error(`a statement cannot be exported with Markdown of the kind ${token.type}`);
  }
}

export function titleOf(statement: string): string {
  return statement.slice("# ".length, statement.indexOf("\n"));
}

/** For a system that works out a time limit of its own. */
export function withoutTimeLimit(statement: string): string {
  return statement.replace(/^- .* may take .* MB\.\n/m, "");
}

/** The system appends the samples itself, so only their explanation is kept. */
export async function renderTex(statement: string): Promise<string> {
  const text = statement
    .replace(/^```[^]*?^```\n+/gm, "")
    .replace(/^## Samples?\n+(?=## )/m, "")
    .replace(
      /^## (Samples?)$/m,
      (_, word: string) => `## Explanation of the ${word.toLowerCase()}`,
    );
  return `${toTex((await loadMarked()).lexer(text)).trimEnd()}\n`;
}

const CAPTIONS: Record<string, string> = {
  input: "Input:",
  output: "Output:",
  interaction: "The judge's lines begin with `<` and yours with `>`, and `---` separates the runs:",
};

export async function renderHtml(statement: string): Promise<string> {
  const text = statement.replace(
    /^```text (\w+)$/gm,
    (_, kind: string) => `${CAPTIONS[kind]}\n\n\`\`\``,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleOf(statement)}</title>
<body style="max-width: 45em; margin: auto; padding: 1em; font-family: sans-serif; line-height: 1.5">
${(await loadMarked()).parse(text, { async: false })}</body>
</html>
`;
}
