import type { MarkdownOptions } from "vitepress";

type Transformer = NonNullable<MarkdownOptions["codeTransformers"]>[number];
type Element = Parameters<NonNullable<Transformer["code"]>>[0];

const PROMPT = "$ ";

function span(text: string, isCopied: boolean): Element {
  return {
    type: "element",
    tagName: "span",
    properties: { class: isCopied ? "command" : "vp-copy-ignore" },
    children: [{ type: "text", value: text }],
  };
}

/** Marks the prompts and the output in a `console` block, so that its Copy button skips them. */
export const copyOnlyCommands: Transformer = {
  code(code) {
    if (this.options.lang !== "console") return;
    let isFirst = true;
    code.children = this.source.split("\n").flatMap((line, index) => {
      // A line break is copied only between two commands, so a paste runs nothing unasked.
      const lineBreak = index > 0 ? "\n" : "";
      if (!line.startsWith(PROMPT)) return span(lineBreak + line, false);
      const parts = [
        span(lineBreak, !isFirst),
        span(PROMPT, false),
        span(line.slice(PROMPT.length), true),
      ];
      isFirst = false;
      return parts;
    });
  },
};
