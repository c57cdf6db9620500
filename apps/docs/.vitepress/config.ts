import { defineConfig } from "vitepress";

const LIBRARIES = ["maze-strategy", "gamejam-sim", "four-coloring", "grid-io"];

export default defineConfig({
  title: "grid",
  description: "Solve, draw and judge Maze Challenge, GameJam and Grid Coloring.",
  // The path that the site is served under, such as /grid/.
  base: process.env.DOCS_BASE ?? "/",
  head: [["link", { rel: "icon", href: "data:," }]],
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
