import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import { chromiumPath, withSitePage } from "../chromium";
import { timeOnce } from "../measure";
import { GRID, run, scratch } from "../programs";
import { Table } from "../table";

const ROUNDS = 2;

/** From the click to the verdict, which must be `AC`. */
async function timeClick(editor: Locator, name: string): Promise<{ ms: number; text: string }> {
  const start = performance.now();
  await editor.getByRole("button", { name, exact: true }).click();
  const text = await editor.locator(".solve-verdict").innerText({ timeout: 600_000 });
  if (!text.startsWith("AC")) throw new Error(`the browser's verdict is ${text}`);
  return { ms: performance.now() - start, text };
}

export async function benchBrowser(): Promise<void> {
  if (!chromiumPath)
    return console.log("\nSkipped the browser's row, because Chromium was not found.");
  const file = join(scratch, "solution.py");
  run([process.execPath, GRID, "new", "maze", file, "--solved"]);
  await withSitePage("problems/maze", async (page) => {
    const editor = page.locator(".solve");
    await editor.getByRole("button", { name: "Open the editor" }).click();
    await editor.getByLabel("Your code").fill(readFileSync(file, "utf8"));
    // This loads Python, on the playground's small maze.
    await timeClick(editor, "Run");

    let [browser, command] = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      const here = await timeClick(editor, "Judge");
      const there = timeOnce(() => run([process.execPath, GRID, "judge", "maze", file, "--json"]));
      const { total } = JSON.parse(there.result.stdout.toString());
      if (!here.text.includes(`${total} of ${total}`)) throw new Error("the suites differ");
      [browser, command] = [Math.min(browser, here.ms), Math.min(command, there.milliseconds)];
    }
    const columns = ["Solution", "Chromium", "`grid judge`", "Ratio"];
    const table = new Table("A verdict in the browser, once Python has loaded", columns);
    table.addRatio(["maze, right, in Python"], browser, command, 2);
  });
}
