import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  linesIn,
  logging,
  paste,
  read,
  refusalOf,
  reportOf,
  RIGHT,
  SHAPE,
  SMALLEST,
  stress,
  workplace,
} from "./stress-support";
import { grid } from "./support";

describe.concurrent("grid stress", () => {
  it("shrinks, draws and saves a disagreement, and prints commands that repeat it", async () => {
    const cwd = workplace();
    // A line end and a quote must survive the trip through a shell.
    const shape = "n m\nn x m chars .#'; n,m <= 6";
    const { status, stdout } = await stress(cwd, "--cases 20 --out saved ./wrong.sh", shape);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^WA \(wrong answer\) on case \d+ of 20: /);
    expect(stdout).toMatch(/disagree at line 1, column 1 .* has "0" and the reference has "1"/);
    expect(stdout).toContain(
      `to paste:\n${SMALLEST}\nYour output:\n  0\n\nExpected output:\n  1\n`,
    );
    expect(stdout).toContain("The reference can be wrong too");
    const saved = ["case.in", "output.txt", "expected.txt"].map((name) => read(cwd, "saved", name));
    expect(saved).toEqual([SMALLEST, "0\n", "1\n"]);
    expect(read(cwd, "saved/replay.html")).toContain("disagree");

    const [debug, rerun] = stdout.match(/(?<=with:\n {2}).*/g);
    expect(await paste(cwd, debug)).toEqual({ status: 0, stdout: "0\n" });
    const again = await paste(cwd, rerun);
    expect(again.status).toBe(1);
    expect(again.stdout).toMatch(/^WA \(wrong answer\) on case 1 of 1: case.in\n/);
    expect(again.stdout).toContain(`to paste:\n${SMALLEST}`);
  });

  it("passes a command whose tokens are the same, and says how far it went", async () => {
    const words = ["--cases", "12", "--", "/bin/sh", "-c", `printf '\\r\\n  '; ${RIGHT}`];
    const { status, stdout } = await stress(workplace(), words);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^AC \(accepted\): passed 12 of 12 cases\n[^]*reached 6 x 6, with n up to 6, m up to 6\./,
    );
  });

  it("shrinks a test as it was saved, and reports in JSON", async () => {
    const cwd = workplace({ "known.txt": "\ufeffInput:\r\n2 3\r\n\r\n# . #\r\n. . #" });
    const words = "--tests known.txt --time-limit 20 --time-limit python=40 --memory-limit 300";
    const report = await reportOf(stress(cwd, `${words} --json ./wrong.sh`));
    expect(report).toMatchObject({
      status: 1,
      verdict: "WA",
      total: 1,
      limits: { seconds: 20, megabytes: 300 },
      failure: { rule: "different-output", case: "known.txt", shrunk: true, input: SMALLEST },
    });
    const { output, expected, folder, files, rerun } = report.failure;
    expect([output, expected]).toEqual(["0\n", "1\n"]);
    expect(readdirSync(folder).sort()).toEqual(files.sort());
    // The reference may be in another language than the solution, and needs its own limit again.
    expect(rerun).toContain("--time-limit 20 --time-limit python=40 --memory-limit 300");
  });

  it("lets a checker decide, and shows its message", async () => {
    const cwd = workplace({
      "more.sh": "read n m; [ $n = 1 ] && echo 9 || echo -1",
      "check.sh": `read n m < "$1"; read ours < "$2"; read theirs < "$3"
        [ $ours -ge $theirs ] || { echo "$ours is too few for $n rows" >&2; exit 1; }`,
    });
    const { failure } = await reportOf(
      stress(cwd, "--checker check.sh --cases 8 --json ./more.sh", "n m; n x m chars .#; m = 1"),
    );
    expect(failure).toMatchObject({ rule: "checker", input: "2 1\n.\n.\n" });
    expect(failure.message).toContain("-1 is too few for 2 rows");
    expect(failure.rerun).toContain("--checker check.sh");
  });

  it("shrinks only to what a validator keeps", async () => {
    const cwd = workplace({ "wide.sh": "read n m; [ $m -ge 3 ] && exit 42", "a.in": "1 4\n.#.#" });
    const { failure } = await reportOf(
      stress(cwd, "--validator wide.sh --tests a.in --json ./wrong.sh"),
    );
    expect(failure.input).toMatch(/^1 3\n(\.#\.|\.\.#)\n$/);
    expect(failure.rerun).toContain("--validator wide.sh");
  });

  it("marks the place in a bad shape", async () => {
    const message = await refusalOf(stress(workplace(), "./right.sh", "n m; n x k chars .#"));
    expect(message).toMatch(/^grid: --shape: line 1, column 10: found "k", expected .* n, m/);
    expect(message).toContain("[bad-shape]\n  n x k chars .#\n      ^\n");
  });

  it("blames a reference that crashes, and saves the input", async () => {
    const cwd = workplace({ "right.sh": "echo no such row >&2; exit 3" });
    const message = await refusalOf(stress(cwd, "--cases 5 --out saved ./wrong.sh"));
    expect(message).toMatch(/exit code 3.*lacks a rule \[bad-reference\][^]*no such row/);
    expect(message).toContain(`The input:\n${read(cwd, "saved/case.in")}`);
    expect(message).toContain("saved in saved/case.in");
  });
});

describe.concurrent("a problem's folder", () => {
  const problem = (name, files = {}) =>
    workplace({ [`${name}/shape.txt`]: SHAPE, [`${name}/solution.sh`]: RIGHT, ...files });

  it("runs its tests first, and counts them toward --cases", async () => {
    const cwd = problem("rows", {
      "rows/tests/1.in": "3 1\n#\n.\n#\n",
      "rows/tests/1.out": "2\n",
      "spy.sh": logging("log", RIGHT),
    });
    const report = await reportOf(grid("judge rows ./spy.sh --cases 4 --json", { cwd }));
    expect(report).toMatchObject({ verdict: "AC", total: 4, limits: { seconds: 2 } });
    const inputs = linesIn(cwd, "log");
    expect([inputs[0], inputs.length]).toEqual(["3 1 # . #", 4]);
  });

  it("gives way to a built-in name, unless it is written as a path", async () => {
    const cwd = problem("coloring", { "a.in": SMALLEST });
    const builtIn = await refusalOf(grid("judge coloring ./wrong.sh --tests a.in", { cwd }));
    expect(builtIn).toContain("expected one of A B C D");
    const { failure } = await reportOf(
      grid("judge ./coloring ./wrong.sh --tests a.in --shrink-time 0 --out saved --json", { cwd }),
    );
    expect(failure.rerun).toBe("grid judge ./coloring --tests saved ./wrong.sh");
    expect((await paste(cwd, failure.rerun)).stdout).toContain(`to paste:\n${SMALLEST}`);
  });

  it("is refused by another command, which names those that take one", async () => {
    const cwd = problem("rows");
    expect(await refusalOf(grid(["solve", join(cwd, "rows")]))).toContain(
      "Only grid judge and grid grade take a problem's folder",
    );
  });
});
