import type { DefaultTheme } from "vitepress";

// VitePress sends these functions to the browser as text, so they can use nothing outside them.
export const search: DefaultTheme.LocalSearchOptions = {
  // An excerpt could quote the method from the reference to someone who searched for "stone".
  detailedView: false,
  miniSearch: {
    options: {
      // An error code or a flag is indexed whole, as well as by its words.
      tokenize: (text) =>
        (text.match(/[\p{L}\p{N}]+(-[\p{L}\p{N}]+)*/gu) ?? []).flatMap((term) =>
          term.includes("-") ? [term, ...term.split("-")] : term,
        ),
    },
    searchOptions: {
      tokenize: (query) => query.match(/[\p{L}\p{N}]+(-[\p{L}\p{N}]+)*/gu) ?? [],
      // The entry for a name comes before the entries that only mention it.
      boostDocument: (_, term, stored) =>
        String(stored?.title).toLowerCase().replace("()", "") === term ? 20 : 1,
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
