import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { read, stress, workplace } from "./stress-support";
import { folderWith, grid, judge } from "./support";

const ONE_TEST = "--tests a.in --shrink-time 0 --out out";
const countIn = (text, part) => text.split(part).length - 1;

/** The texts of a saved replay, by their titles. Marked lines are in brackets. */
function passagesOf(cwd) {
  const html = read(cwd, "out/replay.html");
  const sections = [...html.matchAll(/<h2>(.*?)<\/h2>(?:<div.*?<code>([^]*?)<\/code>)?/g)];
  const unescape = (text = "") =>
    text
      .replace(/<mark>([^]*)<\/mark>/, "[$1]")
      .replace("<i></i>", "")
      .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  return Object.fromEntries(sections.map(([, title, text]) => [unescape(title), unescape(text)]));
}

describe.concurrent("a failure", () => {
  it("prints its input once, and draws outputs that are grids in place of printing them", async () => {
    const cwd = workplace({
      "right.sh": "echo xy; echo z+",
      "mine.sh": "echo xy; echo w+",
      "a.in": "2 2\n.#\n..\n",
    });
    const { stdout } = await stress(cwd, `${ONE_TEST} ./mine.sh`);
    expect(stdout).toContain("to paste:\n2 2\n.#\n..\n\nYour output\n   1 2\n1  x y\n2 !w +\n");
    expect(
      ["#", "Your output", "Expected output"].map((part) =>
        countIn(stdout.split("Saved")[0], part),
      ),
    ).toEqual([1, 1, 1]);
  });

  it("names an exception once on the terminal, and keeps the traceback whole in the replay", async () => {
    const cwd = folderWith({ "a.js": `const why = "boom";\nthrow Error(why);`, "a.in": "A" });
    const { stdout } = await grid(`judge coloring a.js --time-limit 30 ${ONE_TEST}`, { cwd });
    expect(stdout).toMatch(/it threw Error: boom[^]*Standard error[^]*\(a\.js:2/);
    expect(countIn(stdout, "Error: boom")).toBe(1);
    expect(passagesOf(cwd)["Standard error"]).toMatch(/^Error: boom\n.*\(a\.js:2/m);
  });

  it("has a script that runs from any folder, whatever its path holds", async () => {
    const cwd = join(folderWith(), 'it\'s $(a) "b" 100%\n한');
    mkdirSync(cwd);
    writeFileSync(join(cwd, "a.in"), "A");
    writeFileSync(join(cwd, "echoes"), "cat");
    const words = ["judge", "coloring", "--tests", "a.in", "--out=-`x` y", "--", "sh", "echoes"];
    const { stdout } = await grid(words, { cwd });
    const [script] = /(?<=debugger, with:\n {2}).*/.exec(stdout);
    const run = (file, args, folder) => spawnSync(file, args, { cwd: folder, encoding: "utf8" });
    expect(run("sh", ["-c", script], cwd).stdout).toBe("1 1\nA\n");
    expect(run(join(cwd, "-`x` y/debug.sh"), [], "/").stdout).toBe("1 1\nA\n");
  });

  it("is one test, even in a folder whose name makes every file an input", async () => {
    const cwd = folderWith({ "a.in": "A" });
    await judge("coloring --tests a.in --out in", ["cat"], { cwd });
    writeFileSync(join(cwd, "in/debug.cmd"), "@echo off");
    expect(await judge("coloring --tests in", ["cat"], { cwd })).toMatchObject({
      total: 1,
      notes: [],
    });
  });
});
