import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PROBLEM_NAMES } from "@grid/judge/internal";
import type { DefaultTheme } from "vitepress";
import { LIBRARIES, ROOT } from "../../../scripts/workspace.mjs";

/** The address to clone from. Only the workflow that builds the site knows it. */
export const REPOSITORY = process.env.DOCS_REPOSITORY;

const ASSETS = "packages/cli/assets";

/** Each problem, followed by its variants, such as `coloring-3`. */
const VARIANTS = PROBLEM_NAMES.flatMap((problem) =>
  readdirSync(join(ROOT, ASSETS)).filter((name) => name.replace(/-\d+$/, "") === problem),
);

function titleOf(path: string): string | undefined {
  return /^# (.*)/.exec(readFileSync(join(ROOT, path), "utf8"))?.[1];
}

export const english: DefaultTheme.Config = {
  nav: [
    { text: "Manual", link: "/", activeMatch: "^/(?!api/)" },
    { text: "API", link: "/api/", activeMatch: "^/api/" },
    ...(REPOSITORY ? [{ text: "Source", link: REPOSITORY }] : []),
  ],
  sidebar: [
    { text: "Getting started", link: "/" },
    {
      text: "Problems",
      items: VARIANTS.map((name) => ({
        text: titleOf(`${ASSETS}/${name}/statement.md`),
        link: `/problems/${name}`,
      })),
    },
    {
      text: "Manual",
      items: [
        { text: "Solve in the browser", link: "/browser-judge" },
        { text: "Test your solution", link: "/judge" },
        { text: "For teachers", link: "/teachers" },
        { text: "Command line", link: "/command-line" },
        { text: "Recipes", link: "/recipes" },
        { text: "Playgrounds and replays", link: "/playgrounds" },
        { text: "Input and errors", link: "/input" },
        { text: "Benchmarks", link: "/benchmarks" },
        { text: "Compatibility", link: "/compatibility" },
      ],
    },
    {
      text: "Methods (spoilers)",
      collapsed: true,
      items: PROBLEM_NAMES.map((name) => ({
        text: titleOf(`apps/docs/solutions/${name}.md`),
        link: `/solutions/${name}`,
      })),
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
      items: VARIANTS.map((name) => ({
        text: titleOf(`apps/docs/ko/problems/${name}.md`),
        link: `/ko/problems/${name}`,
      })),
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
