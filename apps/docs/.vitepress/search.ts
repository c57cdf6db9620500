import type { DefaultTheme } from "vitepress";

// VitePress sends these functions to the browser as text, so they can use nothing outside them.
export const search: DefaultTheme.LocalSearchOptions = {
  // An excerpt could quote the method from the reference to someone who searched for "stone".
  detailedView: false,
  miniSearch: {
    options: {
      // An error code is indexed whole, as well as by its words. So are a flag and a command, behind
      // a $, which keeps a search for "seed" or "grid" alone from taking them for near misses.
      tokenize: (text) => [
        ...(text.match(/[\p{L}\p{N}]+(-[\p{L}\p{N}]+)*/gu) ?? []).flatMap((term) =>
          term.includes("-") ? [term, ...term.split("-")] : term,
        ),
        ...(text.match(/--[a-z]+(-[a-z]+)*/g) ?? []).map((flag) => `$flag ${flag}`),
        ...(text.match(/(?<=\bgrid\s+)[a-z]+/g) ?? []).map((name) => `$grid ${name}`),
      ],
    },
    searchOptions: {
      tokenize: (query) => [
        ...(
          query
            .replace(/(?<!\S)-h\b/, "--help")
            .replace(/(?<!\S)-V\b/, "--version")
            .match(/(--)?[\p{L}\p{N}]+(-[\p{L}\p{N}]+)*/gu) ?? []
        ).map((term) => term.replace(/^--/, "$flag --")),
        ...(query.match(/(?<=\bgrid\s+)[a-z]+/gi) ?? []).map((name) => `$grid ${name}`),
      ],
      // A command's page, or the entry for a name or a flag, comes before those that only mention it.
      // A flag is the most specific, so it wins where a query has a command too.
      boostDocument(id, term, stored) {
        const commands: Record<string, string[]> = {
          judge: ["new", "judge"],
          stress: ["stress"],
          shapes: ["shape"],
          teachers: ["grade"],
          contests: ["export"],
          "command-line": ["solve", "check", "analyze", "generate", "render"],
        };
        const page = /(?<!\/api)\/([\w-]+)\.html/.exec(id)?.[1] ?? "";
        if (commands[page]?.some((name) => term === `$grid ${name}`)) return 100;
        const title = String(stored?.title).toLowerCase().replace("()", "");
        if (term === `$flag ${title}`) return 1000;
        return term === title ? 20 : 1;
      },
    },
  },
  locales: {
    ko: {
      translations: {
        button: { buttonText: "검색", buttonAriaLabel: "검색" },
        modal: {
          noResultsText: "검색 결과가 없습니다:",
          resetButtonTitle: "검색어 지우기",
          backButtonTitle: "검색 닫기",
          footer: { selectText: "선택", navigateText: "이동", closeText: "닫기" },
        },
      },
    },
  },
};
