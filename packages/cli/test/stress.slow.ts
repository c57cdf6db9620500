import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import {
  linesIn,
  logging,
  read,
  refusalOf,
  reportOf,
  RIGHT,
  SHAPE,
  SMALLEST,
  stress,
  stressWords,
  workplace,
} from "./stress-support";
import { folderWith, grid, start } from "./support";

const EXAMPLE = join(import.meta.dirname, "../../../examples/puddles");

const RIGHT_CPP = `#include <iostream>
int main() {
  int n, m, found = 0;
  std::cin >> n >> m;
  for (std::string row; std::cin >> row;) found += row.find('#') != row.npos;
  std::cout << found;
}`;
const python = (test) => `import sys\nprint(sum(${test} for row in sys.stdin.read().split()[2:]))`;
const RIGHT_PYTHON = python(`"#" in row`);
const WRONG_PYTHON = python(`row[0] == "#"`);
/** It throws on an output that is not a number. */
const PYTHON_CHECKER = `import sys
ours, theirs = (int(open(path).read()) for path in sys.argv[2:])
if ours != theirs: sys.exit(f"expected {theirs}")`;

describe("the flags of grid stress", () => {
  it("runs 1,000 different cases with a limit of 2 s by default", async () => {
    const cwd = workplace({ "spy.sh": logging("log", RIGHT) });
    const words = ["stress", "./spy.sh", "--against", "right.sh", "--shape", SHAPE, "--json"];
    const report = await reportOf(grid(words, { cwd }));
    expect(report).toMatchObject({ status: 0, passed: 1000, total: 1000, limits: { seconds: 2 } });
    expect(new Set(linesIn(cwd, "log")).size).toBe(1000);
  });

  it("runs fewer cases if the shape has no more", async () => {
    const running = stress(workplace(), "--json ./right.sh", "n m; n x m chars .#; n,m <= 2");
    expect(await reportOf(running)).toMatchObject({ verdict: "AC", total: 2 + 4 + 4 + 16 });
  });

  it("takes its cases from --seed, whatever --jobs is", async () => {
    const casesOf = async (flags) => {
      const cwd = workplace({ "spy.sh": logging("log", RIGHT) });
      await reportOf(stress(cwd, `${flags} --cases 30 --json ./spy.sh`));
      return linesIn(cwd, "log").sort();
    };
    const cases = await casesOf("--seed 7");
    expect(await casesOf("--seed 7 --jobs 3")).toEqual(cases);
    expect(await casesOf("--seed 8")).not.toEqual(cases);
  });

  it("runs one case at a time if the reference is an executable, unless --jobs says more", async () => {
    const cwd = workplace({
      "mine.py": RIGHT_PYTHON,
      "right.sh": `mkdir lock || exit 9; sleep 0.3; rmdir lock; ${RIGHT}`,
    });
    expect((await stress(cwd, "--cases 4 mine.py")).status).toBe(0);
    expect(await refusalOf(stress(cwd, "--cases 4 --jobs 4 mine.py"))).toContain("exit code 9");
  });

  it("keeps a case as it failed with --shrink-time 0, and shows it with --verbose", async () => {
    const cwd = workplace({ "a.in": "2 2\n.#\n..\n" });
    const running = stress(cwd, "--tests a.in --shrink-time 0 --verbose --json ./wrong.sh");
    expect((await reportOf(running)).failure).toMatchObject({
      shrunk: false,
      input: "2 2\n.#\n..\n",
    });
    expect((await running).stderr).toMatch(/case 1: a.in[^]*< ?\.#[^]*> ?0/);
  });

  it("takes a program's bare name as a file, and not as a command on the PATH", async () => {
    const cwd = workplace({ "a.in": SMALLEST });
    expect(await refusalOf(stress(cwd, "--against cat --tests a.in ./right.sh"))).toContain(
      "cannot read the reference, cat: no such file",
    );
  });

  it.each([
    ["RE", "exit 3", ""],
    ["TLE", "sleep 60", "--time-limit 0.3 "],
    ["MLE", `python3 -c 'import time; a = b"a" * 10**8; time.sleep(60)'`, "--memory-limit 64 "],
  ])("gives %s to the solution, with the reference's answer", async (verdict, code, flags) => {
    const cwd = workplace({ "mine.sh": code });
    const report = await reportOf(stress(cwd, `${flags}--cases 3 --json ./mine.sh`));
    expect(report).toMatchObject({
      status: 1,
      verdict,
      failure: { input: "1 1\n.\n", expected: "0\n" },
    });
  });

  it("gives CE to a solution that does not compile", async () => {
    const report = await reportOf(stress(workplace({ "mine.cpp": "int" }), "--json mine.cpp"));
    expect(report).toMatchObject({ status: 1, verdict: "CE" });
  });

  it("builds each program in its own language", async () => {
    const cwd = workplace({
      "mine.py": WRONG_PYTHON,
      "right.cpp": RIGHT_CPP,
      "check.py": PYTHON_CHECKER,
      "valid.c": `#include <assert.h>\n#include <stdio.h>\nint main() { int n; scanf("%d", &n); assert(n > 1); }`,
    });
    const programs = "--against right.cpp --checker check.py --validator valid.c";
    const { failure } = await reportOf(stress(cwd, `${programs} --cases 30 --json mine.py`));
    expect(failure.message).toBe("the checker rejects the output: expected 1");
    expect(failure.input).toMatch(/^2 2\n(\.#\n\.\.|\.\.\n\.#)\n$/);
  });

  it("marks a position, and the cells in which two grids differ, whose case counts", async () => {
    const cwd = workplace({
      "right.sh": "tail -n +2",
      "mine.sh": "tail -n +2 | tr b B",
      "a.in": "2 1\nab\naa\n",
    });
    const shape = "r c; 2 x 2 chars ab; at r,c is a";
    const words = "--tests a.in --shrink-time 0 ./mine.sh";
    const { stdout } = await stress(cwd, words, shape);
    expect(stdout).toMatch(/^2 +(@a|a@) +a/m);
    expect(stdout).toMatch(/Your output[^]*(!B|B!)[^]*(!b|b!)/);
    const { failure } = await reportOf(stress(cwd, `--json ${words}`, shape));
    expect(failure.position).toEqual({ row: 0, col: 1 });
  });
});

describe("what ends with status 2 and no verdict", () => {
  const FILES = {
    "a.in": "1 1\n#\n",
    "narrow.in": "2 3\n...\n..\n",
    "large.in": "1 7\n.......\n",
    "sample.in": SMALLEST,
    "sample.out": "5\n",
    "shape.txt": SHAPE,
    "plain.txt": "",
    "broken.cpp": "int main() { nothing }",
    "broken.py": "def",
    "refuses.sh": "echo not today >&2; exit 1",
    "exits.sh": "exit 3",
    "faults.sh": "kill -SEGV $$",
    "sleeps.sh": "sleep 60",
    "words.sh": "echo many",
    "check.py": PYTHON_CHECKER,
    "wordy.py": `import sys\nif open(sys.argv[2]).read()[0].isalpha(): raise ValueError("a" * 20000)`,
    "check.js": `JSON.parse(require("fs").readFileSync(process.argv[3], "utf8"))`,
  };

  it.each([
    ["--against none.py", /cannot read the reference, none.py/],
    ["--against plain.txt", /the reference: cannot run .*plain.txt.*must end in one of/],
    ["--against broken.cpp", /broken.cpp does not compile \[bad-reference\][^]*nothing/],
    ["--against faults.sh", /reference failed.*SIGSEGV[^]*The input:\n\d \d\n/],
    ["--against sleeps.sh --time-limit 0.1", /too slow for even the smallest/],
    ["--checker none.py", /cannot read the checker, none.py/],
    ["--checker broken.py", /broken.py does not compile \[bad-checker\][^]*SyntaxError/],
    ["--checker exits.sh", /checker failed.*exit code 3[^]*The input:\n\d \d\n/],
    ["--checker faults.sh", /checker failed.*SIGSEGV[^]*The input:\n\d \d\n/],
    ["--checker refuses.sh", /rejects the reference's own answer[^]*The input:[^]*not today/],
    ["--checker check.py", /checker failed.*solution's output "many[^]*The input:[^]*ValueError/],
    ["--checker wordy.py", /checker failed.*the solution's output/],
    ["--checker check.js", /checker failed.*the solution's output[^]*SyntaxError/],
    ["--validator broken.cpp", /broken.cpp does not compile \[bad-validator\]/],
    ["--validator refuses.sh", /keeps almost none[^]*The input:[^]*not today/],
    ["--validator refuses.sh --tests a.in", /a.in: the validator refuses it: not today/],
    ["--tests narrow.in", /narrow.in: line 3, .*\[short-row\]/],
    ["--tests large.in", /large.in: line 1, .*m = 7.*n,m <= 6 \[broken-rule\]/],
    ["--tests sample.in", /sample.out .*sample.in.*"5".*"1"/],
    ["--out plain.txt", /cannot use --out plain.txt/],
  ])("%s", async (flags, cause) => {
    const running = stress(workplace(FILES), `${flags} --cases 20 --json ./words.sh`);
    expect(await refusalOf(running)).toMatch(cause);
  });

  it.each([
    ["n m; 5 <= n; n <= 4", /\[impossible-shape\]\n {2}5 <= n\n {2}n <= 4/],
    ["n; n x n chars .#; n <= 2; border #; count . = 1", /\[impossible-shape\]/],
    ["n; n x n chars .#; n >= 6000", /smallest input .*\[too-large\]/],
    ["n; process.exit(0)", /\[bad-shape\]/],
    ["", /\[bad-shape\]/],
    ["shape.txt", /takes the text itself/],
  ])("the shape %j", async (shape, cause) => {
    expect(await refusalOf(stress(workplace(FILES), "./right.sh", shape))).toMatch(cause);
  });

  it.each([
    ["--against right.sh ./right.sh", "needs --shape"],
    ["--shape n ./right.sh", "needs --against"],
    ["--shape n --against right.sh", "missing required argument"],
    ["--shape n --against right.sh sh -c true", "A command goes after --"],
  ])("stress %s", async (words, cause) => {
    expect(await refusalOf(grid(`stress ${words}`, { cwd: workplace() }))).toContain(cause);
  });
});

describe("a slow reference", () => {
  it("has three times the limit", async () => {
    const cwd = workplace({ "right.sh": `sleep 1.5; ${RIGHT}`, "a.in": SMALLEST });
    const report = await reportOf(
      stress(cwd, "--time-limit 1 --tests a.in --shrink-time 0 --json ./right.sh"),
    );
    // As the solution it is too slow, which could not be said unless it had finished as the reference.
    expect(report).toMatchObject({ verdict: "TLE", failure: { expected: "1\n" } });
  });

  it("has its cases skipped, is given up on after a few, and the notes say where", async () => {
    const cwd = workplace({
      "mine.sh": "echo 0",
      "right.sh": "read n; [ $n -le 3 ] || { echo $n >> log; sleep 60; }; echo 0",
    });
    const running = stress(
      cwd,
      "--time-limit 0.2 --cases 60 --json ./mine.sh",
      "n; n x n chars .#",
    );
    const { verdict, passed, total, notes } = await reportOf(running);
    expect([verdict, passed]).toEqual(["AC", total]);
    expect(notes.join()).toContain(
      `${60 - total} cases could not be run. The search reached 3 x 3`,
    );
    expect(linesIn(cwd, "log").length).toBeLessThanOrEqual(6);
  });
});

describe("Ctrl-C", () => {
  const HANG = "echo $$ > pid.new; mv pid.new pid; exec sleep 60";

  /** Interrupts the command once a program hangs. No process and no work folder may be left. */
  async function interrupt(cwd, words, said = "") {
    const env = { TMPDIR: folderWith() };
    const { child, ended } = start(words, { cwd, env });
    await vi.waitFor(() => expect(existsSync(join(cwd, "pid"))).toBe(true), 30_000);
    child.kill("SIGINT");
    const { signal, stdout, stderr } = await ended;
    expect({ signal, stderr }).toEqual({ signal: "SIGINT", stderr: said });
    await vi.waitFor(() => expect(() => process.kill(Number(read(cwd, "pid")), 0)).toThrow());
    expect(readdirSync(env.TMPDIR).join()).not.toContain("grid-work");
    return stdout;
  }

  it.each(["--against", "--checker", "--validator"])("blames nobody in %s", async (flag) => {
    const cwd = workplace({ "hangs.sh": HANG });
    const said = "grid: stopped after 0 of 1000 cases, with no verdict\n";
    expect(await interrupt(cwd, stressWords(`${flag} hangs.sh ./right.sh`), said)).toBe("");
  });

  it("keeps the failure while it is being shrunk", async () => {
    const cwd = workplace({
      "right.sh": `[ -e seen ] && { ${HANG}; }; touch seen; ${RIGHT}`,
      "a.in": "2 2\n.#\n..\n",
    });
    const stdout = await interrupt(cwd, stressWords("--tests a.in --out saved ./wrong.sh"));
    expect(stdout).toMatch(/^WA [^]*Shrinking was interrupted/);
    expect(read(cwd, "saved/case.in")).toBe("2 2\n.#\n..\n");
  });

  it("ends the reference that grid grade is waiting for", async () => {
    const cwd = workplace({ "rows/shape.txt": SHAPE, "rows/solution.sh": HANG, "a.py": "" });
    const said = expect.stringMatching(/^grid: the seed is .*\n$/);
    expect(await interrupt(cwd, "grade rows a.py --time-limit 30", said)).toBe("");
  });
});

describe("a problem's folder", () => {
  const problem = (files = {}) =>
    workplace({ "rows/shape.txt": SHAPE, "rows/solution.sh": RIGHT, ...files });

  it("runs 200 cases after its tests, and --tests replaces both", async () => {
    const cwd = problem({ "rows/tests/1.in": SMALLEST, "a.in": "1 1\n#\n" });
    expect((await reportOf(grid("judge rows ./right.sh --json", { cwd }))).total).toBe(201);
    const report = await reportOf(grid("judge rows ./wrong.sh --tests a.in --json", { cwd }));
    expect(report).toMatchObject({ verdict: "AC", total: 1 });
  });

  it("uses its checker and validator, and a source file before what was built from it", async () => {
    const cwd = problem({
      "rows/shape.txt": `\ufeff${SHAPE.replaceAll("; ", "\r\n")}\r\n`,
      "rows/solution.sh": "exit 3",
      "rows/solution.py": RIGHT_PYTHON,
      "rows/checker.py": PYTHON_CHECKER,
      "rows/validator.sh": "read n m; [ $m -ge 3 ]",
    });
    const { failure } = await reportOf(grid("judge rows ./wrong.sh --cases 20 --json", { cwd }));
    expect(failure).toMatchObject({ rule: "checker", input: expect.stringMatching(/^1 3\n/) });
  });

  it.each([
    ["rows has no shape.txt", { "rows/solution.sh": RIGHT }],
    ["rows has no solution.*", { "rows/shape.txt": SHAPE }],
    ["rows/shape.txt: line 2", { "rows/shape.txt": "n\nn x", "rows/solution.sh": RIGHT }],
    ["both solution.c and solution.py", { "rows/solution.c": "", "rows/solution.py": "" }],
  ])("is refused with: %s", async (cause, files) => {
    const cwd = workplace(files);
    expect(await refusalOf(grid("judge rows ./right.sh", { cwd }))).toContain(cause);
  });

  it.each([
    "new ./rows a.py",
    "solve ./rows",
    "check ./rows a b",
    "analyze ./rows",
    "generate ./rows",
    "render ./rows",
    "export ./rows --out a",
  ])("is refused by grid %s", async (command) => {
    const message = await refusalOf(grid(command, { cwd: problem() }));
    expect(message).toContain("Only grid judge and grid grade take a problem's folder");
  });

  const CLASS = { "class/ann.py": RIGHT_PYTHON, "class/bob.py": WRONG_PYTHON };

  it("grades a class with one run of the reference for each case", async () => {
    const cwd = problem({ ...CLASS, "rows/solution.sh": logging("log", RIGHT) });
    const { status, submissions } = await reportOf(
      grid("grade rows class --seed 1 --cases 15 --json", { cwd }),
    );
    expect(status).toBe(0);
    expect(submissions).toMatchObject([
      { name: "ann.py", verdict: "AC", passed: 15, total: 15 },
      { name: "bob.py", verdict: "WA", total: 15, notRun: 0 },
    ]);
    expect(linesIn(cwd, "log")).toHaveLength(15);
  });

  it("hands back a shrunk failure with both outputs", async () => {
    const cwd = problem(CLASS);
    await grid("grade rows class --seed 1 --cases 15 --shrink-time 500 --out back", { cwd });
    expect(readdirSync(join(cwd, "back"))).toEqual(["ann.py", "bob.py"]);
    expect(read(cwd, "back/bob.py/report.txt")).toContain(`to paste:\n${SMALLEST}`);
    expect(read(cwd, "back/bob.py/expected.txt")).toBe("1\n");
  });

  it("grades nobody by a reference that crashes", async () => {
    const cwd = problem({ ...CLASS, "rows/solution.sh": "read n m; [ $n -lt 6 ]" });
    expect(await refusalOf(grid("grade rows class --seed 1 --cases 15", { cwd }))).toMatch(
      /\[bad-reference\][^]*The input:[^]*saved in/,
    );
  });

  it.each([
    [{ "rows/solution.sh": ":" }, /never printed anything/],
    [{ "rows/checker.sh": ":" }, /accepts anything/],
    [{ "rows/shape.txt": "n; n x n chars a-z" }, /shape.txt: .* a\.\.z .* "a-z"/],
  ])("judges and grades nobody with %j", async (files, cause) => {
    const cwd = problem({ ...CLASS, ...files });
    for (const command of ["judge rows class/ann.py", "grade rows class"])
      expect(await refusalOf(grid(`${command} --seed 1 --cases 2`, { cwd }))).toMatch(cause);
  });

  it("keeps the other grades when the checker crashes on one student's output", async () => {
    const cwd = problem({
      ...CLASS,
      "class/amy.py": `print("many")`,
      "rows/checker.py": PYTHON_CHECKER,
    });
    const { status, stdout, stderr } = await grid("grade rows class --seed 1 --cases 15 --json", {
      cwd,
    });
    expect(status).toBe(2);
    expect(JSON.parse(stdout).submissions).toMatchObject([
      { name: "amy.py", verdict: null, reason: "the checker failed on its output" },
      { name: "ann.py", verdict: "AC" },
      { name: "bob.py", verdict: "WA" },
    ]);
    expect(stderr).toMatch(
      /amy.py was not judged[^]*checker failed[^]*The input:[^]*ValueError[^]*saved in/,
    );
  });

  it("ships an example whose mistake passes the samples, and is found", async () => {
    const words = ["judge", EXAMPLE, join(EXAMPLE, "mistake.js"), "--time-limit", "30", "--json"];
    const samples = await reportOf(grid([...words, "--tests", join(EXAMPLE, "tests")]));
    expect(samples).toMatchObject({ verdict: "AC", total: 2 });
    expect(await reportOf(grid(words))).toMatchObject({ verdict: "WA" });
  });
});
