// A browser times a run by the wall clock, and the solved programs need much of their limits.
import { describe, expect, test } from "vitest";
import { rulesOf, VARIANT_NAMES, variantNamed } from "../../../test/support/variants";
import { LANGUAGES } from "../editor/languages";
import { useSite } from "./editor-page";
import { solvedOf, starterOf } from "./editor-support";

const site = useSite();

describe.each(Object.keys(LANGUAGES))("in %s", (language) => {
  test.each(VARIANT_NAMES)("%s's starter gets WA, and its solution AC", async (variant) => {
    const { problem } = variantNamed(variant);
    const editor = await site.open(problem.name, language);
    if (problem.variants) await editor.choose(problem.variants.label, variant);
    const { file } = LANGUAGES[language];
    expect(await editor.download()).toEqual({ name: file, text: starterOf(variant, language) });
    expect(await editor.press("Judge")).toMatch(/^WA \(wrong answer\) on case \d+ of/);
    await editor.result.locator("svg").first().waitFor();

    const total = rulesOf(variant).suite(1).length;
    const verdict = await editor.press("Judge", solvedOf(variant, language));
    expect(verdict).toContain(`AC (accepted): passed ${total} of ${total} cases`);
  });
});
