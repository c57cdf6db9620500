import { fillColoring, formatColoring, parsePlan } from "@grid/four-coloring";
import { describe, expect, it } from "vitest";
import { folderWith, grid } from "./support";

const PLAN = "A...#\n.##..\n....D\n";
const FILLED = formatColoring(fillColoring(parsePlan(PLAN), { seed: 3 }).grid);
const cwd = folderWith({
  plan: `3 5\r\n${PLAN}`,
  stuck: "#A#\nB.C\n#D#\n",
  room: "A..\n.#.\n",
  filled: FILLED,
  changed: FILLED.replace("#", "C"),
  none: "IMPOSSIBLE\n",
});

describe("--fill", () => {
  it.each([
    ["solve coloring --fill --seed 3 plan", 0, new RegExp(`^${FILLED}$`)],
    ["solve coloring --fill stuck", 0, /^IMPOSSIBLE\nNo letter is left for row 2, column 2/],
    ["solve coloring --fill --colors 2 room", 0, /^ABA\nB#B\n$/],
    ["solve coloring --seed 3 plan", 2, /--seed needs --fill/],
    ["solve coloring plan", 2, /found "\.".* --fill/],
    ["check coloring --fill plan filled", 0, /^ok/],
    ["check coloring --fill plan changed", 1, /row 1, column 5 is "C", but the plan has "#"/],
    ["check coloring --fill stuck none", 0, /^ok/],
    ["check coloring --fill --colors 5 stuck none", 1, /has an answer/],
    ["render coloring --fill plan --answer none", 0, /wrong: this plan can be filled/],
    ["render coloring filled --seed 3", 2, /--fill/],
  ])("grid %s", async (args, expected, text) => {
    const { status, stdout, stderr } = await grid(args, { cwd });
    expect([status, stdout + stderr]).toEqual([expected, expect.stringMatching(text)]);
  });
});

it("explains and checks a proof of 600,000 steps in a small heap", async () => {
  const long = `BA${"ABC".repeat(50_000)}AA\nCC${"CAB".repeat(50_000)}BC\n`;
  const options = {
    cwd: folderWith({ long, none: "IMPOSSIBLE\n" }),
    nodeArgs: ["--max-old-space-size=16"],
  };
  const solved = await grid("solve coloring --colors 3 long", options);
  expect([solved.status, solved.stdout]).toEqual([0, "IMPOSSIBLE\n"]);
  expect(solved.stderr).toContain("... 299804 more forced choices ...");
  expect((await grid("check coloring --colors 3 long none", options)).status).toBe(0);
});
