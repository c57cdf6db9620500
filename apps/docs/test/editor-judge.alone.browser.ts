// A timeout counts only while the machine keeps up.
import { describe, expect, test } from "vitest";
import { useSite } from "./editor-page";
import { solvedOf } from "./editor-support";

const site = useSite();

const MISTAKES = {
  python: {
    syntax: "x = 1\nif x\n    pass\n",
    exception: "import sys\nprint('<b>seen</b>', file=sys.stderr)\ndef f():\n    return [][0]\nf()",
    loop: "import sys\nprint('looping', file=sys.stderr)\nwhile True: pass",
    flood: "while True: print('x' * 9999)",
    unflushed: (solved) => solved.replace(", flush=True", ""),
    leak: "import builtins\nprint(hasattr(builtins, 'kept'))\nbuiltins.kept = 1",
  },
  javascript: {
    syntax: "let x = 1;\nlet x = 2;\n",
    exception: "\nconsole.error('<b>seen</b>');\nfunction f() {\n  return [][0][0];\n}\nf();",
    loop: "\nconsole.error('looping');\nfor (;;);",
    flood: "for (;;) console.log('x'.repeat(9999));",
    unflushed: (solved) => solved.replace('move + "\\n"', "move"),
    leak: "console.log(globalThis.kept || [].kept ? 'True' : 'False');\nkept = Array.prototype.kept = 1;",
  },
};

describe.each(Object.entries(MISTAKES))("a mistake in %s", (language, code) => {
  test("a syntax error and an exception are shown at their lines", async () => {
    const editor = await site.open("coloring", language);
    const marked = editor.root.locator(".cm-fault");
    expect(await editor.press("Judge", code.syntax)).toMatch(/^CE [^]*SyntaxError[^]*Go to line 2/);
    expect(await marked.textContent()).toBe(code.syntax.split("\n")[1]);

    const verdict = await editor.press("Judge", code.exception);
    expect(verdict).toMatch(/^RE [^]*threw (Index|Type)Error[^]*<b>seen<\/b>/);
    expect(await marked.textContent()).toContain("return [][0]");
    await editor.button("Go to line 4").click();
    await editor.page.keyboard.type("!");
    expect((await editor.code()).split("\n")[3]).toMatch(/^! +return/);
    expect(await marked.count()).toBe(0);
    expect(await editor.outcome()).toContain("The code has changed");
  });

  test("a move that is not flushed is ILE", async () => {
    const editor = await site.open("maze", language);
    const verdict = await editor.press("Judge", code.unflushed(solvedOf("maze", language)));
    expect(verdict).toMatch(/^ILE [^]*did not flush/);
  });

  test("an endless loop is TLE, a flood is OLE, and the next run is fresh", async () => {
    const editor = await site.open("coloring", language);
    expect(await editor.press("Judge", code.loop)).toMatch(/^TLE [^]*time limit[^]*looping/);
    expect(await editor.press("Run", code.flood)).toMatch(/^OLE /);
    for (let run = 0; run < 2; run++)
      expect(await editor.press("Run", code.leak)).toMatch(/Output\s+False/);
    expect(await editor.press("Run", solvedOf("coloring", language))).toMatch(/^AC /);
  });

  test("Stop ends a run while the page takes typing, and the next one works", async () => {
    const editor = await site.open("maze", language);
    const solved = solvedOf("maze", language);
    expect(await editor.press("Run", solved)).toMatch(/^AC /);
    await editor.write(code.loop);
    await editor.button("Judge").click();
    await editor.root.getByText(/^Case 1 of \d+/).waitFor();
    await editor.write("typed");
    expect(await editor.code()).toBe("typed");
    // On a slow machine the limit may have come first, and Stop then ends the shrinking.
    expect(await editor.press("Stop")).toMatch(/^Stopped\.|^TLE [^]*was interrupted/);
    expect(await editor.press("Run", solved)).toMatch(/^AC /);
  });
});

test("a missing } is blamed on the { that it should close", async () => {
  const editor = await site.open("coloring", "javascript");
  const verdict = await editor.press("Judge", "f();\nfunction f() {\n  f();\n");
  expect(verdict).toMatch(/^CE [^]*'\{' was never closed[^]*Go to line 2/);
  expect(await editor.root.locator(".cm-fault").textContent()).toBe("function f() {");
});

test("if an extra Python fails to start, the first judges alone", async () => {
  // The second worker is given no files. The first gets its jobs only once the second has failed.
  const breakExtraWorkers = () => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
    let release;
    const failed = new Promise((resolve) => (release = resolve));
    window.started = 0;
    window.Worker = class extends Worker {
      isExtra = window.started++ > 0;
      postMessage(data) {
        if ("source" in data) return void failed.then(() => super.postMessage(data));
        if (this.isExtra) this.addEventListener("message", () => setTimeout(release));
        super.postMessage(this.isExtra ? {} : data);
      }
    };
  };
  const prepare = (page) => page.addInitScript(breakExtraWorkers);
  const editor = await site.open("gamejam", "python", { prepare });
  expect(await editor.press("Judge", solvedOf("gamejam", "python"))).toMatch(/^AC /);
  expect(await editor.page.evaluate(() => window.started)).toBe(2);
});

test("Python that cannot be interrupted is ended, and starts again with no download", async () => {
  const editor = await site.open("coloring");
  expect(await editor.press("Run", "sum(range(10**15))")).toMatch(/^TLE /);
  await editor.page.context().setOffline(true);
  expect(await editor.press("Run", solvedOf("coloring", "python"))).toMatch(/^AC /);
});

test("JavaScript's event loop ends as Node's does", async () => {
  const editor = await site.open("coloring", "javascript");
  const lines = 'require("readline").createInterface({ input: process.stdin })';
  for (const [code, expected] of [
    [`(async () => { for await (const _ of ${lines}); console.log("late"); })()`, /Output\s+late/],
    ["(async () => {\n  await 0;\n  null.x;\n})()", /^RE [^]*TypeError[^]*Go to line 3/],
    ["\nthrow 'text'", /^RE [^]*Uncaught text[^]*Go to line 2/],
    ["#!/usr/bin/env node\nprocess.exit(3)", /^RE [^]*exit code 3/],
    ["import {\n  EOL,\n} from 'os';\nawait 0;\nnull.x;", /^RE [^]*TypeError[^]*Go to line 5/],
    ["await new Promise(() => {})", /^RE [^]*exit code 13/],
  ])
    expect(await editor.press("Run", code)).toMatch(expected);
});

test.each(["maze", "gamejam", "coloring-3"])(
  "on a phone, %s's failing case opens in the playground, and Run tries it",
  async (variant) => {
    const phone = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };
    const editor = await site.open(variant, "javascript", phone);
    const { page, result } = editor;
    const fault = () => result.locator("[role=status] p").nth(1).textContent();
    await editor.press("Judge");
    const [judged, input] = [await fault(), await result.getByLabel("Input").textContent()];
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

    await editor.button("Open in the playground").tap();
    await page.getByText("Opened the failing case").waitFor();
    expect(await editor.press("Run")).toContain("WA (wrong answer) on the playground's input");
    expect(await fault()).toBe(judged);
    await editor.press("Run", 'console.error(require("fs").readFileSync(0, "utf8").trim())');
    expect(await result.getByLabel("Standard error").textContent()).toBe(input);

    await page.getByLabel("Input, to type or paste over").fill("?");
    expect(await editor.press("Run")).toMatch(/^The playground's input cannot be run: /);
  },
);
