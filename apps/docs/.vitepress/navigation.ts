import { readFileSync } from "node:fs";
import { join } from "node:path";
import { VARIANTS } from "@grid/judge/internal";
import type { DefaultTheme } from "vitepress";
import { LIBRARIES } from "../../../scripts/workspace.mjs";
import { assetsOf, DOCS, isWritten } from "./problems";

/** The address to clone from. Only the workflow that builds the site knows it. */
export const REPOSITORY = process.env.DOCS_REPOSITORY;

function titleOf(path: string): string | undefined {
  return /^# (.*)/.exec(readFileSync(path, "utf8"))?.[1];
}

/** The pages that a folder has for the problems. */
function listPages(folder: string): DefaultTheme.SidebarItem[] {
  return VARIANTS.map(({ name }) => `${folder}/${name}`)
    .filter(isWritten)
    .map((page) => ({ text: titleOf(join(DOCS, `${page}.md`)), link: `/${page}` }));
}

export const english: DefaultTheme.Config = {
  nav: [
    { text: "Manual", link: "/", activeMatch: "^/(?!api/)" },
    { text: "API", link: "/api/", activeMatch: "^/api/" },
    ...(REPOSITORY ? [{ text: "Source", link: REPOSITORY }] : []),
  ],
  sidebar: [
    { text: "Getting started", link: "/" },
    { text: "Try your own problem", link: "/try" },
    {
      text: "Problems",
      items: VARIANTS.map((variant) => ({
        text: titleOf(join(assetsOf(variant), "statement.md")),
        link: `/problems/${variant.name}`,
      })),
    },
    {
      text: "Guides",
      items: [
        { text: "Solve in the browser", link: "/browser-judge" },
        { text: "Test your solution", link: "/judge" },
        { text: "Stress test any problem", link: "/stress" },
        { text: "For teachers", link: "/teachers" },
        { text: "Host a contest", link: "/contests" },
        { text: "Recipes", link: "/recipes" },
        { text: "Playgrounds and replays", link: "/playgrounds" },
      ],
    },
    {
      text: "Reference",
      items: [
        { text: "Shapes", link: "/shapes" },
        { text: "Parts of a problem", link: "/own-problem" },
        { text: "Languages, limits and tests", link: "/running" },
        { text: "Command line", link: "/command-line" },
        { text: "Flags", link: "/flags" },
        { text: "Input and errors", link: "/input" },
        { text: "Benchmarks", link: "/benchmarks" },
        { text: "Compatibility", link: "/compatibility" },
      ],
    },
    {
      text: "Methods (spoilers)",
      collapsed: true,
      items: listPages("solutions"),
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
};

export const korean: DefaultTheme.Config = {
  nav: [
    { text: "문제", link: "/ko/", activeMatch: "^/ko/" },
    { text: "설명서 (영어)", link: "/" },
  ],
  sidebar: [
    {
      text: "문제",
      link: "/ko/",
      items: listPages("ko/problems"),
    },
  ],
  outline: { level: [2, 3], label: "목차" },
  docFooter: { prev: "이전", next: "다음" },
  sidebarMenuLabel: "메뉴",
  returnToTopLabel: "맨 위로",
  langMenuLabel: "언어 선택",
  skipToContentLabel: "본문으로 건너뛰기",
  darkModeSwitchLabel: "화면 모드",
  lightModeSwitchTitle: "밝은 화면으로 바꾸기",
  darkModeSwitchTitle: "어두운 화면으로 바꾸기",
};
