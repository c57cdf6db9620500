import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import { chromiumPath, withSitePage } from "../chromium";
import { timeOnce } from "../measure";
import { GRID, run, scratch } from "../programs";
import { Table } from "../table";

const ROUNDS = 2;
const CASES = 1000;

/** From the click to the verdict, which must be `AC`. */
async function timeClick(editor: Locator, name: string): Promise<{ ms: number; text: string }> {
  const start = performance.now();
  await editor.getByRole("button", { name, exact: true }).click();
  const text = await editor.locator(".solve-verdict").innerText({ timeout: 600_000 });
  if (!text.startsWith("AC")) throw new Error(`the browser's verdict is ${text}`);
  return { ms: performance.now() - start, text };
}

async function benchEditor(table: Table): Promise<void> {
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
    table.addRatio(["maze, right, in Python"], browser, command, 2);
  });
}

async function benchTryPage(table: Table): Promise<void> {
  const [program, reference] = ["flood.py", "union.py"].map((name) =>
    readFileSync(join(import.meta.dirname, "../stress", name), "utf8"),
  );
  const shape = "n m; n x m chars .#; n,m <= 10";
  const folder = join(scratch, "rooms");
  mkdirSync(folder);
  for (const [name, text] of Object.entries({
    "main.py": program,
    "solution.py": reference,
    "shape.txt": shape,
  }))
    writeFileSync(join(folder, name), text);
  await withSitePage("try", async (page) => {
    const form = page.locator(".solve");
    // The example loads Python.
    await form.getByRole("button", { name: "Find a mistake" }).click();
    await form.locator(".solve-verdict").waitFor({ timeout: 600_000 });
    await form.getByRole("button", { name: "New problem" }).click();
    for (const [name, text] of Object.entries({
      "Your program": program,
      Shape: shape,
      "The reference": reference,
    }))
      await form.getByRole("textbox", { name, exact: true }).fill(text);
    const here = await timeClick(form, "Find a mistake");
    const words = ["judge", folder, join(folder, "main.py"), "--cases", `${CASES}`];
    const there = timeOnce(() => run([process.execPath, GRID, ...words]).stdout.toString());
    if (![here.text, there.result].every((text) => text.includes(`${CASES} of ${CASES}`)))
      throw new Error("the searches differ");
    table.addRatio(
      [`${CASES} small cases of one's own problem, in Python`],
      here.ms,
      there.milliseconds,
      1,
    );
  });
}

export async function benchBrowser(): Promise<void> {
  if (!chromiumPath)
    return console.log("\nSkipped the browser's rows, because Chromium was not found.");
  const columns = ["Solution", "Chromium", "`grid judge`", "Ratio"];
  const table = new Table("A verdict in the browser, once Python has loaded", columns);
  await benchEditor(table);
  await benchTryPage(table);
}
