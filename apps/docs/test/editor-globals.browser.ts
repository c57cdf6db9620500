// What only a real worker can show about JavaScript: its global names, and its stack.
import { expect, test } from "vitest";
import { useSite } from "./editor-page";

const site = useSite();

/** Each global name of a worker of this browser's, other than its classes. */
function listNames() {
  const list = `const names = [];
    for (let it = self; it !== Object.prototype; it = Object.getPrototypeOf(it))
      names.push(...Object.getOwnPropertyNames(it).filter((name) => !/^[A-Z].*[a-z]/.test(name)));
    postMessage(names);`;
  const worker = new Worker(URL.createObjectURL(new Blob([list])));
  return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
}

test("a program can use any of a worker's names without declaring it", async () => {
  const editor = await site.open("coloring", "javascript");
  const names = (await editor.page.evaluate(listNames)).filter((name) => name !== "undefined");
  expect(names).toEqual(expect.arrayContaining(["location", "name", "self", "performance"]));
  const code = `const [later, log, pair, lost] = [setTimeout, console.log, [0, 0], []];
    log(typeof self, typeof location, typeof close, typeof performance.now());
    ${names.map((name) => `${name} = pair; if (${name} !== pair) lost.push("${name}");`).join(" ")}
    later(() => process.nextTick(() => log("lost:", lost)));`;
  expect(await editor.press("Run", code)).toMatch(
    /Output\s+undefined undefined undefined number\s+lost: \[\]/,
  );
});

test("an overflow has no verdict, wherever it is caught", async () => {
  const editor = await site.open("coloring", "javascript");
  for (const code of [
    "(function f() { try { f() } catch {} })()",
    "(function f() { try { f() } finally { return } })()",
    "Promise.allSettled([Promise.resolve().then(function f() { f() })])",
  ])
    expect(await editor.press("Run", code), code).toMatch(
      /^This code cannot be judged here: .*too deep/,
    );
});
