import type { DefaultTheme } from "vitepress";

// VitePress sends these functions to the browser as text, so they can use nothing outside them.
export const search: DefaultTheme.LocalSearchOptions = {
  // An excerpt could quote the method from the reference to someone who searched for "stone".
  detailedView: false,
  miniSearch: {
    options: {
      // An error code or a flag is indexed whole, as well as by its words. So is a command, behind
      // a $, which keeps a search for "grid" alone from finding it.
      tokenize: (text) => [
        ...(text.match(/[\p{L}\p{N}]+(-[\p{L}\p{N}]+)*/gu) ?? []).flatMap((term) =>
          term.includes("-") ? [term, ...term.split("-")] : term,
        ),
        ...(text.match(/(?<=\bgrid\s+)[a-z]+/g) ?? []).map((name) => `$grid ${name}`),
      ],
    },
    searchOptions: {
      tokenize: (query) => [
        ...(query.match(/[\p{L}\p{N}]+(-[\p{L}\p{N}]+)*/gu) ?? []),
        ...(query.match(/(?<=\bgrid\s+)[a-z]+/gi) ?? []).map((name) => `$grid ${name}`),
      ],
      // A command's page, or the entry for a name, comes before those that only mention it.
      boostDocument(id, term, stored) {
        const commands: Record<string, string[]> = {
          judge: ["new", "judge"],
          stress: ["stress"],
          teachers: ["grade", "export"],
          "command-line": ["solve", "check", "analyze", "generate", "render"],
        };
        const page = /(?<!\/api)\/([\w-]+)\.html/.exec(id)?.[1] ?? "";
        if (commands[page]?.some((name) => term === `$grid ${name}`)) return 100;
        return String(stored?.title).toLowerCase().replace("()", "") === term ? 20 : 1;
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
