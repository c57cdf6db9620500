import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  linesIn,
  logging,
  PYTHON_CHECKER,
  read,
  refusalOf,
  reportOf,
  RIGHT,
  RIGHT_PYTHON,
  SHAPE,
  SMALLEST,
  workplace,
  WRONG_PYTHON,
} from "./stress-support";
import { grid } from "./support";

const EXAMPLE = join(import.meta.dirname, "../../../examples/puddles");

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
    ["rows has no samples in test or tests, no shape.txt", { "rows/solution.sh": RIGHT }],
    ["rows/tests has no *.in files", { "rows/shape.txt": SHAPE, "rows/tests/first.txt": "" }],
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
