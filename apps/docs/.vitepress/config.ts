import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type UserConfig } from "vitepress";
import { editorAssets } from "../editor/vite-plugin";
import { copyOnlyCommands } from "./markdown/console";
import { showExamples } from "./markdown/examples";
import { includeFlagHelp } from "./markdown/flags";
import { nameHeadingLinks } from "./markdown/heading-links";
import { labelCells, markFlags } from "./markdown/narrow";
import { labelSamples } from "./markdown/samples";
import { includeSolved } from "./markdown/solved";
import { english, korean, REPOSITORY } from "./navigation";
import { DOCS } from "./problems";
import { search } from "./search";

const { DOCS_BASE = "/", DOCS_ONLY } = process.env;

/** What `<!--@clone-->` stands for. With no address to give, it is nothing. */
const CLONE = REPOSITORY ? `\`\`\`sh\ngit clone ${REPOSITORY} grid\n\`\`\`` : "";

/** For a quick build while working: only the pages that the pattern matches. */
function only(pattern: string): UserConfig {
  const pages = readdirSync(DOCS)
    .filter((name) => name !== "node_modules")
    .flatMap((name) =>
      name.includes(".")
        ? name
        : readdirSync(join(DOCS, name), { recursive: true }).map((file) => `${name}/${file}`),
    )
    .filter((file) => file.endsWith(".md"));
  return { srcExclude: pages.filter((page) => !page.match(pattern)), ignoreDeadLinks: true };
}

export default defineConfig({
  title: "grid",
  description: "Find, shrink and draw the input that breaks a solution to a grid problem.",
  // The path that the site is served under, such as /grid/.
  base: DOCS_BASE,
  ...(DOCS_ONLY ? only(DOCS_ONLY) : {}),
  head: [["link", { rel: "icon", href: "data:," }]],
  locales: {
    root: { label: "English", lang: "en-US", themeConfig: english },
    ko: { label: "한국어", lang: "ko", themeConfig: korean },
  },
  themeConfig: {
    search: { provider: "local", options: search },
    outline: [2, 3],
  },
  markdown: {
    // Comments hold each example's result, and the default themes make them too faint.
    theme: { light: "github-light-high-contrast", dark: "github-dark-default" },
    codeTransformers: [copyOnlyCommands],
    config(md) {
      md.use(labelSamples).use(showExamples).use(labelCells).use(markFlags).use(nameHeadingLinks);
      md.core.ruler.before("block", "fill-in", (state) => {
        state.src = includeFlagHelp(includeSolved(state.src)).replace(
          /^<!--@clone-->$/gm,
          () => CLONE,
        );
      });
    },
  },
  transformPageData({ relativePath, frontmatter }) {
    const twin = relativePath.startsWith("ko/") ? relativePath.slice(3) : `ko/${relativePath}`;
    if (existsSync(join(DOCS, twin))) frontmatter.translation = `/${twin.replace(/md$/, "html")}`;
  },
  vite: {
    plugins: [editorAssets()],
    resolve: {
      alias: [
        { find: /^.*\/composables\/langs$/, replacement: join(DOCS, ".vitepress/theme/langs.ts") },
      ],
    },
  },
});
