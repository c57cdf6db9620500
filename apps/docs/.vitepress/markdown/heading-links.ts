import type { MarkdownRenderer } from "vitepress";

/** Names a heading's link by its words. VitePress uses its source, with any `{#id}` and markup. */
export function nameHeadingLinks(md: MarkdownRenderer): void {
  md.core.ruler.push("name-heading-links", ({ tokens, env }) => {
    const isKorean = env.relativePath?.startsWith("ko/");
    for (const { children } of tokens) {
      const link = children?.find((child) => child.attrGet("class") === "header-anchor");
      if (!children || !link) continue;
      const words = children.filter(({ type }) => type === "text" || type === "code_inline");
      const title = words
        .map(({ content }) => content)
        .join("")
        .trim();
      link.attrSet("aria-label", isKorean ? `"${title}" 고유 링크` : `Permalink to "${title}"`);
    }
  });
}
