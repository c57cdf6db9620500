import { useData } from "vitepress";
import { computed, type ComputedRef } from "vue";

interface Languages {
  currentLang: ComputedRef<{ label?: string; link: string }>;
  localeLinks: ComputedRef<{ text: string; link: string }[]>;
}

const homeOf = (locale: string): string => (locale === "root" ? "/" : `/${locale}/`);

/**
 * Stands in for the default theme's composable of this name, which takes every page to exist in
 * every language. From a page with no translation, the switch leads to that language's first page.
 */
export function useLangs(): Languages {
  const { site, localeIndex, frontmatter } = useData();
  return {
    currentLang: computed(() => ({
      label: site.value.locales[localeIndex.value]?.label,
      link: homeOf(localeIndex.value),
    })),
    localeLinks: computed(() =>
      Object.entries(site.value.locales)
        .filter(([locale]) => locale !== localeIndex.value)
        .map(([locale, { label }]) => ({
          text: label,
          link: frontmatter.value.translation ?? homeOf(locale),
        })),
    ),
  };
}
