import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROBLEMS } from "@grid/judge/internal";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { rulesOf, VARIANT_NAMES } from "../../../../test/support/variants";
import { renderTex } from "../../src/export/render-statement";
import { writeFolder, writeWhole } from "../../src/export/write-package";
import { folderWith, grid } from "../support";
import { packageOf, testsOf } from "./support";

// The large cases take time, and change nothing in the layout.
for (const problem of PROBLEMS) {
  const whole = problem.rules;
  problem.rules = (options) => ({
    ...whole(options),
    suite: (seed) => whole(options).suite(seed).slice(0, 30),
  });
}

const layoutOf = (files) => Object.keys(files).filter((path) => !path.startsWith("data/secret/"));
const settingsOf = (files) => files["problem.yaml"].replace(/^uuid: [\da-f-]{36}\n/m, "");

describe("a package", () => {
  it("is in the format 2025-09 by default", async () => {
    const files = await packageOf("maze");
    expect(layoutOf(files).sort()).toEqual([
      "data/sample/1.ans",
      "data/sample/1.ans.download",
      "data/sample/1.in",
      "data/sample/1.in.download",
      "data/sample/1.interaction",
      "input_validators/check_input.cpp",
      "output_validator/check_output.cpp",
      "problem.yaml",
      "statement/problem.en.tex",
      "submissions/accepted/Main.java",
      "submissions/accepted/solution.cpp",
      "submissions/accepted/solution.py",
      "submissions/wrong_answer/starter.cpp",
    ]);
    expect(settingsOf(files)).toBe(`problem_format_version: 2025-09
type: [pass-fail, interactive, multi-pass]
name: Maze Challenge
limits:
  time_limit: 5
  memory: 512
  validation_passes: 27
`);
    expect(files["data/sample/1.in"]).toMatch(/^1\n3\n([.#G]{3}\n){3}$/);
    expect(testsOf(files).filter(({ answer }) => answer !== "")).toEqual([]);
  });

  it("is legacy for Kattis, which sets its own time limit, but a draft for the maze", async () => {
    const files = await packageOf("gamejam", "kattis");
    expect(settingsOf(files)).toBe(
      "name: GameJam\nsource: goorm\nvalidation: custom\nlimits:\n  memory: 512\n",
    );
    expect(layoutOf(files)).toContain("output_validators/check_output/check_output.cpp");
    expect(files["problem_statement/problem.en.tex"]).not.toContain("seconds");
    expect(settingsOf(await packageOf("maze", "kattis"))).toContain("version: 2023-07-draft\n");
  });

  it("has what DOMjudge reads", async () => {
    const files = await packageOf("maze", "domjudge");
    expect(settingsOf(files)).toContain("\ntype: pass-fail interactive multi-pass\n");
    expect(files[".timelimit"]).toBe("5\n");
    expect(files["problem.html"]).toMatch(/<pre><code>&lt;1\n[^]*author is unknown/);
  });

  it.each(VARIANT_NAMES)(
    "of %s has each case of the suite once, in plain files",
    async (variant) => {
      const files = await packageOf(variant, "icpc", 7);
      const judging = rulesOf(variant);
      const suite = judging.suite(7).map(({ create }) => judging.format(create()));
      const samples = Object.keys(files).filter((path) => /sample.*\.in$/.test(path));
      const all = new Set([...samples.map((path) => files[path]), ...suite]);
      expect(testsOf(files).map(({ input }) => input)).toEqual([...all]);
      expect(files["statement/problem.en.tex"]).toMatch(
        new RegExp(`may take ${judging.timeLimit} second[^]*section\\*{Source}`),
      );
      for (const [path, text] of Object.entries(files)) {
        expect(path).toMatch(/^\w[\w.-]*(\/\w[\w.-]*)*$/);
        expect(text, path).toMatch(/^([ -~\n]*\n)?$/);
        expect(text, path).not.toMatch(/#include "|<\/?solution>|starter:/);
      }
    },
  );

  it("has a statement in which text stays text, and nothing is dropped in silence", async () => {
    expect(await renderTex("# A & B\n\n- **5%** of `#_\\`\n")).toBe(
      "\\problemname{A \\& B}\n\n\\begin{itemize}\n\\item \\textbf{5\\%} of \\texttt{\\#\\_\\textbackslash{}}\n\\end{itemize}\n",
    );
    await expect(renderTex("[a](b)")).rejects.toThrow("link");
  });
});

describe("writing a package", () => {
  it("leaves nothing behind when it fails midway", () => {
    const folder = folderWith();
    const write = (path) => writeFolder(path, { file: "", "file/below": "" });
    expect(() => writeWhole(join(folder, "out"), write)).toThrow();
    expect(readdirSync(folder)).toEqual([]);
  });

  it("spares a file that appears meanwhile", () => {
    const out = join(folderWith(), "out");
    const write = (path) => [writeFileSync(path, "ours"), writeFileSync(out, "theirs")];
    expect(() => writeWhole(out, write)).toThrow("already exists");
    expect(readFileSync(out, "utf8")).toBe("theirs");
  });
});

describe("grid export", () => {
  it("writes a zip with its files at the root", async () => {
    const cwd = folderWith();
    expect(
      (await grid("export maze --format domjudge --seed 7 --out a/m.zip", { cwd })).status,
    ).toBe(0);
    const zipped = unzipSync(readFileSync(join(cwd, "a/m.zip")));
    const files = await packageOf("maze", "domjudge", 7);
    for (const path of Object.keys(files).filter((path) => path !== "problem.yaml"))
      expect(strFromU8(zipped[path]), path).toBe(files[path]);
    expect(readdirSync(join(cwd, "a"))).toEqual(["m.zip"]);
  });

  it("draws a new seed each time, which it prints and keeps out of the package", async () => {
    const cwd = folderWith();
    async function exportTo(out, flags = "") {
      const { stderr } = await grid(`export maze --format domjudge --out ${out}${flags}`, { cwd });
      const entries = Object.entries(unzipSync(readFileSync(join(cwd, out))));
      const texts = entries.map(([path, bytes]) => `${path}\n${strFromU8(bytes)}`);
      const text = texts.join("").replace(/^uuid: .*/m, "");
      return { seed: /--seed (\d+)/.exec(stderr)[1], text };
    }
    const [first, second] = [await exportTo("1.zip"), await exportTo("2.zip")];
    expect(first.text === second.text).toBe(false);
    expect((await exportTo("3.zip", ` --seed ${first.seed}`)).text === first.text).toBe(true);

    // A case's own seed would give that case away, and narrow down the suite's.
    const { text } = await exportTo("4.zip", " --seed 3141592653");
    const names = rulesOf("maze")
      .suite(3141592653)
      .map(({ name }) => name);
    const seeds = ["3141592653", ...names.map((name) => /seed (\d+)/.exec(name)[1])];
    expect(seeds.filter((seed) => text.includes(seed))).toEqual([]);
  });

  it.each([
    ["maze --out taken", "already exists"],
    ["maze --out taken/notes --format domjudge", "already exists"],
    ["maze", "needs --out"],
    ["coloring --colors 5 --out new", "use --colors 3 or 4"],
  ])("refuses %s", async (args, reason) => {
    const cwd = folderWith({ "taken/notes": "mine" });
    const { status, stderr } = await grid(`export ${args}`, { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
    expect(readdirSync(cwd, { recursive: true })).toHaveLength(2);
    expect(readFileSync(join(cwd, "taken/notes"), "utf8")).toBe("mine");
  });
});
