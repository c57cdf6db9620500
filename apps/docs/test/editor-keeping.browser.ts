// What the editor loads, and that it loses no code.
import { expect, test } from "vitest";
import { useSite } from "./editor-page";
import { solvedOf, starterOf } from "./editor-support";

const site = useSite();
const requested = (pattern) => site.requests.filter((url) => pattern.test(url));

test("the editor loads when it is opened, and Python when it is run", async () => {
  const page = await site.visit("problems/coloring.html");
  expect(requested(/SolutionEditor|pyodide/)).toEqual([]);
  await page.close();
  const editor = await site.open("coloring", "javascript");
  expect(await editor.root.innerText()).toMatch(/time limit of \d+ s, and memory is not measured/);
  await editor.press("Run");
  await editor.choose("Language", "python");
  expect(requested(/SolutionEditor/)).toHaveLength(1);
  expect(requested(/pyodide/)).toEqual([]);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await editor.page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await editor.button("Run").click();
  await editor.root.getByText(/^Downloading Python: [1-9][\d.]* of [\d.]+ MB/).waitFor();
  release();
  expect(await editor.outcome()).toMatch(/^WA /);
  expect(requested(/\.wasm$/)).toHaveLength(1);
});

test("Python's license is served, and the manual links to it", async () => {
  const page = await site.visit("browser-judge.html");
  const address = await page.getByRole("link", { name: /license/ }).evaluate(({ href }) => href);
  const text = await (await page.request.get(address)).text();
  expect(text).toMatch(/Mozilla Public License Version 2.0[^]*PYTHON SOFTWARE FOUNDATION LICENSE/);
});

test("a download that fails says so, and can be tried again", async () => {
  const editor = await site.open("coloring");
  await editor.write(solvedOf("coloring", "python"));
  for (const [file, answer, expected] of [
    ["*.wasm", (route) => route.abort(), "Python could not be downloaded"],
    ["*.zip", (route) => route.fulfill({ status: 503 }), "python_stdlib.zip gave status 503"],
    ["*.wasm", (route) => route.fulfill({ body: "<p>Sign in" }), "its download is damaged"],
    ["*.zip", (route) => route.fulfill({ body: "<p>Sign in" }), "Python could not be started"],
  ]) {
    await editor.page.route(`**/${file}`, answer);
    expect(await editor.press("Run")).toContain(expected);
    await editor.page.unrouteAll();
  }
  expect(await editor.press("Try again")).toMatch(/^AC /);
});

test("a reload right after a keystroke keeps each problem's and language's code, and runs none", async () => {
  const editor = await site.open("coloring");
  const drafts = ["coloring", "coloring-3"].flatMap((variant) =>
    ["python", "javascript"].map((language) => [
      variant,
      language,
      `secret ${variant} ${language}`,
    ]),
  );
  for (const [variant, language, code] of drafts) {
    await editor.choose("Colors", variant);
    await editor.choose("Language", language);
    await editor.write(code);
    await editor.page.keyboard.press("!");
    await editor.page.reload();
    expect(await editor.code()).toBe(`${code}!`);
  }
  for (const [variant, language, code] of drafts) {
    await editor.choose("Colors", variant);
    await editor.choose("Language", language);
    expect(await editor.code()).toBe(`${code}!`);
  }
  expect((await (await site.open("maze")).download()).text).toBe(starterOf("maze", "python"));
  expect(editor.page.workers()).toEqual([]);
  expect([editor.page.url(), ...site.requests].join()).not.toContain("secret");
});

test("Reset can be undone by key, and by button after a reload", async () => {
  const editor = await site.open("gamejam");
  await editor.write("mine");
  await editor.button("Reset").click();
  await editor.box.press("ControlOrMeta+z");
  expect(await editor.code()).toBe("mine");
  await editor.button("Reset").click();
  await editor.page.reload();
  expect((await editor.download()).text).toBe(starterOf("gamejam", "python"));
  await editor.button("Undo reset").click();
  expect(await editor.code()).toBe("mine");
});

test.each([
  ["gamejam", 1280],
  ["gamejam", 375],
  ["coloring", 1280],
  ["coloring", 320],
])("on %s at %i px, a double click counts as one", async (problem, width) => {
  const editor = await site.open(problem, "python", { viewport: { width, height: 800 } });
  for (const code of ["older", "mine"]) {
    await editor.write(code);
    await editor.button("Reset").dblclick({ delay: 30 });
    expect((await editor.download()).text).toBe(starterOf(problem, "python"));
  }
  await editor.button("Undo reset").dblclick({ delay: 30 });
  expect(await editor.code()).toBe("mine");
});

test("the editor says that the browser may clear the code, and how to keep it", async () => {
  const editor = await site.open("gamejam");
  expect(await editor.root.innerText()).toMatch(/may clear it, as Safari does.*Download to keep/);
});

test("two tabs show the same code", async () => {
  const [one, two] = [await site.open("maze"), await site.open("maze")];
  await one.write("first");
  await two.box.getByText("first").waitFor();
  await two.box.press("ControlOrMeta+End");
  await two.page.keyboard.press("!");
  await one.box.getByText("first!").waitFor();
  await one.page.reload();
  expect(await one.code()).toBe("first!");
});

const STORAGE = {
  full: () => {
    for (let size = 1 << 22, key = localStorage.length; size > 0;) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  blocked: () => {
    const refuse = () => {
      throw new DOMException(`Access is denied to ${document.currentScript?.id}`, "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: refuse });
  },
};

test.each(Object.keys(STORAGE))("with storage %s, it warns and survives a reload", async (kind) => {
  const prepare = (page) => page.addInitScript(STORAGE[kind]);
  const editor = await site.open("gamejam", "python", { prepare });
  await editor.write("mine");
  expect(await editor.root.getByRole("alert").innerText()).toContain("full or blocked");
  const asked = [];
  editor.page.on("dialog", (dialog) => (asked.push(dialog.type()), dialog.accept()));
  await editor.page.reload({ waitUntil: "networkidle" });
  expect(asked).toEqual(["beforeunload"]);
  if (kind === "blocked") await editor.button("Open the editor").click();
  expect(await editor.code()).toBe("mine");
});
