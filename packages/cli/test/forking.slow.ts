// `grid stress` forks a started Python, and no program or verdict is the worse for it. Needs Linux.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { FOR_CPYTHON, STYLES, WITH_NUMPY } from "./python-styles";
import {
  linesIn,
  read,
  refusalOf,
  reportOf,
  RIGHT_PYTHON,
  SHAPE,
  stressWords,
  workplace,
  WRONG_PYTHON,
} from "./stress-support";
import { folderWith, grid, start } from "./support";

const locate = (name, module = "sys") =>
  spawnSync(name, ["-c", `import sys, ${module}; print(sys.executable)`], {
    encoding: "utf8",
  }).stdout?.trim();
const [CPYTHON, PYPY] = [locate("python3"), locate("pypy3")];
const NUMPY = locate("python3", "numpy") || locate("/usr/bin/python3", "numpy");

/** The system keeps the environment with which the parent began. */
const FORKED = `(b"GRID_PARENT" in open("/proc/self/environ", "rb").read())`;
const NOT_REPEATED = "fresh processes did not repeat";

function stress(files, args, { python = CPYTHON, shape } = {}) {
  const cwd = workplace({ "right.py": RIGHT_PYTHON, ...files });
  const words = stressWords(`--cases 60 --against right.py --json ${args}`, shape);
  return { cwd, running: grid(words, { cwd, env: { PYTHON: python } }) };
}

/** Each run adds a line to the file `log`. */
const logging = (value) =>
  `import os\nwith open(os.path.dirname(__file__) + "/log", "a") as log: print(${value}, file=log)\n`;

describe.each([
  ["CPython", CPYTHON, { ...STYLES, ...FOR_CPYTHON }],
  ["PyPy", PYPY, STYLES],
  ["CPython with NumPy", NUMPY, WITH_NUMPY],
])("in %s", (_, python, styles) => {
  /** The last ten cases are fresh, so of eleven the first is forked. Its answer is wrong, so that its output is shown. */
  async function failFirst(cwd, count) {
    const tests = Array.from({ length: count }, (_, at) => [
      [`${at + 10}.in`, "3\n1 2 3\n"],
      [`${at + 10}.out`, "never"],
    ]);
    const words = ["--tests", folderWith(Object.fromEntries(tests.flat()))];
    const flags = `--json --jobs 1 --time-limit 30 --out saved-${count}`.split(" ");
    const running = grid(["stress", "a.py", ...words, ...flags], { cwd, env: { PYTHON: python } });
    const { verdict, failure, notes } = await reportOf(running);
    const output = read(cwd, `saved-${count}/output.txt`);
    return {
      verdict,
      message: failure.message,
      stderr: failure.stderr,
      output,
      isRedone: notes.join().includes(NOT_REPEATED),
    };
  }

  it.runIf(python).each(Object.entries(styles))(
    "gives the same forked as fresh: %s",
    async (_, text) => {
      const cwd = folderWith({ "a.py": text });
      expect(await failFirst(cwd, 11)).toEqual(await failFirst(cwd, 1));
    },
  );

  it.runIf(python)("does fork the first of eleven cases, and not a lone one", async () => {
    const cwd = folderWith({ "a.py": `print(${FORKED})` });
    expect((await failFirst(cwd, 11)).output).toBe("True\n");
    expect((await failFirst(cwd, 1)).output).toBe("False\n");
  });
});

describe("which runs are forked", () => {
  it("all of a problem's programs, and never for the largest cases", async () => {
    const log = (role) => logging(`"${role}", ${FORKED}`);
    const { cwd, running } = stress(
      {
        "a.py": log("solution") + RIGHT_PYTHON,
        "right.py": log("reference") + RIGHT_PYTHON,
        "check.py": `${log("checker")}import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())`,
        "valid.py": log("validator"),
        "gen.py": `${log("generator")}import sys\nn = int(sys.argv[1]) % 6 + 1\nprint(f"{n} 1" + "\\n#" * n)`,
      },
      "--jobs 1 --checker check.py --validator valid.py --generator gen.py a.py",
    );
    expect(await reportOf(running)).toMatchObject({ verdict: "AC", passed: 60 });
    for (const role of ["solution", "reference", "checker", "validator", "generator"]) {
      const lines = linesIn(cwd, "log").filter((line) => line.startsWith(role));
      expect(lines.filter((line) => line.endsWith("True")).length).toBeGreaterThanOrEqual(50);
      expect(lines.slice(-10)).toEqual(Array(10).fill(`${role} False`));
    }
  });

  it("none in grid judge", async () => {
    const cwd = folderWith({
      "rows/shape.txt": SHAPE,
      "rows/solution.py": RIGHT_PYTHON,
      "a.py": logging(FORKED) + RIGHT_PYTHON,
    });
    await reportOf(grid("judge ./rows a.py --cases 15 --json", { cwd, env: { PYTHON: CPYTHON } }));
    expect(linesIn(cwd, "log")).toEqual(Array(15).fill("False"));
  });

  it("none if a file of the user's stands in for a module", async () => {
    const files = { "a.py": `import heapq\n${RIGHT_PYTHON}`, "heapq.py": logging(FORKED) };
    const { cwd, running } = stress(files, "--cases 15 a.py");
    await reportOf(running);
    expect(linesIn(cwd, "log")).toEqual(Array(15).fill("False"));
  });
});

describe("each run", () => {
  it("has its own state, folder and chance, and the order of sets changes now and then", async () => {
    const text = `import builtins, os, random
assert not hasattr(builtins, "seen") and not os.listdir(".")
builtins.seen = random.random() < 0.5 and open("left", "w")
${logging(`${FORKED}, random.random(), hash("a")`)}${RIGHT_PYTHON}`;
    const { cwd, running } = stress({ "a.py": text }, "--jobs 1 a.py");
    expect(await reportOf(running)).toMatchObject({ verdict: "AC" });
    const forked = linesIn(cwd, "log").filter((line) => line.startsWith("True"));
    const distinct = (at) => new Set(forked.map((line) => line.split(" ")[at])).size;
    expect([forked.length, distinct(1), distinct(2)]).toEqual([50, 50, 4]);
  });

  it.runIf(NUMPY)("has its own chance in NumPy, which is imported once", async () => {
    const text = `import sys\nis_early = "numpy" in sys.modules\nimport numpy.random\n${logging("is_early, numpy.random.rand()")}${RIGHT_PYTHON}`;
    const { cwd, running } = stress({ "a.py": text }, "--cases 20 --jobs 1 a.py", {
      python: NUMPY,
    });
    await reportOf(running);
    expect(new Set(linesIn(cwd, "log").filter((line) => line.startsWith("True"))).size).toBe(10);
  });
});

describe("a failure", () => {
  it("is shrunk in forked runs, and confirmed in a fresh one", async () => {
    const { cwd, running } = stress({ "a.py": logging(FORKED) + WRONG_PYTHON }, "a.py");
    const { failure, notes } = await reportOf(running);
    expect(failure.input).toBe("1 2\n.#\n");
    expect(notes.join()).not.toContain(NOT_REPEATED);
    expect([linesIn(cwd, "log")[0], linesIn(cwd, "log").at(-1)]).toEqual(["True", "False"]);
  });

  it.each([
    ["a wrong answer", "a.py", `print(-1) if ${FORKED} else None`],
    ["a crash", "a.py", `assert not ${FORKED}`],
    ["the reference's wrong answer", "right.py", `print(-1) if ${FORKED} else None`],
    ["the reference's crash", "right.py", `assert not ${FORKED}`],
  ])("that only forked runs have is not reported: %s", async (_, name, line) => {
    const { running } = stress(
      { "a.py": RIGHT_PYTHON, [name]: `${line}\n${RIGHT_PYTHON}` },
      "--cases 15 a.py",
    );
    const { verdict, notes } = await reportOf(running);
    expect([verdict, notes.join()]).toEqual(["AC", expect.stringContaining(NOT_REPEATED)]);
  });

  it("of the reference stands, with no second search", async () => {
    const { cwd, running } = stress(
      { "a.py": RIGHT_PYTHON, "right.py": `${logging(FORKED)}1 // 0` },
      "--jobs 1 a.py",
    );
    expect(await refusalOf(running)).toContain("the reference failed");
    expect(linesIn(cwd, "log")).toEqual(["True", "False"]);
  });

  it("by a limit is found in a forked run too", async () => {
    const { running } = stress(
      { "a.py": `while True: pass` },
      "--time-limit 0.5 --shrink-time 0 a.py",
    );
    expect(await reportOf(running)).toMatchObject({ verdict: "TLE", passed: 0 });
  });
});

describe.each([
  [
    "a.py",
    `import os, subprocess\nchild = subprocess.Popen(["sleep", "60"])\n${logging("os.getppid(), os.getpid(), child.pid")}child.wait()`,
  ],
  ["./a.sh", "sleep 60 & echo $PPID $$ $! >> log; wait"],
])("while %s runs", (name, text) => {
  async function hang() {
    const cwd = workplace({ [name.replace("./", "")]: text });
    const env = { TMPDIR: folderWith(), PYTHON: CPYTHON };
    const command = start(stressWords(`--jobs 1 ${name}`), { cwd, env });
    await vi.waitFor(
      () => expect(existsSync(join(cwd, "log")) && read(cwd, "log")).toMatch(/\n/),
      30_000,
    );
    const ids = linesIn(cwd, "log")[0].split(" ").map(Number);
    expect(ids[0]).not.toBe(command.child.pid);
    const isAlive = (id) => existsSync(`/proc/${id}`) && !/\) Z /.test(read(`/proc/${id}/stat`));
    async function expectNothingLeft() {
      await vi.waitFor(() => expect(ids.filter(isAlive)).toEqual([]));
      expect(readdirSync(env.TMPDIR).join()).not.toContain("grid-work");
    }
    return { ...command, parent: ids[0], expectNothingLeft };
  }

  it("Ctrl-C leaves no process", async () => {
    const { child, ended, expectNothingLeft } = await hang();
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ signal: "SIGINT", stdout: "" });
    await expectNothingLeft();
  });

  it("a parent that dies gives no verdict", async () => {
    const { parent, ended, expectNothingLeft } = await hang();
    process.kill(parent, "SIGKILL");
    expect(await refusalOf(ended)).toContain("there is no verdict");
    await expectNothingLeft();
  });
});
