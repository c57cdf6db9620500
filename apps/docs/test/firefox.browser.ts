// A smoke test. Playwright drives a stock Firefox through WebDriver BiDi.
import { drawMatch, parseMatch } from "@grid/gamejam-sim";
import { firefox } from "playwright-core";
import { describe, expect, it } from "vitest";
import { findProgram } from "./browser";
import { useUsers } from "./playground-user";
import storedLinks from "./stored-links.json";

const executablePath = findProgram("firefox-esr", "firefox");

describe.runIf(executablePath || process.env.GRID_REQUIRE_BROWSER)("in Firefox", () => {
  const seatWith = useUsers(() => firefox.launch({ channel: "moz-firefox", executablePath }));
  const seat = () => seatWith("mouse", { permissions: undefined, colorScheme: null });

  it("draws, steps, undoes and reloads", async () => {
    const user = await (await seat()).open("maze");
    await user.paste("G...\n....\n....");
    await user.drag([
      [2, 2],
      [2, 4],
    ]);
    await user.hasText("1\n3 4\nG...\n.###\n....\n");
    await user.press("Watch our walker (spoiler)");
    await user.press("Forward");
    await user.expectStepInView();
    await user.page.reload();
    await user.sees("Step 1 of 5.");
    await user.panel().focus();
    await user.keys("Control+z", "Control+z");
    await user.hasText("G...\n....\n....");
  });

  it.each(storedLinks)("opens a stored $problem link", async ({ problem, hash, texts }) => {
    const user = await (await seat()).open(problem, hash);
    for (const text of texts) await user.sees(text);
  });

  it("steps a replay", async () => {
    const user = await seat();
    await user.page.setContent(drawMatch(parseMatch("2\n1 1\n2 1\n1L 1L\n1U 1D")).toHtml());
    await user.press("Forward");
    await user.keys("ArrowRight");
    await user.sees("Step 2 of 5. Row 1, column 1: goorm would move left", ".sentence");
    expect(await user.current()).toEqual([0, 1, 1]);
  });
});
