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
  stress,
  workplace,
  WRONG_PYTHON,
} from "./stress-support";
import { grid } from "./support";

const RIGHT_CPP = `#include <iostream>
int main() {
  int n, m, found = 0;
  std::cin >> n >> m;
  for (std::string row; std::cin >> row;) found += row.find('#') != row.npos;
  std::cout << found;
}`;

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
    const { stdout } = await stress(cwd, `--out out ${words}`, shape);
    expect(read(cwd, "out/replay.html")).toContain("the position r,c");
    expect(stdout).toMatch(/Your output[^]*(!B|B!)[^]*(!b|b!)/);
    const { failure } = await reportOf(stress(cwd, `--json ${words}`, shape));
    expect(failure.position).toEqual({ row: 0, col: 1 });
  });
});
