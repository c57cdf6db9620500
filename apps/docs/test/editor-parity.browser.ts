// The same file gets the command's verdict in the browser.
import { expect, test } from "vitest";
import { folderWith, judge } from "../../../packages/cli/test/support";
import { LANGUAGES } from "../editor/languages";
import { useSite } from "./editor-page";
import { PROGRAMS } from "./editor-programs";

const site = useSite();

test.each(PROGRAMS)(
  "both judges agree in %s, on %s: %s gets %s",
  async (language, problem, _name, verdict, code) => {
    const { file } = LANGUAGES[language];
    const cwd = folderWith({ [file]: code });
    const report = await judge(`${problem} --shrink-time 0`, [file], { cwd });
    expect(report.verdict).toBe(verdict);

    const editor = await site.open(problem, language);
    const [heading] = (await editor.press("Judge", code)).split("\n");
    expect(heading).toMatch(new RegExp(`^${verdict} `));
    if (verdict === "WA" || verdict === "RE")
      expect(heading).toContain(`case ${report.passed + 1} of ${report.total}`);
  },
);
