import { readdirSync } from "node:fs";
import { defineConfig, type UserConfig } from "vitepress";
import { editorAssets } from "../editor/vite-plugin";

/** For a quick build while working: every page but those that the pattern matches is left out. */
function only(pattern: string): UserConfig {
  const files = readdirSync(new URL("..", import.meta.url), { withFileTypes: true }).flatMap(
    (entry) =>
      entry.isDirectory() && entry.name !== "node_modules"
        ? readdirSync(new URL(`../${entry.name}`, import.meta.url), { recursive: true }).map(
            (name) => `${entry.name}/${String(name)}`,
          )
        : [entry.name],
  );
  const others = files.filter((file) => file.endsWith(".md") && !new RegExp(pattern).test(file));
  return { srcExclude: others, ignoreDeadLinks: true };
}

const LIBRARIES = ["maze-strategy", "gamejam-sim", "four-coloring", "grid-io"];

export default defineConfig({
  title: "grid",
  description: "Solve, draw and judge Maze Challenge, GameJam and Grid Coloring.",
  // The path that the site is served under, such as /grid/.
  base: process.env.DOCS_BASE ?? "/",
  ...(process.env.DOCS_ONLY ? only(process.env.DOCS_ONLY) : {}),
  head: [["link", { rel: "icon", href: "data:," }]],
  vite: { plugins: [editorAssets()] },
  themeConfig: {
    search: { provider: "local" },
    nav: [
      { text: "Manual", link: "/", activeMatch: "^/(?!api/)" },
      { text: "API", link: "/api/", activeMatch: "^/api/" },
    ],
    outline: [2, 3],
    sidebar: [
      { text: "Getting started", link: "/" },
      {
        text: "Problems",
        items: [
          { text: "Maze Challenge", link: "/problems/maze" },
          { text: "GameJam", link: "/problems/gamejam" },
          { text: "Grid Coloring", link: "/problems/coloring" },
        ],
      },
      {
        text: "Manual",
        items: [
          { text: "Test your solution", link: "/judge" },
          { text: "Command line", link: "/command-line" },
          { text: "Input and errors", link: "/input" },
          { text: "Benchmarks", link: "/benchmarks" },
          { text: "Compatibility", link: "/compatibility" },
        ],
      },
      {
        text: "API reference",
        link: "/api/",
        items: LIBRARIES.map((name) => ({ text: `@grid/${name}`, link: `/api/${name}` })),
      },
      {
        text: "Contributing",
        items: [
          { text: "Architecture", link: "/architecture" },
          { text: "Releasing", link: "/releasing" },
        ],
      },
    ],
  },
});
