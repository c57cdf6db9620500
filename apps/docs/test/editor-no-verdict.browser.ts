// A program that needs what a browser lacks gets no verdict there.
import { expect, test } from "vitest";
import { folderWith, grid } from "../../../packages/cli/test/support";
import { useSite } from "./editor-page";
import { solvedOf } from "./editor-support";

const site = useSite();

test.each([
  ["javascript", "gamejam", "const f = (n) => n && 1 + f(n - 1);\nf(100_000);", "too deep", 1],
  [
    "javascript",
    "gamejam",
    "const f = (n) => n && 1 + f(n - 1);\ntry { f(100_000) } catch (e) { console.error(e) }",
    "too deep",
    1,
  ],
  [
    "javascript",
    "gamejam",
    "const f = async (n) => n && 1 + (await f(n - 1));\nf(100_000).catch(() => {});",
    "too deep",
    1,
  ],
  [
    "python",
    "coloring",
    "from concurrent.futures import ThreadPoolExecutor\nThreadPoolExecutor(1).submit(int).result()",
    "threads cannot wait",
    2,
  ],
  ["javascript", "coloring-3", '\nrequire("node:assert")(1);', '"node:assert" is not available', 2],
  ["python", "gamejam", "import os\nos.waitpid(os.fork() or os._exit(0), 0)", "cannot do this", 2],
])(
  "%s that the browser cannot run on %s has no verdict, and a command that gives one",
  async (language, variant, start, reason, line) => {
    const editor = await site.open(variant, language);
    await editor.write(`${start}\n${solvedOf(variant, language)}`);
    for (const action of ["Run", "Judge"]) {
      expect(await editor.press(action)).toMatch(/^This code cannot be judged here: /);
      expect(await editor.outcome()).toContain(reason);
      expect(await editor.result.count()).toBe(0);
    }
    await editor.button(`Go to line ${line}`).waitFor();

    const { name, text } = await editor.download();
    const command = await editor.root.getByLabel("Command").textContent();
    const cwd = folderWith({ [name]: text });
    const { stdout } = await grid(
      `${command.replace("grid ", "")} --cases 3 --time-limit 30 --json`,
      {
        cwd,
      },
    );
    expect(JSON.parse(stdout).verdict).toBe("AC");
  },
);
