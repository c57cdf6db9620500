// Source files, with only Node. languages.slow.ts has the compilers.
import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cp949, judgeFile } from "./small-cases";
import { folderWith, grid, judge, solved } from "./support";

describe.concurrent("a source file", () => {
  it.each(["maze", "gamejam", "coloring"])(
    "for %s goes through real processes",
    async (problem) => {
      expect(await judge(`${problem} --cases 3`, [solved(problem)])).toMatchObject({
        status: 0,
        verdict: "AC",
        passed: 3,
      });
    },
  );

  it("runs in a fresh, empty folder each time, and leaves nothing in the user's", async () => {
    const code = `const fs = require("fs");
      if (fs.readdirSync(".").length === 0 && process.env.ONLINE_JUDGE) console.log("B");
      fs.writeFileSync("litter", "");`;
    const cwd = folderWith({ "1.in": "A", "2.in": "C", "a.js": code });
    expect((await judge("coloring --tests . --jobs 1", ["a.js"], { cwd })).verdict).toBe("AC");
    expect(readdirSync(cwd)).toEqual(["1.in", "2.in", "a.js"]);
  });

  it("goes by its ending, even if it is executable and has a #! line", async () => {
    const cwd = folderWith({ "a.in": "A", "a.py": `#!/bin/false\nprint("B")` });
    chmodSync(join(cwd, "a.py"), 0o755);
    expect((await judge("coloring --tests .", ["./a.py"], { cwd })).verdict).toBe("AC");
  });

  it.each([
    [
      "CommonJS in a project of modules",
      { "a.js": `require("fs").writeSync(1, "B")`, "package.json": `{"type":"module"}` },
    ],
    [
      "a module in a CommonJS project",
      {
        "a.js": `import fs from "fs"; fs.writeSync(1, "B")`,
        "package.json": `{"type":"commonjs"}`,
      },
    ],
    [
      "with a helper beside it",
      { "a.js": `console.log(require("./b"))`, "b.js": `module.exports = "B"` },
    ],
    ["saved as UTF-16", { "a.js": Buffer.from(`\ufeffconsole.log("B")`, "utf16le") }],
    [
      "that recurses 250,000 deep",
      { "a.js": `const f = (n) => (n ? f(n - 1) + 0 : 0); console.log("B"[f(250_000)])` },
    ],
  ])("may be JavaScript %s", async (_, files) => {
    expect((await judgeFile("a.js", files)).verdict).toBe("AC");
  });

  it("gets CE, with the compiler's message, if it does not compile", async () => {
    expect(await judgeFile("a.js", { "a.js": "\nlet (" })).toMatchObject({
      status: 1,
      verdict: "CE",
      passed: 0,
      failure: { rule: "compile", stderr: expect.stringMatching(/^a.js:2\n[^]*SyntaxError/) },
    });
  });

  it.each([
    [{ PATH: "/nowhere", CXX: "" }, "g++ was not found; to judge C++, install g++ or Clang"],
    [{ CXX: "no-such-c++ -Wall" }, '"no-such-c++ -Wall", which CXX names, was not found'],
  ])("gets no verdict without a compiler, given %j", async (env, message) => {
    const result = await grid("judge maze a.cpp", { cwd: folderWith({ "a.cpp": "" }), env });
    expect(result).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  it("gets no verdict from a compiler that does not work, from judge or from grade", async () => {
    const cwd = folderWith({
      "a.in": "A",
      "class/a.c": "",
      "class/b.js": `console.log("B")`,
      cc: "echo no developer tools >&2; exit 1",
    });
    const options = { cwd, env: { CC: "sh cc" } };
    const broken = {
      status: 2,
      stderr: expect.stringMatching(/does not work.*no developer tools/),
    };
    expect(await grid("judge coloring class/a.c", options)).toMatchObject({
      ...broken,
      stdout: "",
    });
    const graded = await grid("grade coloring class --tests a.in --time-limit 30 --json", options);
    expect(graded).toMatchObject(broken);
    expect(JSON.parse(graded.stdout).submissions.map((row) => row.verdict)).toEqual([null, "AC"]);
  });

  it.each([0o644, 0o755])(
    "in another language is told of -- COMMAND, with mode %d",
    async (mode) => {
      const cwd = folderWith({ "a.rb": "puts 'B'" });
      chmodSync(join(cwd, "a.rb"), mode);
      const { status, stderr } = await grid("judge coloring ./a.rb", { cwd });
      expect([status, stderr]).toEqual([2, expect.stringContaining("use -- COMMAND")]);
      expect(stderr).not.toContain("permission");
    },
  );

  it("is read in --encoding, still finds what lies around it, and says when it needs that", async () => {
    const files = {
      "src/a.js": cp949(`const 크기 = "똠"; console.log(require("./b") + require("c")[크기]);`),
      "src/b.js": `module.exports = require("../empty")`,
      "empty.js": `module.exports = ""`,
      "node_modules/c/index.js": `exports.똠 = "B"`,
    };
    expect((await judgeFile("src/a.js", files, " --encoding cp949")).verdict).toBe("AC");
    expect(await judgeFile("src/a.js", files)).toMatchObject({
      verdict: "CE",
      notes: [
        expect.stringMatching(/^src\/a.js is not UTF-8/),
        expect.stringContaining("--encoding"),
      ],
    });
  });

  it("has its exception and line in the message, and no guess beside them", async () => {
    expect(await judgeFile("한 a.js", { "한 a.js": `import "fs";\n[].a.b;` })).toMatchObject({
      verdict: "RE",
      notes: [],
      failure: {
        rule: "exit-code",
        message: expect.stringMatching(/TypeError: .*, at 한 a.js:2$/),
      },
    });
  });

  it("says what was left out, when it passes", async () => {
    const cwd = folderWith({ "a.in": `G.....\n${"......\n".repeat(5)}` });
    const tried = await judge("maze --tests a.in --starts 2", [solved("maze")], { cwd });
    expect(tried.notes).toEqual([expect.stringMatching(/^Tried 2 of 35 starts\..*--starts all/)]);
    expect((await judge("gamejam --cases 1", [solved("gamejam")])).notes).toEqual([
      expect.stringMatching(/^The larger cases were left out: --cases ran 1 of \d+/),
    ]);
  });

  it("gets its own language's time limit", async () => {
    const flags = " --time-limit js=77 --time-limit 5 --time-limit python=9";
    expect((await judgeFile("a.js", { "a.js": `console.log("B")` }, flags)).limits.seconds).toBe(
      77,
    );
  });
});
