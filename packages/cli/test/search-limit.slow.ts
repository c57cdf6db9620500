import { formatColoring } from "@grid/four-coloring";
import { expect, it } from "vitest";
import { hardPlan } from "../../four-coloring/test/plans";
import { folderWith, grid } from "./support";

const cwd = folderWith({ hard: formatColoring(hardPlan()), none: "IMPOSSIBLE\n" });

it.each([
  ["solve coloring hard", 2, /add a color \[search-limit\]/],
  ["check coloring hard none", 2, /not known .* \[search-limit\]/],
  ["check coloring hard hard", 1, /row 1, column \d+ is not filled/],
])("grid %s, on a plan that the search gives up on", async (args, expected, text) => {
  const { status, stdout, stderr } = await grid(`${args} --fill --colors 3`, { cwd });
  expect([status, stdout + stderr]).toEqual([expected, expect.stringMatching(text)]);
});
