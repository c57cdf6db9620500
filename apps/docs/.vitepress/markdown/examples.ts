// The libraries' examples, which are the `js` blocks.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { MarkdownRenderer } from "vitepress";
import { DOCS } from "../problems";
import { completeExample } from "./complete-example";
import { type Figure, renderFigure, toFigure } from "./figure";

/** A line that prints a picture for a terminal. */
const DRAWING = /^console\.log\((.+)\.toText\(\)\);$/gm;

/** An example may save a file. Git ignores this folder, and imports still resolve from it. */
const SCRATCH = join(DOCS, ".vitepress/cache/examples");

const SEND_FIGURE = `
const sendFigure = (picture) => process.stdout.write(JSON.stringify((${toFigure})(picture)) + "\\n");
console.log = () => {};
`;

/** By the example's text. Each page is rendered twice, once for the search. */
const drawn = new Map<string, Figure[]>();

/** Runs an example, and gives the pictures that it would print. */
function runForFigures(code: string): Figure[] {
  mkdirSync(SCRATCH, { recursive: true });
  const printed = execFileSync(process.execPath, ["--input-type=module"], {
    cwd: SCRATCH,
    input: SEND_FIGURE + code.replace(DRAWING, "sendFigure($1);"),
    encoding: "utf8",
  });
  return printed
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line) as Figure);
}

function figuresOf(code: string): Figure[] {
  if (!code.match(DRAWING)) return [];
  const figures = drawn.get(code) ?? runForFigures(code);
  drawn.set(code, figures);
  return figures;
}

/** Completes the reference's examples, and draws under any example the pictures that it prints. */
export function showExamples(md: MarkdownRenderer): void {
  const renderFence = md.renderer.rules.fence;
  md.renderer.rules.fence = (tokens, index, options, env, self) => {
    const token = tokens[index];
    const isExample = token.info === "js";
    const library = /^api\/(.*)\.md$/.exec(env.relativePath ?? "")?.[1];
    if (isExample && library) token.content = completeExample(token.content, library);
    const figures = isExample ? figuresOf(token.content) : [];
    const block = renderFence?.(tokens, index, options, env, self) ?? "";
    return block + figures.map((figure) => renderFigure(figure, md.utils.escapeHtml)).join("");
  };
}
