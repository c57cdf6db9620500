import { readFileSync } from "node:fs";
import { createJudging } from "@grid/judge/internal";
import { expect, test } from "vitest";
import { VARIANTS } from "../editor/variants";

test("the manual states the browser's time limits, and none is below the command's", () => {
  const manual = readFileSync(new URL("../browser-judge.md", import.meta.url), "utf8");
  const stated = [...manual.matchAll(/\| (\d+) s +\| (\d+) s +\|/g)];
  expect(stated.map((row) => ({ python: Number(row[1]), javascript: Number(row[2]) }))).toEqual(
    Object.values(VARIANTS).map(({ seconds }) => seconds),
  );
  for (const { problem, colors, seconds } of Object.values(VARIANTS)) {
    const { timeLimit } = createJudging(problem, { colors });
    expect(Math.min(seconds.python, seconds.javascript)).toBeGreaterThanOrEqual(timeLimit);
  }
});
