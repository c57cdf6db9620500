// Markup that pages.css needs to lay out a narrow column.
import type { MarkdownRenderer } from "vitepress";

/** Marks each flag in inline code, since a browser would break the line after its dash. */
export function markFlags(md: MarkdownRenderer): void {
  md.renderer.rules.code_inline = (tokens, index) => {
    const code = md.utils.escapeHtml(tokens[index]?.content ?? "");
    return `<code>${code.replace(/(?<![\w-])--?\w[\w-]*/g, '<span class="flag">$&</span>')}</code>`;
  };
}

/** Gives each cell its column's heading, which a phone shows in place of the table's head. */
export function labelCells(md: MarkdownRenderer): void {
  md.core.ruler.push("label-cells", ({ tokens }) => {
    let headings: string[] = [];
    let column = 0;
    tokens.forEach((token, index) => {
      if (token.type === "table_open") headings = [];
      if (token.type === "tr_open") column = 0;
      if (token.type === "th_open")
        headings.push(tokens[index + 1]?.children?.map(({ content }) => content).join("") ?? "");
      if (token.type === "td_open") token.attrSet("data-label", headings[column++] ?? "");
    });
  });
}
