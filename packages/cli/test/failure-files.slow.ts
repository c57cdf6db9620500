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
  it("with no grid is saved whole, and each output is marked at its own line", async () => {
    const cwd = workplace({
      "right.sh": "printf '1\\n2\\n3\\n'",
      "mine.sh": "printf '1 2\\n4\\n'",
      "a.in": "2\n5 6\n7 8\n",
    });
    const { stdout } = await stress(cwd, `${ONE_TEST} ./mine.sh`, "q; q lines a b");
    expect(stdout).toContain("Your output:\n  1 2\n> 4\n\nExpected output:\n  1\n  2\n> 3\n");
    expect(passagesOf(cwd)).toEqual({
      Input: "2\n5 6\n7 8",
      "Your output": "1 2\n[4]",
      "Expected output": "1\n2\n[3]",
    });
  });

  it("that a checker found has its whole message, and no marked line", async () => {
    const said = `${"<long> ".repeat(200)}\nthe end`;
    const cwd = workplace({
      "check.sh": `cmp -s "$2" "$3" || { echo '${said}'; exit 1; }`,
      "a.in": "2 2\n.#\n..\n",
    });
    await stress(cwd, `${ONE_TEST} --checker ./check.sh ./wrong.sh`);
    expect(passagesOf(cwd)).toMatchObject({
      "The checker's message": said,
      "Your output": "0",
      "Expected output": "1",
    });
  });

  it("shows a long line at the place where the outputs part", async () => {
    const cwd = workplace({
      "right.sh": "seq -s '  ' 9000",
      "mine.sh": "seq -s ' ' 9000 | sed s/8500/wrong/",
      "a.in": "1",
    });
    const { stdout } = await stress(cwd, `${ONE_TEST} ./mine.sh`, "a");
    expect(stdout).toMatch(/Your output:\n.* 8499 wrong 8501 .*\n\n.*\n.* 8499 {2}8500 /);
    expect(read(cwd, "out/replay.html").match(/(?<=<i><\/i>)\w+/g)).toEqual(["wrong", "8500"]);
  });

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
