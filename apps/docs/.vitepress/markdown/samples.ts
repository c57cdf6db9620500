import type { MarkdownRenderer } from "vitepress";
import { drawSample } from "./sample-pictures";

const ENGLISH = {
  input: "Input",
  output: "Output",
  run: "Run",
  reads: "Your program reads",
  prints: "It prints",
};
const KOREAN: typeof ENGLISH = {
  input: "입력",
  output: "출력",
  run: "실행",
  reads: "입력",
  prints: "출력",
};

/** A table for each run, with a row for each exchange: the judge's `<` lines, then the `>` lines. */
function renderInteraction(html: string, words: typeof ENGLISH): string {
  const cell = (lines = ""): string => `<td><pre>${lines.replace(/^&[lg]t;/gm, "")}</pre></td>`;
  const tables = html.split("---\n").map((run, index) => {
    const rows = [...run.matchAll(/((?:&lt;.*\n)+)((?:&gt;.*\n)*)/g)].map(
      ([, read, printed]) => `<tr>${cell(read)}${cell(printed)}</tr>`,
    );
    return (
      `<table><caption>${words.run} ${index + 1}</caption>` +
      `<thead><tr><th>${words.reads}</th><th>${words.prints}</th></tr></thead>` +
      `<tbody>${rows.join("")}</tbody></table>`
    );
  });
  return `<div class="interaction">${tables.join("")}</div>`;
}

/** Labels and draws a statement's `text input` and `text output` blocks, or its `text interaction`. */
export function labelSamples(md: MarkdownRenderer): void {
  const renderFence = md.renderer.rules.fence;
  md.renderer.rules.fence = (tokens, index, options, env, self) => {
    const { info = "", content = "" } = tokens[index] ?? {};
    const page: string = env.relativePath ?? "";
    const words = page.startsWith("ko/") ? KOREAN : ENGLISH;
    const kind = /^text (\w+)$/.exec(info)?.[1];
    if (kind === "interaction")
      return renderInteraction(md.utils.escapeHtml(content), words) + drawSample(page, content);
    const block = renderFence?.(tokens, index, options, env, self) ?? "";
    if (kind !== "input" && kind !== "output") return block;
    const picture = kind === "output" ? drawSample(page, tokens[index - 1].content, content) : "";
    return `<figure class="sample ${kind}"><figcaption>${words[kind]}</figcaption>${block}</figure>${picture}`;
  };
}
